import assert from 'node:assert/strict';
import { DIRECTIONS } from '../../../src/games/2048/slide';
import { freshGame, gameFromText } from '../../../src/host/games/2048/newGame';
import type { Session2048 } from '../../../src/host/games/2048/session';
import { exportFiles, importFiles } from '../../../src/host/saves/transfer/archive';
import type { FakeContext } from '../../support/fakeContext';
import { sessions2048 } from '../../support/session2048';

const DAY_MS = 86_400_000;
/** Down throws it away, and left is safe. */
const AT_STAKE = '2048 1024 512 128\n4 8 16 32\n2 4 2 0\n0 0 0 2';

describe("a session's lessons in 2048", () => {
  const openSession = sessions2048();

  async function open(inContext?: FakeContext) {
    const { context, session, page, presenter, view, openMoves } = await openSession(inContext);
    const progress = () => presenter.dialog('records').progress;
    async function coach(change: Parameters<Session2048['changeView']>[0]) {
      await session.changeView(change);
      await context.settle();
    }
    async function loseAGame(seed = 'tea') {
      await session.startGame(freshGame({ size: 4, target: 2048 }, seed));
      while (view().phase !== 'over') {
        await session.move(openMoves()[view().moves % openMoves().length]);
      }
      await context.wait(1000);
    }
    /** Answers every position with the move that a hint gives, or with the worst. */
    async function answerAll(how: 'best' | 'worst') {
      await coach((coaching, match) => coaching.practise(match, 'mistakes'));
      while (view().coach.practice) {
        const { best, values } = await session.coaching['worker'].call(
          'hint',
          view().board,
          'corner',
        );
        const worst = DIRECTIONS[values.indexOf(Math.min(...values.map((value) => value ?? 2)))];
        await session.move(how === 'best' ? best! : worst);
        assert.equal(view().coach.practice.marking.isRight, how === 'best');
        await session.continue();
      }
    }
    return { context, session, page, view, openMoves, progress, coach, loseAGame, answerAll };
  }

  it('counts the accuracy and habits of a finished game once, also when it is reviewed', async () => {
    const { page, progress, coach, loseAGame } = await open();
    await loseAGame();
    const first = progress();
    assert.ok(first.games[0].accuracy > 0.3 && first.games[0].accuracy < 0.8);
    assert.ok(first.habits[0].pointsAGame >= first.habits[1].pointsAGame);
    await coach((coaching, match) => coaching.review(match));
    assert.deepEqual(progress(), first);
    assert.equal(
      page.last('review').review.accuracy.toFixed(3),
      first.games[0].accuracy.toFixed(3),
    );
  });

  it('learns nothing from an imported game', async () => {
    const { session, progress, coach } = await open();
    const moves = Array(10).fill('left\ndown\nright\nup').join('\n');
    await session.study(() => gameFromText(`Size: 5\nSeed: tea\n${moves}`));
    await coach((coaching, match) => coaching.review(match));
    assert.deepEqual(progress(), { games: [], habits: [], duePuzzles: 0 });
    await assert.rejects(
      coach((coaching, match) => coaching.practise(match, 'mistakes')),
      /No mistake of yours/,
    );
  });

  it('brings a mistake back until it is solved three times in a row, after longer and longer rests', async () => {
    const { context, progress, loseAGame, answerAll } = await open();
    await loseAGame();
    const { duePuzzles } = progress();
    await answerAll('worst');
    assert.ok(duePuzzles > 0 && progress().duePuzzles === duePuzzles);
    for (const days of [1, 4]) {
      await answerAll('best');
      await context.wait(days * DAY_MS - 1000);
      assert.equal(progress().duePuzzles, 0);
      await context.wait(2000);
      assert.equal(progress().duePuzzles, duePuzzles);
    }
    await answerAll('best');
    await context.wait(30 * DAY_MS);
    assert.equal(progress().duePuzzles, 0);
  });

  it('keeps the lessons of two windows, and carries them in an export', async () => {
    const first = await open();
    const second = await open(first.context.anotherWindow());
    await first.loseAGame('tea');
    await second.loseAGame('coffee');
    const third = await open(first.context.anotherWindow());
    assert.equal(third.progress().games.length, 2);
    assert.ok(third.progress().duePuzzles > first.progress().duePuzzles);

    const files = await exportFiles(third.session.saves.books);
    const elsewhere = await open();
    for (let time = 0; time < 2; time++) {
      await importFiles({ files, checksums: {} }, elsewhere.session.saves.books);
      assert.deepEqual(elsewhere.progress(), third.progress());
    }
  });

  it('leaves the game alone during a drill, and unaided', async () => {
    const { session, view, openMoves, coach } = await open();
    await session.move(openMoves()[0]);
    const { board } = view();
    await coach((coaching, match) => coaching.practise(match, 'corner'));
    const asked = view().board;
    await session.continue();
    await Promise.all([session.undo(), session.toggleHint(), session.togglePlayback()]);
    await session.move(openMoves()[0]);
    await session.move(openMoves()[1]);
    assert.deepEqual([view().board, view().coach.practice.marking.played], [asked, openMoves()[0]]);
    await coach((coaching) => coaching.stop());
    assert.deepEqual([view().board, view().moves, view().isAssisted], [board, 1, false]);
  });

  it('holds back a blunder only when asked to, and not once it is made again after a rest', async () => {
    const { context, session, view } = await open();
    const start = async () => {
      await session.study(() => gameFromText(AT_STAKE));
      await context.settle();
    };
    await start();
    await session.move('down');
    assert.equal(view().moves, 1);

    context.settings.set('2048.warnBeforeBlunder', true);
    await start();
    await Promise.all([session.move('down'), session.move('down'), session.move('left')]);
    assert.deepEqual(
      [view().moves, view().coach.hint.stopped, view().coach.hint.advice.reason.worse],
      [0, 'down', 'down'],
    );
    await context.wait(400);
    await session.move('down');
    assert.deepEqual([view().moves, view().coach.hint], [1, undefined]);
  });

  it('counts a game as helped from its first warning, and no sooner', async () => {
    const { context, session, view, openMoves } = await open();
    context.settings.set('2048.warnBeforeBlunder', true);
    await session.startGame(freshGame({ size: 4, target: 2048 }, 'tea'));
    while (!view().coach.hint) {
      assert.deepEqual([view().isAssisted, view().phase], [false, 'playing']);
      await session.move(openMoves()[view().moves % openMoves().length]);
    }
    assert.equal(view().isAssisted, true);
  });

  it('moves nothing for a key that is pressed while the board shows the better line', async () => {
    const { context, session, view, coach } = await open();
    await session.study(() => gameFromText(AT_STAKE));
    await context.settle();
    await coach((coaching, match) => coaching.stepLine(match.game));
    assert.equal(view().coach.lineMoves, 1);
    await session.move('left');
    assert.deepEqual([view().coach.lineMoves, view().moves], [0, 0]);
    await session.move('left');
    assert.equal(view().moves, 1);
  });

  it('gives its hint and its review again in the other style', async () => {
    const { context, session, page, view, openMoves, coach } = await open();
    await session.move(openMoves()[0]);
    await session.toggleHint();
    await context.settle();
    assert.equal(view().coach.hint.advice.measure, 'chance');
    context.settings.set('2048.coachStyle', 'strongest');
    await coach((coaching, match) => coaching.restyle(match));
    assert.equal(view().coach.hint.advice.measure, 'points');
    await coach((coaching, match) => coaching.review(match));
    context.settings.set('2048.coachStyle', 'corner');
    await coach((coaching, match) => coaching.restyle(match));
    assert.equal(page.last('review').review.measure, 'chance');
  });
});
