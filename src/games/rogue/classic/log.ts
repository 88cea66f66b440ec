import type { MetLine, TurnLine } from '../events';
import type { Bonus } from '../fight/stats';
import type { Item } from '../items';
import type { Relic } from './relics';
import type { Growth } from './stages';

/** One line of the log. The panel puts it into words. */
export type ClassicLine =
  | TurnLine
  | MetLine
  | { kind: 'grew'; stage: number; growth: Growth }
  | { kind: 'bonus'; bonus: Bonus }
  | { kind: 'dropped' | 'equipped' | 'refused'; item: Item }
  | { kind: 'relic'; relic: Relic };
