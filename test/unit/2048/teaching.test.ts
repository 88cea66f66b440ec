import assert from 'node:assert/strict';
import { inProject } from '../../../scripts/project';
import { lossOf, STYLES, valueOf } from '../../../src/games/2048/coach/advice';
import { chainOf, placePulled } from '../../../src/games/2048/coach/chain';
import { Coach } from '../../../src/games/2048/coach/coach';
import { drillPositions, DRILLS } from '../../../src/games/2048/coach/drills';
import {
  HABITS,
  type Reason,
  reasonAgainst,
  reasonForBest,
} from '../../../src/games/2048/coach/reasons';
import { hintFor, markAnswer, verdictOn } from '../../../src/games/2048/coach/teaching';
import { move, newGame, startingAt } from '../../../src/games/2048/game';
import {
  type Board,
  canMove,
  type Direction,
  DIRECTIONS,
  rowsOf,
  slide,
} from '../../../src/games/2048/slide';
import { pick, Random } from '../../../src/games/random';
import { readNetworks } from '../../../src/platform/2048/network';
import { assetsUnder } from '../../../src/platform/disk';

const CORNERS = [0, 3, 12, 15];
const TIDY = [2048, 512, 256, 0, 8, 8, 2, 0, 2, 4, 0, 2, 0, 0, 0, 0];

const boardOf = (text: string) => text.split(/[ /]+/).map(Number);
const openOn = (board: Board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);
const cornersOf = (board: Board) => CORNERS.filter((cell) => board[cell] === Math.max(...board));
const turned = (board: Board) => board.map((_, cell) => board[12 - 4 * (cell % 4) + (cell >> 2)]);
const transposed = (board: Board) => board.map((_, cell) => board[4 * (cell % 4) + (cell >> 2)]);

describe("2048's corner coach", () => {
  let coach: Coach;
  before(async () => (coach = new Coach(await readNetworks(assetsUnder(inProject())))));

  const drawFrom = (random: Random) => random.between(0, 999_999) / 1e6;

  /** Games of the model player, with one move in ten made at random. */
  function sloppyPositions(games: number) {
    const random = Random.fromSeed(3);
    const boards: Board[] = [];
    for (let seed = 0; seed < games; seed++) {
      for (let game = newGame({ size: 4, target: 2 ** 17 }, seed); canMove(game.board);) {
        boards.push(game.board);
        const isSlip = drawFrom(random) < 0.1;
        game = move(
          game,
          isSlip
            ? pick(random, openOn(game.board))
            : coach.modelMove(game.board, drawFrom(random))!,
        )!.game;
      }
    }
    return boards;
  }

  function shareThatMakes(goal: number, board: Board, first: Direction, games: number) {
    const random = Random.fromSeed(9);
    let made = 0;
    for (let seed = 0; seed < games; seed++) {
      let game = startingAt(board, goal, seed);
      for (let next: Direction | undefined = first; next && !game.board.includes(goal);) {
        game = move(game, next)!.game;
        next = coach.modelMove(game.board, drawFrom(random));
      }
      made += Number(game.board.includes(goal));
    }
    return made / games;
  }

  it("keeps the player's own corner and order, whichever they are", () => {
    let board: Board = TIDY;
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const { best, goal } = hintFor(coach, board, 'corner');
      const after = slide(board, best!).board;
      assert.deepEqual(chainOf(after), chainOf(board));
      assert.deepEqual([chainOf(board).length, goal], [3, 4096]);
      board = symmetry === 3 ? transposed(board) : turned(board);
    }
  });

  it('keeps the corner while its hints are followed', () => {
    let [game, kept] = [startingAt(TIDY, 2 ** 17, 1), 0];
    while (game.moves < 600) {
      game = move(game, coach.assess(game.board, 'corner', 'quick').best!)!.game;
      kept += Number(game.board[0] === Math.max(...game.board));
    }
    assert.ok(kept >= 570, `${kept} of 600`);
  });

  it('leaves the corner when staying loses, and says so', () => {
    const leaving = sloppyPositions(12)
      .filter((each) => chainOf(each).length > 0 && each.filter((tile) => tile === 0).length < 2)
      .map((each) => ({ each, assessment: coach.assess(each, 'corner', 'quick') }))
      .filter(
        ({ each, assessment }) =>
          placePulled(each, assessment.best!) === 0 &&
          openOn(each).some((other) => placePulled(each, other) !== 0),
      );
    assert.ok(leaving.length > 0);
    for (const { each, assessment } of leaving) {
      assert.equal(reasonForBest(each, assessment, 'corner').kind, 'leavesCorner');
    }
  });

  it("states chances that the model player's games bear out", () => {
    for (const [text, direction] of [
      ['2048 1024 512 128 / 4 8 16 32 / 2 4 2 0 / 0 0 0 2', 'left'],
      ['2048 1024 512 128 / 4 8 16 32 / 2 4 2 0 / 0 0 0 2', 'down'],
      ['2 4 2 0 / 8 1024 256 4 / 64 512 16 2 / 4 32 8 0', 'up'],
      ['128 32 8 / 4 16 2 / 0 2 0', 'left'],
    ] as const) {
      const assessment = coach.advise(boardOf(text));
      const made = shareThatMakes(assessment.goal, boardOf(text), direction, 300);
      const stated = valueOf(assessment, direction)!;
      assert.ok(Math.abs(stated - made) < 0.12, `${text} ${direction}: ${stated} against ${made}`);
    }
  });

  it('makes the goal tile when it can, and is sure of no other move', () => {
    const hint = hintFor(
      coach,
      boardOf('1024 1024 512 256 / 16 32 64 128 / 8 4 2 0 / 0 0 2 0'),
      'corner',
    );
    assert.deepEqual(
      [hint.best, valueOf(hint, 'left'), valueOf(hint, 'up')! < 1],
      ['left', 1, true],
    );
  });

  it('is sure of a move that makes the goal, and of one that cannot escape', () => {
    const winning = coach.assess(
      boardOf('512 512 8 4 / 2 4 16 2 / 4 2 4 8 / 2 4 2 4'),
      'corner',
      'deep',
    );
    assert.deepEqual([valueOf(winning, 'left'), winning.goal], [1, 1024]);
    const board = boardOf('512 256 128 64 / 8 16 32 8 / 16 32 64 16 / 0 8 16 32');
    const verdict = verdictOn(coach, board, 'corner', 'down');
    assert.equal(valueOf(verdict, 'down'), 0);
  });

  it('says what a move pulls, and what it leaves next', () => {
    const against = (text: string, best: Direction, worse: Direction) =>
      reasonAgainst(
        boardOf(text),
        { measure: 'chance', values: [], best, goal: 1024, margin: 0 },
        'corner',
        worse,
      );
    assert.deepEqual(against('0 0 0 0 / 0 0 0 2 / 4 2 0 0 / 512 64 0 2', 'left', 'up'), {
      kind: 'pullsCorner',
      better: 'left',
      worse: 'up',
      tile: 512,
      cells: [12],
    });
    // After right, a new tile in the one gap of the lower rows leaves only up. After left, it merges.
    const { kind, amount } = against(
      '0 0 0 0 / 16 8 0 2 / 64 32 64 4 / 512 128 16 64',
      'left',
      'right',
    );
    assert.deepEqual([kind, amount?.toFixed(2)], ['risksForcing', '0.20']);
    const locked = against('8 16 32 0 / 64 32 64 2 / 128 64 16 8 / 512 256 128 16', 'up', 'right');
    assert.deepEqual([locked.kind, locked.amount], ['risksLosing', 1]);
  });

  it('gives no reason that the position does not bear out', () => {
    const kinds = new Set<string>();
    for (const board of sloppyPositions(6).filter((_, at) => at % 4 === 0)) {
      for (const style of STYLES) {
        const assessment = coach.assess(board, style, 'quick');
        const others = openOn(board).filter((direction) => direction !== assessment.best);
        const reasons = others.map((worse) => reasonAgainst(board, assessment, style, worse));
        for (const reason of [...reasons, reasonForBest(board, assessment, style)]) {
          kinds.add(reason.kind);
          assert.ok(isBorneOut(board, reason), `${board}: ${JSON.stringify(reason)}`);
          assert.ok(reason.cells.every((cell) => board[cell] > 0));
        }
      }
    }
    assert.deepEqual(
      HABITS.filter((habit) => !kinds.has(habit)),
      [],
    );
  });

  it('shows a line of open moves, each with one new tile', () => {
    const { best, line } = hintFor(coach, TIDY, 'corner');
    assert.deepEqual([line!.length, line![0].direction], [3, best]);
    line!.reduce((before: Board, { direction, board }) => {
      const slid = slide(before, direction);
      assert.deepEqual(
        [slid.moved, board.filter((tile, cell) => tile !== slid.board[cell])],
        [true, [2]],
      );
      return board;
    }, TIDY);
  });

  for (const drill of DRILLS) {
    it(`finds five positions with one right answer for the ${drill} drill`, () => {
      const positions = drillPositions(coach, drill, 7);
      assert.equal(new Set(positions.map(String)).size, 5);
      for (const board of positions) {
        const markings = openOn(board).map((direction) => markAnswer(coach, board, direction));
        assert.equal(markings.filter(({ isRight }) => isRight).length, 1);
        assert.ok(
          markings.every(
            ({ isRight, advice, played }) => isRight || lossOf(advice, played) >= 0.03,
          ),
        );
        assert.equal(cornersOf(board).length > 0, drill !== 'rescue');
      }
    });
  }
});

/** Checks a reason from the rules alone, with none of the coach's own code. */
function isBorneOut(board: Board, reason: Reason) {
  const { kind, tile = 0, amount = 0, cells, forced } = reason;
  const [better, worse] = [reason.better, reason.worse ?? reason.better].map((direction) =>
    slide(board, direction),
  );
  const count = (tiles: Board, value: number) => tiles.filter((each) => each === value).length;
  const moves = (slid: typeof better, cell: number) =>
    slid.paths.some(({ from, to }) => from === cell && to !== cell);
  const merges = ({ paths }: typeof better) =>
    paths.some(
      ({ from, to }) =>
        board[from] === tile && paths.filter((other) => other.to === to).length === 2,
    );
  const lines = (tiles: Board) => [...rowsOf(tiles), ...rowsOf(transposed(tiles))];
  const hasPair = (tiles: Board) =>
    lines(tiles).some((line) => line.some((each, at) => each === tile && line[at + 1] === tile));
  const nexts = [...worse.board.keys()]
    .filter((cell) => worse.board[cell] === 0)
    .flatMap((cell) => [...Array(9).fill(2), 4].map((value) => worse.board.with(cell, value)));
  const isShare = (holds: (next: Board) => boolean) =>
    Math.abs(nexts.filter(holds).length / nexts.length - amount) < 1e-9;
  const pulls = (tiles: Board, direction: Direction) =>
    cornersOf(tiles).some((corner) => moves(slide(tiles, direction), corner));
  const isCornerTile = cornersOf(board).includes(cells[0]) && board[cells[0]] === tile;
  const isShutIn = (cell: number) =>
    worse.board[cell] === tile &&
    [cell - 4, cell + 4, cell % 4 > 0 ? cell - 1 : -1, cell % 4 < 3 ? cell + 1 : -1].every(
      (other) => (worse.board[other] ?? Infinity) > tile,
    );
  const hasFixedEdge = (tiles: Board) =>
    [0, 3, 4, 7]
      .map((at) => lines(tiles)[at])
      .some(
        (edge) =>
          edge.includes(Math.max(...tiles)) &&
          edge.every((each, at) => each > 0 && each !== edge[at + 1]),
      );
  const checks: Record<Reason['kind'], () => boolean> = {
    makesGoal: () => better.board.includes(tile) && !board.includes(tile),
    risksLosing: () => isShare((next) => !canMove(next)),
    pullsCorner: () => isCornerTile && moves(worse, cells[0]) && !moves(better, cells[0]),
    risksForcing: () =>
      isShare(
        (next) => canMove(next) && openOn(next).every((direction) => pulls(next, direction)),
      ) &&
      (!forced || nexts.every((next) => String(openOn(next)) === forced)),
    regainsCorner: () => cornersOf(better.board).length > 0 && cornersOf(worse.board).length === 0,
    breaksChain: () => board[cells[0]] === tile && moves(worse, cells[0]),
    merges: () => merges(better) && !merges(worse),
    pairs: () => hasPair(better.board) && !hasPair(worse.board),
    shutsIn: () => [...board.keys()].some(isShutIn),
    locksEdge: () => hasFixedEdge(better.board),
    makesRoom: () => count(better.board, 0) - count(worse.board, 0) === amount,
    onlyMove: () => String(openOn(board)) === reason.better,
    leavesCorner: () => isCornerTile && moves(better, cells[0]) && !moves(worse, cells[0]),
    leavesChain: () => board[cells[0]] === tile && moves(better, cells[0]),
    cannotKeepCorner: () =>
      openOn(board).every((direction) => moves(slide(board, direction), cells[0])),
    equal: () => cells.length === 0,
    distant: () => cells.length === 0,
  };
  return checks[kind]();
}
