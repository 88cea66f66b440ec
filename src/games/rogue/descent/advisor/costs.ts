// What a build's fights are expected to cost, from a few samples.
import { AVERAGE_DICE } from '../../fight/average';
import { startFight } from '../../fight/fight';
import { type Rank, RANKS } from '../../fight/species';
import { actionsOf, type Build, championOf } from '../build';
import { type DescentSpecies, LAST_ACT, monsterAt, speciesIn } from '../content/monsters/monsters';
import { type ActMap, ROWS_IN_ACT } from '../map';
import { costOfWinning, standing } from './estimate';

/** In a usual fight of the next act. A boss counts for less than its share, since it is fought with more relics. */
const WEIGHTS = { common: 0.4, elite: 0.3, boss: 0.15 };
/** The rows at whose strength this act's samples are taken, and the next act's. */
const ROW_NOW = 4;
const ROW_LATER = 2;
/** Sample fights are begun with these hit points in turn. Being low matters most when it is about to be fatal. */
const SAMPLE_HIT_POINTS = [55, 90];

/** The hit points that a fight of each rank is expected to cost. `later` is a usual one of the next act. */
export type Costs = Record<Rank | 'later', number>;

/** `breadth` is how many elites of each act are tried, with twice as many common monsters. */
export function costsOf(build: Build, { boss, path }: ActMap, breadth = 1): Costs {
  const [champion, actions] = [championOf(build), actionsOf(build)];
  const meanCost = (act: number, species: DescentSpecies[], row: number): number => {
    const costs = species.map((each, index) => {
      const hero = standing(champion, SAMPLE_HIT_POINTS[(index + 1) % 2]!);
      const monster = monsterAt(AVERAGE_DICE, { act, level: build.level }, row, each);
      return costOfWinning(hero, startFight(hero, monster, AVERAGE_DICE), actions);
    });
    return costs.reduce((sum, cost) => sum + cost) / costs.length;
  };
  // Each row samples other species, so that no one trick sways a whole run.
  const sampled = (act: number, rank: Rank, row: number): number => {
    const all = speciesIn(act, rank);
    const length = Math.min(all.length, rank === 'common' ? 2 * breadth : breadth);
    return meanCost(
      act,
      Array.from({ length }, (_, index) => all[(path.length + index) % all.length]!),
      row,
    );
  };
  const { act } = build;
  const later =
    act === LAST_ACT
      ? 0
      : RANKS.reduce((sum, rank) => sum + WEIGHTS[rank] * sampled(act + 1, rank, ROW_LATER), 0);
  if (path.length === ROWS_IN_ACT) {
    return { common: 0, elite: 0, boss: 0, later };
  }
  // Twice, for both of the sample hit points.
  const bossCost = meanCost(act, breadth > 1 ? [boss, boss] : [boss], ROWS_IN_ACT - 1);
  return {
    common: sampled(act, 'common', ROW_NOW),
    elite: sampled(act, 'elite', ROW_NOW),
    boss: bossCost,
    later,
  };
}
