import type { Entry } from './entry';
import { GROWERS } from './growers';
import { METHUSELAHS } from './methuselahs';
import { OSCILLATORS } from './oscillators';
import { OTHER_RULES } from './otherRules';
import { REFLECTORS } from './reflectors';
import { SPACESHIPS } from './spaceships';
import { STILL_LIFES } from './stillLifes';
import { SYNTHESES } from './syntheses';

/** The liveliest first. */
export const LIBRARY: Entry[] = [
  ...GROWERS,
  ...OTHER_RULES,
  ...REFLECTORS,
  ...SPACESHIPS,
  ...SYNTHESES,
  ...METHUSELAHS,
  ...OSCILLATORS,
  ...STILL_LIFES,
];
