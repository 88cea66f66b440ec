import type { IntentKind } from './fight/intents';
import type { Item } from './items';
import type { Rank, Species } from './classic/monsters';
import type { Relic } from './classic/relics';
import type { Growth } from './classic/stages';
import type { Bonus } from './fight/stats';

export const AMOUNT_EVENTS = [
  'thrownBack',
  'bled',
  'healed',
  'pricked',
  'poisoned',
  'mended',
  'newPhase',
] as const;

export const PLAIN_EVENTS = [
  'doubleMissed',
  'guardFailed',
  'runFailed',
  'escaped',
  'slain',
  'died',
] as const;

/** What happens within one turn of a fight. */
export type TurnEvent =
  | { kind: 'heroHit' | 'counter'; damage: number; critical: boolean }
  | { kind: 'monsterHit'; intent: IntentKind; damage: number; critical: boolean }
  | { kind: 'paused'; intent: IntentKind }
  | { kind: (typeof AMOUNT_EVENTS)[number]; amount: number }
  | { kind: (typeof PLAIN_EVENTS)[number] };

export interface TurnLine {
  kind: 'turn';
  turn: number;
  species: Species;
  event: TurnEvent;
}

/** One line of the log. The panel puts it into words. */
export type RunEvent =
  | TurnLine
  | { kind: 'met'; stage: number; species: Species; rank: Rank }
  | { kind: 'grew'; stage: number; growth: Growth }
  | { kind: 'bonus'; bonus: Bonus }
  | { kind: 'dropped' | 'equipped' | 'refused'; item: Item }
  | { kind: 'relic'; relic: Relic };

export function turnsOfLastFight(log: readonly RunEvent[]): TurnLine[] {
  const start = log.findLastIndex(({ kind }) => kind === 'met') + 1;
  return log.slice(start).filter((line) => line.kind === 'turn');
}
