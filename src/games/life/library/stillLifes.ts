import type { Entry } from './entry';

export const STILL_LIFES: Entry[] = [
  {
    name: 'Block',
    description: 'The smallest still life, and the most common.',
    behaviour: { kind: 'stillLife' },
    runs: '2o$2o!',
  },
  {
    name: 'Beehive',
    description: 'Often found in fours, which are called a honey farm.',
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$b2o!',
  },
  {
    name: 'Loaf',
    description: 'The third most common still life.',
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$bobo$2bo!',
  },
  {
    name: 'Boat',
    description: 'The only still life of five cells.',
    behaviour: { kind: 'stillLife' },
    runs: '2o$obo$bo!',
  },
  {
    name: 'Tub',
    description: 'Four cells round an empty one.',
    behaviour: { kind: 'stillLife' },
    runs: 'bo$obo$bo!',
  },
  {
    name: 'Pond',
    description: 'Two gliders can make it, and a third turn it into a ship.',
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$o2bo$b2o!',
  },
  {
    name: 'Eater 1',
    description: 'It swallows a glider and is whole again four generations later.',
    behaviour: { kind: 'stillLife' },
    runs: '2o$obo$2bo$2b2o!',
  },
  {
    name: 'Ship',
    description: 'A boat with one more cell.',
    behaviour: { kind: 'stillLife' },
    runs: '2o$obo$b2o!',
  },
  {
    name: 'Barge',
    description: 'A tub, drawn out along its diagonal.',
    behaviour: { kind: 'stillLife' },
    runs: 'bo$obo$bobo$2bo!',
  },
  {
    name: 'Aircraft carrier',
    description: 'The smallest still life in two pieces. Each holds the other still.',
    behaviour: { kind: 'stillLife' },
    runs: '2o$o2bo$2b2o!',
  },
  {
    name: 'Snake',
    description: 'Six cells, yet soups make it far less often than the beehive.',
    behaviour: { kind: 'stillLife' },
    runs: '2obo$ob2o!',
  },
  {
    name: 'Mango',
    description: 'The acorn leaves one in its ash.',
    behaviour: { kind: 'stillLife' },
    runs: 'b2o$o2bo$bo2bo$2b2o!',
  },
  {
    name: 'Hat',
    description: 'A crown with a brim on either side.',
    behaviour: { kind: 'stillLife' },
    runs: '2bo$bobo$bobo$2ob2o!',
  },
  {
    name: 'Paperclip',
    description: 'Large for a still life that soups often make.',
    behaviour: { kind: 'stillLife' },
    runs: '2b2o$bo2bo$bob2o$2obo$o2bo$b2o!',
  },
];
