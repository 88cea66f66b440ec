import type { Entry } from './entry';
import { GROWERS } from './growers';
import { METHUSELAHS } from './methuselahs';
import { OSCILLATORS } from './oscillators';
import { SPACESHIPS } from './spaceships';
import { STILL_LIFES } from './stillLifes';

/** The liveliest first. */
export const LIBRARY: Entry[] = [
  ...GROWERS,
  ...SPACESHIPS,
  ...METHUSELAHS,
  ...OSCILLATORS,
  ...STILL_LIFES,
];
