import type { Item } from './items';
import type { Rank, Species } from './monsters';
import type { Growth } from './stages';
import type { Bonus } from './stats';

/** What happens within one turn of a fight. */
export type TurnEvent =
  | { kind: 'heroHit'; damage: number; critical: boolean }
  | { kind: 'counter'; damage: number }
  | { kind: 'monsterHit'; damage: number; critical: boolean; heavy: boolean }
  | {
      kind:
        | 'doubleMissed'
        | 'guardFailed'
        | 'runFailed'
        | 'escaped'
        | 'windUp'
        | 'braced'
        | 'slain'
        | 'died';
    };

/** One line of the log. The panel puts it into words. */
export type RunEvent =
  | { kind: 'turn'; turn: number; species: Species; event: TurnEvent }
  | { kind: 'met'; stage: number; species: Species; rank: Rank }
  | { kind: 'grew'; stage: number; growth: Growth }
  | { kind: 'bonus'; bonus: Bonus }
  | { kind: 'dropped' | 'equipped' | 'refused'; item: Item };
