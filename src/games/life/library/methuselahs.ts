import type { Entry } from './entry';

export const METHUSELAHS: Entry[] = [
  {
    name: 'R-pentomino',
    description:
      'Five cells whose long story showed that Life could not be foreseen. The first glider was seen in it.',
    credit: 'John Conway, 1969',
    behaviour: { kind: 'methuselah', lifespan: 1103 },
    runs: 'b2o$2o$bo!',
  },
  {
    name: 'Acorn',
    description: 'Seven cells that grow into a forest.',
    credit: 'Charles Corderman, 1971',
    behaviour: { kind: 'methuselah', lifespan: 5206 },
    runs: 'bo$3bo$2o2b3o!',
  },
  {
    name: 'Rabbits',
    description: 'Nine cells that breed for a very long time.',
    credit: 'Andrew Trevorrow, 1986',
    behaviour: { kind: 'methuselah', lifespan: 17331 },
    runs: 'o3b3o$3o2bo$bo!',
  },
  {
    name: 'Diehard',
    description: 'It puts up a long fight, and leaves nothing.',
    credit: 'Finder unknown',
    behaviour: { kind: 'vanishes', lifespan: 130 },
    runs: '6bo$2o$bo3b3o!',
  },
  {
    name: 'B-heptomino',
    description: 'A common spark of activity that crawls forward before it falls apart.',
    credit: 'John Conway, 1970',
    behaviour: { kind: 'methuselah', lifespan: 148 },
    runs: 'ob2o$3o$bo!',
  },
  {
    name: 'Herschel',
    description:
      'It throws off a glider early. Circuits pass it from one set of still lifes to the next.',
    credit: "John Conway's group, 1970",
    behaviour: { kind: 'methuselah', lifespan: 128 },
    runs: 'o$3o$obo$2bo!',
  },
  {
    name: 'Pi-heptomino',
    description: 'A symmetrical burst that turns up in most soups.',
    credit: 'John Conway, 1970',
    behaviour: { kind: 'methuselah', lifespan: 173 },
    runs: '3o$obo$obo!',
  },
  {
    name: 'Thunderbird',
    description: 'Two short lines that spread a pair of wings.',
    credit: 'Hugh Thompson, 1971',
    behaviour: { kind: 'methuselah', lifespan: 243 },
    runs: '3o2$bo$bo$bo!',
  },
];
