import fc from 'fast-check';
import { globSync } from 'glob';
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { inProject } from '../../../scripts/project';
import { packWeights } from '../../../scripts/training/pack';
import { selfPlay } from '../../../scripts/training/selfPlay';
import { lossOf, STYLES } from '../../../src/games/2048/coach/advice';
import { Coach } from '../../../src/games/2048/coach/coach';
import { loadWeights, PATTERNS } from '../../../src/games/2048/coach/weights';
import { phaseOf } from '../../../src/games/2048/game';
import { worstMistakes } from '../../../src/games/2048/review';
import { canMove, DIRECTIONS, slide } from '../../../src/games/2048/slide';
import { readNetworks } from '../../../src/platform/2048/network';
import { assetsUnder } from '../../../src/platform/disk';
import { newMatch } from '../../support/game2048';
import { holds } from '../../support/seeded';

describe('the 2048 coach', () => {
  let coach: Coach;
  before(async () => (coach = new Coach(await readNetworks(assetsUnder(inProject())))));

  function movesSurvived(size: number, moves: number) {
    const match = newMatch(size, 8, 11);
    while (match.game.moves < moves && phaseOf(match.game) !== 'over') {
      match.goOn();
      assert.ok(match.play(coach.bestMove(match.game.board, 'quick')!));
    }
    return match.game.moves;
  }

  it('gives an open move on any board, and none on a locked one', () => {
    const boards = fc
      .tuple(fc.constantFrom(3, 4, 4, 4, 5, 9), fc.constantFrom(4, 11, 18, 60))
      .chain(([size, top]) =>
        fc.array(
          fc.nat(top).map((rank) => rank && 2 ** rank),
          { minLength: size ** 2, maxLength: size ** 2 },
        ),
      );
    holds(
      150,
      fc.property(boards, (board) => {
        const best = coach.bestMove(board, 'quick');
        assert.equal(best !== undefined && slide(board, best).moved, canMove(board));
        for (const style of STYLES) {
          const { values, best } = coach.assess(board, style, 'quick');
          assert.equal(best !== undefined && slide(board, best).moved, canMove(board));
          assert.deepEqual(
            values.map((value) => value !== undefined),
            DIRECTIONS.map((direction) => slide(board, direction).moved),
          );
        }
        const drawn = coach.modelMove(board, 0.999999999);
        assert.equal(drawn !== undefined && slide(board, drawn).moved, canMove(board));
      }),
    );
  });

  it('outlasts random play many times over, on 4×4 and on other sizes', () => {
    for (const [size, moves] of [
      [3, 150],
      [4, 3000],
      [5, 2000],
    ]) {
      assert.equal(movesSurvived(size, moves), moves, `${size}×${size}`);
    }
  });

  it('sees that pulling the big row out of its corner is a blunder', () => {
    const board = [4096, 2048, 1024, 512, 32, 64, 128, 256, 16, 8, 4, 0, 2, 0, 0, 0];
    assert.ok(
      lossOf(coach.assess(board, 'strongest', 'deep'), 'down') > 0.04 &&
        coach.bestMove(board, 'deep') !== 'down',
    );
  });

  it('merges the two largest tiles, past the range of its network too', () => {
    for (const top of [16384, 32768, 65536]) {
      const board = [top, top, 2, 4, 4, 8, 16, 32, 8, 16, 32, 64, 2, 4, 8, 16];
      assert.ok(['left', 'right'].includes(coach.bestMove(board, 'deep')!));
    }
  });

  it('gives the same answer whatever it was asked before', () => {
    const board = [512, 128, 16, 4, 64, 32, 8, 0, 4, 2, 0, 0, 2, 0, 0, 0];
    for (const style of STYLES) {
      const first = coach.assess(board, style, 'quick');
      coach.assess(slide(board, 'right').board, style, 'deep');
      coach.assess([16384, ...board.slice(1)], style, 'deep');
      assert.deepEqual(coach.assess(board, style, 'quick'), first);
    }
  });

  it('has an outlook that does not fall when a large tile is made beside 16384', () => {
    const before = [2048, 2048, 8192, 16384, 16, 8, 8, 0, 2, 4, 2, 0, 0, 0, 2, 0];
    const { board: after, gained } = slide(before, 'left');
    const fall = coach.outlook(before) - gained - coach.outlook(after.with(3, 2));
    assert.ok(fall < 5000, `It fell by ${fall}.`);
  });

  it('works through dist/headless.js, and names a bad board', async () => {
    const { game2048 } = await import(inProject('dist/headless.js'));
    const { bestMove, advise, modelMove } = await game2048.loadCoach();
    assert.equal(bestMove([2, 4, 8, 16, 4, 8, 16, 32, 8, 16, 32, 64, 0, 0, 0, 0], 'quick'), 'down');
    assert.throws(() => bestMove([2, 3, 0, 0, 0, 0, 0, 0, 0], 'quick'), /power of two/);
    const board = [1024, 1024, 8, 4, 2, 4, 16, 2, 4, 2, 4, 8, 2, 4, 2, 4];
    assert.deepEqual(advise(board), { move: 'left', goal: 2048, chances: { left: 1, right: 1 } });
    assert.equal(
      modelMove(board, () => 0.5),
      'left',
    );
  });

  it('marks the worst mistakes of a game, and only one of a flurry', () => {
    const losses = Object.assign(Array(200).fill(0.002), { 10: 0.02, 90: 0.3, 93: 0.5, 150: 0.04 });
    const verdicts = losses.map((loss) => ({
      values: [1, 1 - loss],
      played: 'down' as const,
      best: 'up' as const,
      measure: 'chance' as const,
      margin: 0.01,
    }));
    assert.deepEqual(worstMistakes(verdicts), [93, 150, 10]);
  });

  it('is trained, packed and loaded to within rounding, and all networks fit 8 MB', async () => {
    let trained;
    for await (trained of selfPlay({
      style: 'strongest',
      seed: 1,
      rounds: 2,
      movesARound: 20_000,
      splitsARound: 10_000,
    }));
    const memory = new WebAssembly.Memory({ initial: 300 });
    const split = (pattern: number) => PATTERNS + 16 * trained.splitPatterns.indexOf(pattern);
    loadWeights(
      { memory, weightsAddress: () => 0, split },
      gunzipSync(packWeights(trained, 3_000_000)),
    );
    const loaded = new Float32Array(memory.buffer);
    assert.ok(trained.weights.some((weight) => weight > 100));
    assert.ok(
      trained.weights.every(
        (weight, at) => trained.uses[at] === 0 || Math.abs(weight - loaded[at]) <= 1024,
      ),
    );
    const files = globSync('media/coach/*', { cwd: inProject(), absolute: true });
    assert.ok(files.reduce((sum, file) => sum + statSync(file).size, 0) <= 8_000_000);
  });
});
