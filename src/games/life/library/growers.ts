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
    credit: 'Bill Gosper, 1971',
    behaviour: { kind: 'puffer', period: 210, growth: 660 },
    runs: '3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!',
  },
  {
    name: 'Space rake',
    description: 'A spaceship that fires gliders as it flies.',
    credit: 'Found in the early 1970s',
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
];
