import Mocha from 'mocha';
import { Random } from '../../src/games/random';

export interface Tally {
  passed: number;
  failed: number;
}

interface Options extends Mocha.MochaOptions {
  /** Suites and tests with this in their title are named, and not run. */
  leaveOut?: string;
  /** The seed of the order in which to run them. */
  shuffle?: number;
}

/** A skipped test counts as a failure. */
export async function runMocha(
  files: string[],
  { leaveOut, shuffle, ...options }: Options,
): Promise<Tally> {
  const mocha = new Mocha({ forbidOnly: true, forbidPending: true, slow: Infinity, ...options });
  for (const file of files.toSorted()) {
    mocha.addFile(file);
  }
  // The files are loaded by then, and no suite has begun.
  mocha.suite.beforeAll(() => {
    const dice = shuffle === undefined ? undefined : Random.fromSeed(shuffle);
    arrange(mocha.suite, leaveOut, dice);
  });
  return new Promise((resolve) => {
    const runner = mocha.run((failed) => resolve({ passed: runner.stats?.passes ?? 0, failed }));
  });
}

function arrange(suite: Mocha.Suite, leaveOut: string | undefined, dice: Random | undefined): void {
  const arranged = <Part extends { title: string }>(parts: Part[]): Part[] => {
    const leftOut = parts.filter(({ title }) => leaveOut && title.includes(leaveOut));
    leftOut.forEach(({ title }) => console.log(`  Left out: ${title}`));
    const kept = parts.filter((part) => !leftOut.includes(part));
    const ranks = new Map(kept.map((part) => [part, dice?.between(0, 1e9) ?? 0]));
    return kept.sort((first, second) => ranks.get(first)! - ranks.get(second)!);
  };
  suite.tests = arranged(suite.tests);
  suite.suites = arranged(suite.suites);
  suite.suites.forEach((inner) => arrange(inner, leaveOut, dice));
}
