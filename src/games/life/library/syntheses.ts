import type { Entry } from './entry';

/** scripts/findSyntheses.ts found them. */
export const SYNTHESES: Entry[] = [
  {
    name: 'Pulsar synthesis',
    description: 'Fifteen cells become one of the largest common objects.',
    behaviour: { kind: 'synthesis', gliders: 3, makes: 'Pulsar' },
    runs: 'o$b2o8bo$2o7b2o$10b2o7$2b3o$4bo$3bo!',
  },
  {
    name: 'Pentadecathlon synthesis',
    description: 'The crash ends in a row that keeps a beat of fifteen.',
    behaviour: { kind: 'synthesis', gliders: 3, makes: 'Pentadecathlon' },
    runs: '12bo$12bobo$12b2o6bo$18b2o$19b2o14$bo$b2o$obo!',
  },
  {
    name: 'Lightweight synthesis',
    description: 'Three guns can feed it, and so make a gun of lightweight ships.',
    behaviour: { kind: 'synthesis', gliders: 3, makes: 'Lightweight spaceship' },
    runs: 'bo$2b2o$b2o8bo$11bobo$11b2o5$b2o$obo$2bo!',
  },
  {
    name: 'Middleweight synthesis',
    description: 'What comes out is twice as fast as what went in.',
    behaviour: { kind: 'synthesis', gliders: 3, makes: 'Middleweight spaceship' },
    runs: '4bo8bo$5bo5b2o$3b3o6b2o5$3o$2bo$bo!',
  },
  {
    name: 'Paperclip synthesis',
    description: 'Only one cell is lost on the way.',
    behaviour: { kind: 'synthesis', gliders: 3, makes: 'Paperclip' },
    runs: '5bo$6b2o$5b2o8$5b2o$4bobo$6bo4$bo$b2o$obo!',
  },
  {
    name: 'Eater synthesis',
    description: 'Gliders build the thing that eats them.',
    behaviour: { kind: 'synthesis', gliders: 2, makes: 'Eater 1' },
    runs: '2bobo$3b2o$3bo12$3o$2bo$bo!',
  },
  {
    name: 'Block synthesis',
    description: 'The first step of many larger constructions.',
    behaviour: { kind: 'synthesis', gliders: 2, makes: 'Block' },
    runs: '3bo$4b2o$3b2o5$2o$b2o$o!',
  },
];
