import type { Entry } from './entry';

export const STILL_LIFES: Entry[] = [
  {
    name: 'Block',
    description: 'The smallest still life, and the most common.',
    credit: 'John Conway, 1969',
    behaviour: { kind: 'stillLife' },
    runs: '2o$2o!',
  },
  {
    name: 'Beehive',
    description: 'Often found in fours, which are called a honey farm.',
    credit: 'John Conway, 1970',
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$b2o!',
  },
  {
    name: 'Loaf',
    description: 'The third most common still life.',
    credit: "John Conway's group, 1970",
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$bobo$2bo!',
  },
  {
    name: 'Boat',
    description: 'The only still life of five cells.',
    credit: "John Conway's group, 1970",
    behaviour: { kind: 'stillLife' },
    runs: '2o$obo$bo!',
  },
  {
    name: 'Tub',
    description: 'Four cells round an empty one.',
    credit: "John Conway's group, 1970",
    behaviour: { kind: 'stillLife' },
    runs: 'bo$obo$bo!',
  },
  {
    name: 'Pond',
    description: 'Two gliders can make it, and a third turn it into a ship.',
    credit: "John Conway's group, 1970",
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$o2bo$b2o!',
  },
  {
    name: 'Eater 1',
    description: 'It swallows a glider and is whole again four generations later.',
    credit: "Bill Gosper's group, 1971",
    behaviour: { kind: 'stillLife' },
    runs: '2o$obo$2bo$2b2o!',
  },
];
