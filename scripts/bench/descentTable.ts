// Searches for the best fixed table from intent to action, on fights that the advisor has met.
import { Random } from '../../src/games/random';
import { playTurn } from '../../src/games/rogue/fight/fight';
import { INTENT_KINDS } from '../../src/games/rogue/fight/intents';
import { type Action, type Fight, SKILLS } from '../../src/games/rogue/fight/state';
import type { Champion } from '../../src/games/rogue/fight/trait';
import { MONSTERS } from '../../src/games/rogue/monsters';
import { sum } from './common';
import { byTable, type Table } from './descentPlayers';

export interface Sample {
  hero: Champion;
  actions: Action[];
  fight: Fight;
}

/** In hit points. */
const COST_OF_DYING = 100;
const PASSES = 2;

/** A row is up to three skills in any order, and then a plain action for when none can be paid for. */
const SKILL_ORDERS = ordersOf([...SKILLS]);
const PLAIN: Action[] = ['attack', 'double', 'guard'];

/** Improves one half of one row at a time, on the same dice for every candidate. */
export function bestTable(samples: Sample[]): Table {
  const table = Object.fromEntries(
    INTENT_KINDS.map((kind) => [kind, ['weaponSkill', 'attack']]),
  ) as Table;
  for (let pass = 0; pass < PASSES; pass++) {
    for (const kind of INTENT_KINDS) {
      const concerned = samples.filter(({ fight }) =>
        MONSTERS[fight.monster.species].phases.some(({ pattern }) => pattern.includes(kind)),
      );
      const takeBest = (rows: Action[][]): void => {
        const costs = rows.map((row) =>
          sum(concerned.map((sample, seed) => costOf(sample, { ...table, [kind]: row }, seed))),
        );
        table[kind] = rows[costs.indexOf(Math.min(...costs))]!;
      };
      takeBest(PLAIN.map((action) => table[kind].with(-1, action)));
      takeBest(SKILL_ORDERS.map((skills) => [...skills, table[kind].at(-1)]));
    }
  }
  return table;
}

function costOf(sample: Sample, table: Table, seed: number): number {
  const dice = Random.fromSeed(seed);
  let { hero, fight } = sample;
  for (;;) {
    const turn = playTurn(hero, fight, byTable(hero, sample.actions, fight, table), dice);
    if (turn.ending) {
      return (
        sample.hero.stats.hitPoints -
        turn.heroHitPoints +
        (turn.ending === 'died' ? COST_OF_DYING : 0)
      );
    }
    hero = {
      ...hero,
      stats: { ...hero.stats, hitPoints: turn.heroHitPoints },
      gold: hero.gold! + turn.gold,
    };
    fight = turn.fight;
  }
}

function ordersOf(actions: Action[]): Action[][] {
  return [
    [],
    ...actions.flatMap((first) =>
      ordersOf(actions.filter((other) => other !== first)).map((rest) => [first, ...rest]),
    ),
  ];
}
