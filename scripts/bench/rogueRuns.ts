// Plays seeded runs in one style, and counts what happened. It runs bundled, in a worker.
import { parentPort } from 'node:worker_threads';
import { pick, Random } from '../../src/games/random';
import { advise } from '../../src/games/rogue/classic/advisor/advisor';
import { sightOf } from '../../src/games/rogue/classic/advisor/sight';
import type { HeroKind } from '../../src/games/rogue/classic/heroes';
import {
  type Choice,
  choose,
  offeredChoices,
  openChoices,
  type Run,
  startRun,
} from '../../src/games/rogue/classic/run';
import { outcomeOf } from '../../src/games/rogue/events';
import type { PlainAction } from '../../src/games/rogue/fight/state';

export interface Batch {
  hero: HeroKind;
  level: number;
  /** `only` is that action in every fight where it is open, and all else at random. */
  style:
    | { kind: 'random' }
    | { kind: 'only'; action: PlainAction }
    | { kind: 'advisor'; banned?: PlainAction };
  firstSeed: number;
  runs: number;
}

export interface Report {
  won: boolean[];
  /** The fight turns of each win. */
  turns: number[];
  /** By what is counted, such as `offered saw` or `action guard`. */
  counts: Record<string, number>;
  thinkingMs: number;
  longestMs: number;
  choices: number;
}

function playBatch({ hero, level, style, firstSeed, runs }: Batch): Report {
  const report: Report = {
    won: [],
    turns: [],
    counts: {},
    thinkingMs: 0,
    longestMs: 0,
    choices: 0,
  };
  const count = (name: string): void => void (report.counts[name] = (report.counts[name] ?? 0) + 1);

  for (let seed = firstSeed; seed < firstSeed + runs; seed++) {
    const dice = Random.fromSeed(seed, 99);
    let run = startRun(seed, hero, level);
    while (!outcomeOf(run)) {
      const startedAt = performance.now();
      const choice = decide(run, style, dice);
      const tookMs = performance.now() - startedAt;
      report.thinkingMs += tookMs;
      report.longestMs = Math.max(report.longestMs, tookMs);
      report.choices++;
      countChoice(run, choice, count);
      run = choose(run, choice)!;
    }
    const hasWon = outcomeOf(run) === 'won';
    report.won.push(hasWon);
    report.turns.push(...(hasWon ? [run.fightTurns] : []));
    for (const name of [...run.relics, run.boss]) {
      count(`with ${name}`);
      count(`${outcomeOf(run)} with ${name}`);
    }
  }
  return report;
}

function decide(run: Run, style: Batch['style'], dice: Random): Choice {
  const open = openChoices(run);
  if (style.kind === 'advisor') {
    return advise(sightOf(run, style.banned))!.choice as Choice;
  }
  return style.kind === 'only' && open.includes(style.action) ? style.action : pick(dice, open);
}

function countChoice(run: Run, choice: Choice, count: (name: string) => void): void {
  const { scene } = run;
  const index = offeredChoices(run).indexOf(choice);
  const countOffer = (names: readonly string[]): void => {
    names.forEach((name) => count(`offered ${name}`));
    count(`taken ${names[index]}`);
  };
  if (scene.kind === 'fight') {
    count(`action ${choice}`);
  } else if (scene.kind === 'relic') {
    countOffer(scene.offer);
  } else if (scene.kind === 'doors') {
    countOffer([scene.left.monster.species, scene.right.monster.species]);
  } else if (scene.kind === 'item' && run.item && run.item.weapon !== scene.item.weapon) {
    countOffer([scene.item.weapon, run.item.weapon]);
  }
}

parentPort?.on('message', (batch: Batch) => parentPort?.postMessage(playBatch(batch)));
