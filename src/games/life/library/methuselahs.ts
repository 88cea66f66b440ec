import type { Entry } from './entry';

export const METHUSELAHS: Entry[] = [
  {
    name: 'R-pentomino',
    description:
      'Five cells whose long story showed that Life could not be foreseen. The first glider was seen in it.',
    behaviour: { kind: 'methuselah', lifespan: 1103 },
    runs: 'b2o$2o$bo!',
  },
  {
    name: 'Acorn',
    description: 'Seven cells that grow into a forest.',
    credit: 'Charles Corderman',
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
    behaviour: { kind: 'vanishes', lifespan: 130 },
    runs: '6bo$2o$bo3b3o!',
  },
  {
    name: 'B-heptomino',
    description: 'A common spark of activity that crawls forward before it falls apart.',
    behaviour: { kind: 'methuselah', lifespan: 148 },
    runs: 'ob2o$3o$bo!',
  },
  {
    name: 'Herschel',
    description:
      'It throws off a glider early. Circuits pass it from one set of still lifes to the next.',
    behaviour: { kind: 'methuselah', lifespan: 128 },
    runs: 'o$3o$obo$2bo!',
  },
  {
    name: 'Pi-heptomino',
    description: 'A symmetrical burst that turns up in most soups.',
    behaviour: { kind: 'methuselah', lifespan: 173 },
    runs: '3o$obo$obo!',
  },
  {
    name: 'Thunderbird',
    description: 'Two short lines that spread a pair of wings.',
    behaviour: { kind: 'methuselah', lifespan: 243 },
    runs: '3o2$bo$bo$bo!',
  },
  {
    name: 'Lidka',
    description: 'Thirteen cells that outlast the rabbits.',
    credit: 'Andrzej Okrasinski and David Bell, 2005',
    behaviour: { kind: 'methuselah', lifespan: 29055 },
    runs: '10b3o2$11b2obo$12bobo$14bo2$bo$obo$bo!',
  },
];
