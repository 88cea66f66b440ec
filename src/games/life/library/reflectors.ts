import type { Entry } from './entry';

/** Each comes with a glider. */
export const REFLECTORS: Entry[] = [
  {
    name: 'Snark loop',
    description: 'Four Snarks pass eight gliders round and round.',
    behaviour: { kind: 'loop', period: 55 },
    runs: '31b2o3b2o$31b2o2bob3o$35bo4bo$31b4ob2o2bo$31bo2bobobob2o$34bobobobo$35b2obobo$39bo2$25b2o$26bo7b2o$26bobo5b2o$27b2o2$40bobo$41b2o$41bo3$37b2o$28b2o7bo$27bobo8b3o$29bo10bo3$67bo$65b3o$55bo8bo$56bo7b2o$54b3o2$72b2ob2o$73bob2o$73bo$14b2o49b2o4b3o$4bo10b2o48b2o3bo3b2o$2b5o7bo6b2o47b4o2bo$bo5bo13bo34b2o15bob2o$bo2b3o12bobo33bobo12b3o2bo$2obo15b2o34bo13bo5bo$o2b4o47b2o6bo7b5o$b2o3bo3b2o48b2o10bo$3b3o4b2o49b2o$3bo$2obo$2ob2o2$20b3o$11b2o7bo$12bo8bo$9b3o$9bo3$36bo10bo$36b3o8bobo$39bo7b2o$38b2o3$35bo$34b2o$34bobo2$48b2o$41b2o5bobo$41b2o7bo$50b2o2$37bo$36bobob2o$36bobobobo$35b2obobobo2bo$36bo2b2ob4o$36bo4bo$37b3obo2b2o$39b2o3b2o!',
  },
  {
    name: 'Snark',
    description: 'It stands still, and is ready for another glider after 43 generations.',
    credit: 'Mike Playle, 2013',
    behaviour: { kind: 'reflector', degrees: 90 },
    runs: '6b2o3b2o$6b2o2bob3o$10bo4bo$6b4ob2o2bo$6bo2bobobob2o$9bobobobo$10b2obobo$14bo2$2o$bo7b2o$bobo5b2o$2b2o7$12b2o$3b2o7bo$2bobo8b3o$4bo10bo!',
  },
  {
    name: 'Buckaroo',
    description: 'A spark of the queen bee turns a glider that comes in time.',
    credit: 'Dave Buckingham',
    behaviour: { kind: 'reflector', degrees: 90 },
    runs: '2bo$obo$b2o$11bo$9bobo$8bobo$7bo2bo11b2o$8bobo11b2o$3b2o4bobo$2bobo6bo$2bo$b2o!',
  },
  {
    name: 'Boojum reflector',
    description: 'Still lifes alone send a glider back the way it came.',
    credit: 'Dave Greene, 2001',
    behaviour: { kind: 'reflector', degrees: 180 },
    runs: '4bobo6b2o$5b2o6b2o$5bo7$40bo$39bobo$39bobo$20b2o16b2ob2o$20b2o$38b2ob2o$2b2o34b2obo$bobo39bo$bo40b2o$2o2$34b2o$34b2o4b2o$11b2o27bobo$10bobo29bo$10bo31b2o$9b2o23b2o$34b2o3$29bo$28bobo$29bo!',
  },
  {
    name: 'Rectifier',
    description: 'It does the work of the boojum reflector, and is ready again sooner.',
    credit: 'Adam P. Goucher, 2009',
    behaviour: { kind: 'reflector', degrees: 180 },
    runs: '2bo$obo$b2o2$14bo$13bobo$13bobo$14bo12$23b2o$23b2o2$5b2o$4bobo$4bo$3b2o$34b2o$33bo2bo2b2o$33bobo4bo$14b2o18bo5bob2o$13bobo21b2obobo$13bo23bo2bo2bo$12b2o20bo4bo2b2o$34b5o2$36b2obo$36bob2o!',
  },
  {
    name: 'Relay',
    description: 'Two pentadecathlons bat a glider to and fro.',
    behaviour: { kind: 'loop', period: 60 },
    runs: '27bo4bo$16b2o7b2ob4ob2o$17b2o8bo4bo$16bo$2bo4bo$2ob4ob2o$2bo4bo!',
  },
];
