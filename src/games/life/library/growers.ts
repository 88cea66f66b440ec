import type { Entry } from './entry';

export const GROWERS: Entry[] = [
  {
    name: 'Gosper glider gun',
    description:
      'Two queen bees collide and leave a glider each time. It was the first proof that a pattern can grow for ever.',
    credit: 'Bill Gosper, 1970',
    behaviour: { kind: 'gun', period: 30 },
    runs: '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!',
  },
  {
    name: 'Simkin glider gun',
    description: 'Herschels chase each other round a loop of blocks, and shed gliders as they go.',
    credit: 'Michael Simkin, 2015',
    behaviour: { kind: 'gun', period: 120 },
    runs: '2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!',
  },
  {
    name: 'Puffer train',
    description:
      'An unstable engine between two escorts. Its smoke takes thousands of generations to fall into a rhythm.',
    credit: 'Bill Gosper',
    behaviour: { kind: 'puffer', period: 210, growth: 660 },
    runs: '3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!',
  },
  {
    name: 'Space rake',
    description: 'A spaceship that fires gliders as it flies.',
    behaviour: { kind: 'puffer', period: 20, growth: 5 },
    runs: '11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!',
  },
  {
    name: 'Ten-cell growth',
    description: 'No fewer cells can grow for ever. They become a switch engine that lays blocks.',
    credit: 'Paul Callahan, 1997',
    behaviour: { kind: 'puffer', period: 144, growth: 16 },
    runs: '6bo$4bob2o$4bobo$4bo$2bo$obo!',
  },
  {
    name: 'One-row growth',
    description: 'A single row that becomes two switch engines, each laying blocks.',
    credit: 'Paul Callahan, 1998',
    behaviour: { kind: 'puffer', period: 144, growth: 32 },
    runs: '8ob5o3b3o6b7ob5o!',
  },
  {
    name: "Riley's breeder",
    description: 'A breeder: a puffer whose exhaust keeps starting new puffers.',
    credit: 'Mitchell Riley, 2006',
    behaviour: { kind: 'quadratic' },
    view: 'AUTOFIT GPS 600',
    runs: '133bo$134bo$130bo3bo$131b4o3$130bo$131bo$132bo$132bo$131b2o4$133bo$134bo$130bo3bo$131b4o9$96bo$97bo$93bo3bo$94b4o8$3bo$4bo$o3bo$b4o!',
  },
  {
    name: 'Spacefiller',
    description: 'It fills the plane with stripes, at half the speed of light each way.',
    credit: 'Tim Coe',
    behaviour: { kind: 'quadratic' },
    view: 'AUTOFIT',
    runs: '18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!',
  },
  {
    name: 'Twin bees gun',
    description: 'Two twin bees shuttles meet at a right angle. It was the second gun to be found.',
    credit: 'Bill Gosper, 1971',
    behaviour: { kind: 'gun', period: 46 },
    runs: '25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!',
  },
  {
    name: 'Blinker puffer',
    description: 'It lays a neat row of blinkers.',
    credit: 'Robert Wainwright, 1984',
    behaviour: { kind: 'puffer', period: 8, growth: 3 },
    runs: '3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!',
  },
  {
    name: 'Pufferfish',
    description: 'It leaves nothing but blocks. A symmetrical soup made it.',
    credit: 'Richard Schank, 2014',
    behaviour: { kind: 'puffer', period: 12, growth: 8 },
    runs: '3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6bobo$3bobo3bobo$4bo5bo!',
  },
];
