// Which relics a run is offered.
import { type Dice, pick } from '../../../random';
import { type Build, movesOf } from '../build';
import { MOVES } from '../content/moves';
import type { Rarity } from '../content/perk';
import {
  DESCENT_RELIC_KINDS,
  DESCENT_RELICS,
  type DescentRelic,
  familiesIn,
  familyOf,
  moveOf,
} from '../content/relics/relics';

const WEIGHTS: Record<Rarity, number> = { common: 9, uncommon: 5, rare: 3, boss: 1 };
/** Each relic held makes the rest of its family this much likelier, so that a build can be finished. */
const WEIGHT_PER_KIN = 1;
const WEIGHT_OF_VEIN = 8;

export const ANY_RARITY: readonly Rarity[] = ['common', 'uncommon', 'rare'];

/** No two are of one family. None is held already, or would take the key of a move that is. */
export function drawRelics(
  dice: Dice,
  build: Build,
  count: number,
  rarities = ANY_RARITY,
): DescentRelic[] {
  const takenKeys = movesOf(build).map((move) => MOVES[move].on);
  const kin = new Map(familiesIn(build.relics));
  const fits = (relic: DescentRelic): boolean => {
    const move = moveOf(relic);
    return (
      rarities.includes(DESCENT_RELICS[relic].rarity) &&
      !build.relics.includes(relic) &&
      !(move && takenKeys.includes(MOVES[move].on))
    );
  };
  let tickets = DESCENT_RELIC_KINDS.filter(fits).flatMap((relic) => {
    const family = familyOf(relic);
    const leaning =
      (family === build.vein ? WEIGHT_OF_VEIN : 1) + WEIGHT_PER_KIN * (kin.get(family!) ?? 0);
    return Array<DescentRelic>(WEIGHTS[DESCENT_RELICS[relic].rarity] * leaning).fill(relic);
  });
  const drawn: DescentRelic[] = [];
  while (drawn.length < count && tickets.length > 0) {
    const relic = pick(dice, tickets);
    drawn.push(relic);
    tickets = tickets.filter((other) => (familyOf(other) ?? other) !== (familyOf(relic) ?? relic));
  }
  return drawn;
}
