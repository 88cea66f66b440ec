import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { loadHeadless } from '../../../scripts/headless';
import { inProject } from '../../../scripts/project';
import { goOn, hasWon, move, newGame, phaseOf } from '../../../src/games/2048/game';
import { checkSetup } from '../../../src/games/2048/setup';
import { DIRECTIONS, slide } from '../../../src/games/2048/slide';
import { holds } from '../../support/seeded';

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const gameWith = (board: number[], target: number) => ({
  ...newGame({ size: 3, target }, 1),
  board,
});

describe('2048', () => {
  it('slides as all 2,000 recorded moves do, through dist/headless.js', () => {
    const lines = readFileSync(inProject('test/fixtures/moves.jsonl'), 'utf8').trim().split('\n');
    assert.equal(lines.length, 2000);
    for (const line of lines) {
      const { board, direction, after, gained, moved } = JSON.parse(line);
      assert.deepEqual(
        loadHeadless().game2048.slide(board, direction),
        { board: after, gained, moved },
        line,
      );
    }
  });

  it('tells where each tile went', () => {
    assert.deepEqual(slide([2, 2, 2, 0, 0, 0, 0, 0, 0], 'right').paths, [
      { from: 2, to: 2 },
      { from: 1, to: 2 },
      { from: 0, to: 1 },
    ]);
  });

  it('starts with two tiles, both marked as new', () => {
    for (let seed = 0; seed < 200; seed++) {
      const { board, newest } = newGame({ size: 3, target: 256 }, seed);
      assert.deepEqual(
        newest.toSorted(),
        [...board.keys()].filter((cell) => board[cell]),
      );
      assert.equal(newest.length, 2);
    }
  });

  it('adds a 2 nine times in ten, on a uniformly chosen empty cell', () => {
    const cells = new Array(9).fill(0);
    let twos = 0;
    for (let seed = 0; seed < 16_000; seed++) {
      const start = {
        ...newGame({ size: 3, target: 256 }, seed),
        board: [0, 8, 0, 0, 0, 0, 0, 0, 0],
      };
      const { board, newest } = move(start, 'left')!.game;
      cells[newest[0]]++;
      twos += Number(board[newest[0]] === 2);
    }
    assert.ok(Math.abs(twos / 16_000 - 0.9) < 0.01);
    assert.equal(cells[0], 0);
    assert.ok(cells.slice(1).every((count) => Math.abs(count - 2000) < 150));
  });

  it('adds one tile and the merged values for each move that changes something, saved or not', () => {
    const directions = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 50, maxLength: 200 });
    holds(
      40,
      fc.property(fc.integer({ min: 3, max: 9 }), fc.nat(), directions, (size, seed, keys) => {
        let game = newGame({ size, target: 1024 }, seed);
        for (const key of keys) {
          const slid = slide(game.board, key);
          const next = move(game, key)?.game;
          assert.deepEqual(move(JSON.parse(JSON.stringify(game)), key)?.game, next);
          assert.equal(next !== undefined, slid.moved);
          if (next) {
            assert.equal(sum(next.board), sum(game.board) + next.board[next.newest[0]]);
            assert.equal(next.score, game.score + slid.gained);
            game = next;
          }
        }
      }),
    );
  });

  it('finishes the winning move, then waits for the choice to go on', () => {
    const won = move(gameWith([4, 4, 0, 0, 2, 2, 0, 0, 0], 8), 'left')!.game;
    assert.deepEqual([phaseOf(won), won.score, won.board.filter(Boolean).length], ['won', 12, 3]);
    assert.equal(move(won, 'down'), undefined);
    assert.equal(phaseOf(move(goOn(won), 'down')!.game), 'playing');
  });

  it('counts a win on the move that locks the board', () => {
    const { game } = move(gameWith([128, 128, 16, 8, 32, 64, 16, 8, 32], 256), 'left')!;
    assert.deepEqual([phaseOf(game), hasWon(game)], ['over', true]);
  });

  it('allows sizes 3 to 9, and powers of two that the board can hold', () => {
    assert.deepEqual(checkSetup(3, undefined), { size: 3, target: 256 });
    assert.deepEqual(checkSetup(4, undefined), { size: 4, target: 2048 });
    assert.deepEqual(checkSetup(9, 2 ** 82), { size: 9, target: 2 ** 82 });
    for (const size of [2, 10, 4.5, '4', NaN, null]) {
      assert.deepEqual(checkSetup(size, 8), { problem: 'size', given: size });
    }
    for (const target of [4, 100, 2048, '8', -8, Infinity]) {
      assert.deepEqual(checkSetup(3, target), { problem: 'target', given: target, size: 3 });
    }
  });
});
