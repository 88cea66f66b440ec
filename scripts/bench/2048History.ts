import { newGame } from '../../src/games/2048/game';
import { Journal } from '../../src/games/2048/journal';
import { DIRECTIONS } from '../../src/games/2048/slide';
import { SYSTEM_CLOCK } from '../../src/host/base/clock';
import { HistoryFiles } from '../../src/host/games/2048/historyFiles';
import { Match } from '../../src/host/games/2048/match';
import { SAVE_KIND } from '../../src/host/games/2048/save';
import { seal } from '../../src/host/saves/store/snapshot';
import type { Storage } from '../../src/host/saves/store/storage';
import { median } from './common';

const EARLY = 10;
const LATE = 50_000;
const MOVES_TIMED = 20;
const ROUNDS = 200;

/** The cost of a move and of making its snapshot, early and late in a 9×9 game. No disk is used. */
export async function measureHistory(): Promise<object> {
  const storage = { files: { write: () => Promise.resolve() } } as unknown as Storage;
  const files = new HistoryFiles(storage);
  const playTo = (match: Match, moves: number, afterEach?: () => void): void => {
    for (let turn = 0; match.game.moves < moves; turn++) {
      match.goOn();
      match.play(DIRECTIONS[turn % DIRECTIONS.length]!);
      afterEach?.();
    }
  };
  const matchAt = (moves: number): Match => {
    const match = Match.begin(
      SYSTEM_CLOCK,
      { journal: Journal.from(newGame({ size: 9, target: 2048 }, 1)), origin: { kind: 'random' } },
      '',
    );
    playTo(match, moves);
    files.toSaved(match);
    return match;
  };
  const trials = [EARLY, LATE].map((moves) => ({
    moves,
    match: matchAt(moves),
    times: [] as number[],
    bytes: 0,
  }));
  await files.settle();

  // Each round plays on, so the early game is begun afresh.
  for (let round = 0; round < ROUNDS; round++) {
    for (const trial of trials) {
      const match = trial.moves === EARLY ? matchAt(EARLY) : trial.match;
      const save = (): void => {
        const snapshot = {
          window: 'w',
          revision: 1,
          lineage: [],
          savedAt: 0,
          state: files.toSaved(match),
        };
        trial.bytes = Math.max(trial.bytes, JSON.stringify(seal(SAVE_KIND, snapshot)).length);
      };
      const startedAt = performance.now();
      playTo(match, match.game.moves + MOVES_TIMED, save);
      trial.times.push((performance.now() - startedAt) / MOVES_TIMED);
      await files.settle();
    }
  }
  return trials.map(({ moves, times, bytes }) => ({
    'from move': moves,
    'µs a move and its snapshot': Math.round(1000 * median(times)),
    'times the first': Number((median(times) / median(trials[0]!.times)).toFixed(2)),
    'largest snapshot, bytes': bytes,
  }));
}
