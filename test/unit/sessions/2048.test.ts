import assert from 'node:assert/strict';
import { move, newGame } from '../../../src/games/2048/game';
import { DIRECTIONS } from '../../../src/games/2048/slide';
import { seedFromText } from '../../../src/games/random';
import { freshGame, gameFromText } from '../../../src/host/games/2048/newGame';
import type { Session2048 } from '../../../src/host/games/2048/session';
import { A_BUILD } from '../../support/fakeContext';
import { sessions2048 } from '../../support/session2048';

const SMALL = { size: 3, target: 32 };

describe('a session of 2048', () => {
  const open = sessions2048();

  it('plays a whole game as the rules do, past the win, with its time and records', async () => {
    const { context, session, presenter, view } = await open();
    await session.startGame(freshGame(SMALL, 'tea'));
    let expected = newGame(SMALL, seedFromText('tea'));
    let winAt: number | undefined;
    while (view().phase !== 'over') {
      if (view().phase === 'won') {
        winAt = expected.moves;
        await session.continue();
        expected = { ...expected, goingOn: true };
      }
      const direction = DIRECTIONS.find((each) => move(expected, each))!;
      expected = move(expected, direction)!.game;
      await session.move(direction);
      assert.deepEqual([view().board, view().score], [expected.board, expected.score]);
      await context.wait(1000);
    }
    const { own } = presenter.dialog('records').records.find(({ size }) => size === 3);
    assert.deepEqual([own.games, own.wins, own.score], [1, 1, expected.score]);
    // The clock starts with the first move.
    assert.deepEqual(own.winMsByTarget, { 32: 1000 * (winAt! - 1) });

    await session.continue();
    assert.deepEqual([view().moves, view().size, view().best], [0, 3, expected.score]);
  });

  it('applies keys in order when none waits for the one before', async () => {
    const { session, view } = await open();
    await session.startGame(freshGame({ size: 5, target: 2048 }, 'tea'));
    const directions = Array.from({ length: 100 }, (_, at) => DIRECTIONS[at % 4]);
    await Promise.all(directions.map((direction) => session.move(direction)));
    const start = newGame({ size: 5, target: 2048 }, seedFromText('tea'));
    const end = directions.reduce((game, direction) => move(game, direction)?.game ?? game, start);
    assert.deepEqual(view().board, end.board);
  });

  it('is on disk 100 ms after a move', async () => {
    const first = await open();
    await first.moveSomehow();
    await first.context.wait(100);
    const second = await open(first.context.anotherWindow());
    assert.deepEqual([second.view().moves, second.view().board], [1, first.view().board]);
  });

  it('stops its clock while paused, and after half a minute of thought', async () => {
    const { context, session, view, moveSomehow } = await open();
    await moveSomehow();
    await context.wait(2000);
    session.pause.set('window', true);
    await context.wait(60_000);
    session.pause.set('window', false);
    await moveSomehow();
    await context.wait(3_600_000);
    await moveSomehow();
    assert.equal(view().clock.elapsedMs, 32_000);
  });

  it('plays a whole game by itself at its pace, and counts it as helped', async () => {
    const { context, session, view } = await open();
    await session.startGame(freshGame(SMALL, 'tea'));
    await session.togglePlayback();
    await context.wait(2100);
    assert.equal(view().moves, 9);
    await session.changeView(({ playback }) => playback.setPace(500));
    await context.wait(5000);
    assert.deepEqual(
      [view().phase, view().coach.isMoving, view().isAssisted],
      ['over', false, true],
    );
  });

  it('holds autoplay while there is any reason to pause, and goes on when the last has gone', async () => {
    const { context, session, view } = await open();
    await session.togglePlayback();
    await context.wait(100);
    session.pause.set('banner', true);
    session.pause.set('window', true);
    session.pause.set('banner', false);
    await context.wait(5000);
    assert.deepEqual([view().moves, view().coach.isMoving], [1, false]);
    session.pause.set('window', false);
    await context.wait(100);
    assert.deepEqual([view().moves, view().coach.isMoving], [2, true]);
  });

  for (const [cause, stop] of Object.entries<(session: Session2048) => unknown>({
    'a move key': (session) => session.move('left'),
    'a banner that is dismissed': ({ pause }) => (pause.set('banner', true), pause.dismissBanner()),
    'being hidden': ({ pause }) => (pause.set('hidden', true), pause.set('hidden', false)),
  })) {
    it(`ends autoplay for good on ${cause}`, async () => {
      const { context, session, view } = await open();
      await session.togglePlayback();
      await context.wait(600);
      await stop(session);
      await context.settle();
      const { moves } = view();
      await context.wait(5000);
      assert.deepEqual([view().moves, view().coach.isMoving], [moves, false]);
    });
  }

  it('draws fast autoplay seldom while work runs', async () => {
    const { context, session, page, view } = await open();
    context.waits.start({}, A_BUILD);
    await session.changeView(({ playback }) => playback.setPace(100));
    await session.togglePlayback();
    page.sent.length = 0;
    await context.wait(1000);
    assert.ok(view().moves > 80);
    assert.equal(page.sent.filter(({ type }) => type === 'view').length, 4);
  });

  it('ends its worker after a minute of rest, or when hidden, and survives its death', async () => {
    const { context, session, view, failures } = await open();
    const hint = async () => {
      await session.toggleHint();
      await context.settle();
      return view().coach.hint?.advice.best;
    };
    assert.ok(await hint());
    await context.wait(59_999);
    assert.equal(context.threads.size, 1);
    await context.wait(1);
    assert.equal(context.threads.size, 0);

    assert.deepEqual([await hint(), Boolean(await hint())], [undefined, true]);
    context.killWorkers();
    assert.deepEqual([await hint(), await hint()], [undefined, undefined]);
    assert.deepEqual(failures, [
      'The coach stopped unexpectedly (out of memory). Your game is unchanged.',
    ]);
    assert.ok(await hint());
    session.pause.set('hidden', true);
    await context.settle();
    assert.equal(context.threads.size, 0);
  });

  it('replays and reviews a game without changing it, and plays on from a position', async () => {
    const { context, session, page, view } = await open();
    await session.study(() => gameFromText('Size: 4\nSeed: tea\nleft\ndown\nright\nup'));
    assert.deepEqual([view().moves, view().coach.replay.last], [0, 4]);
    await session.togglePlayback();
    await context.wait(1000);
    assert.deepEqual([view().moves, view().coach.isMoving], [4, false]);
    await session.changeView((coaching, match) => coaching.review(match));
    await context.settle();
    assert.deepEqual([page.last('review').review.reviewed, session.match!.game.moves], [4, 4]);
    await session.changeView((coaching) => coaching.seek(3));
    await session.move('left');
    await session.continue();
    assert.deepEqual(
      [session.match!.game.moves, view().coach.replay, view().canRedo],
      [2, undefined, true],
    );
  });

  it('goes between the daily game and the ordinary one, each as it was left', async () => {
    const { session, view, moveSomehow } = await open();
    await moveSomehow();
    await session.playDaily(Promise.resolve('2026-12-30'));
    await moveSomehow();
    await moveSomehow();
    await session.playOrdinary();
    assert.deepEqual([view().origin.kind, view().moves], ['random', 1]);
    await session.playDaily(Promise.resolve('2026-12-30'));
    assert.deepEqual([view().origin.text, view().moves], ['2026-12-30', 2]);
  });

  it('takes a changed setting for the next game, and explains a bad one', async () => {
    const { context, session, view, failures } = await open();
    context.settings.set('2048.size', 5);
    await session.playOrdinary();
    context.settings.set('2048.size', 12);
    await session.playOrdinary();
    assert.equal(view().size, 5);
    assert.match(String(failures), /recess\.2048\.size.* from 3 to 9, not 12\.$/);
    for (const argument of ['big', { sise: 4 }, { size: 3, target: 4096 }]) {
      assert.throws(() => session.setups.fromArgument(argument), /takes an argument|not 4096/);
    }
  });
});
