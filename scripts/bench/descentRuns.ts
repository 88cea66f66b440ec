// Plays seeded runs of Descent in one style, and notes what happened. It runs bundled, in a worker.
import { parentPort } from 'node:worker_threads';
import { Random } from '../../src/games/random';
import { actionsOf, championOf } from '../../src/games/rogue/descent/build';
import type { DescentHero } from '../../src/games/rogue/descent/content/heroes';
import type { DescentRelic } from '../../src/games/rogue/descent/content/relics/relics';
import { chooseInDescent, startDescent } from '../../src/games/rogue/descent/run';
import type { DescentRun } from '../../src/games/rogue/descent/state';
import { outcomeOf } from '../../src/games/rogue/events';
import type { Species } from '../../src/games/rogue/monsters';
import { decide, type Style } from './descentPlayers';
import { bestTable, type Sample } from './descentTable';
import type { Seeds } from './rogueTargets';

export interface DescentBatch extends Seeds {
  hero: DescentHero;
  level: number;
  style: Style | { kind: 'bestTable' };
}

export interface Story {
  hasWon: boolean;
  /** The act in which it ended. */
  act: number;
  relics: readonly DescentRelic[];
  /** In a choice of relics, a shop or an event. */
  shown: DescentRelic[];
  /** A boss is shown on its act's map. */
  monsters: Species[];
  fights: { species: Species; turns: number; cost: number }[];
  choices: number;
  thinkingMs: number;
}

/** The table is found on other seeds than it is played on. */
const TABLE_SEEDS = { firstSeed: 500_001, runs: 40 };

export function playDescent(
  { hero, level, style, firstSeed, runs }: DescentBatch,
  samples?: Sample[],
): Story[] {
  if (style.kind === 'bestTable') {
    const met: Sample[] = [];
    playDescent({ hero, level, style: { kind: 'advisor' }, ...TABLE_SEEDS }, met);
    return playDescent({
      hero,
      level,
      firstSeed,
      runs,
      style: { kind: 'table', table: bestTable(met) },
    });
  }
  return Array.from({ length: runs }, (_, index) =>
    storyOf(startDescent(firstSeed + index, hero, level), style, samples),
  );
}

function storyOf(start: DescentRun, style: Style, samples?: Sample[]): Story {
  const dice = Random.fromSeed(start.seed, 99);
  const [shown, monsters, fights] = [
    new Set<DescentRelic>(),
    new Set<Species>(),
    [] as Story['fights'],
  ];
  let [run, thinkingMs] = [start, 0];
  while (!outcomeOf(run)) {
    const { scene } = run;
    const startedAt = performance.now();
    const choice = decide(run, style, dice);
    thinkingMs += performance.now() - startedAt;
    const next = chooseInDescent(run, choice)!;

    monsters.add(scene.kind === 'fight' ? scene.fight.monster.species : run.map.boss);
    for (const { change, gamble } of 'offers' in scene ? scene.offers : []) {
      [change.relic, gamble?.won.relic].forEach((relic) => relic && shown.add(relic));
    }
    if (scene.kind !== 'fight' && next.scene.kind === 'fight') {
      samples?.push({ hero: championOf(next), actions: actionsOf(next), fight: next.scene.fight });
      fights.push({ species: next.scene.fight.monster.species, turns: 0, cost: 0 });
    } else if (scene.kind === 'fight') {
      fights.at(-1).turns += next.fightTurns - run.fightTurns;
      fights.at(-1).cost += Math.max(0, run.hero.hitPoints - next.hero.hitPoints);
    }
    run = next;
  }
  const { act, relics, choicesMade: choices } = run;
  return {
    hasWon: outcomeOf(run) === 'won',
    act,
    relics,
    shown: [...shown],
    monsters: [...monsters],
    fights,
    choices,
    thinkingMs,
  };
}

parentPort?.on('message', (batch: DescentBatch) => parentPort?.postMessage(playDescent(batch)));
