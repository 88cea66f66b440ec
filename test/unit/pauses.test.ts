import assert from 'node:assert/strict';
import { Pacer } from '../../src/host/base/pacer';
import { PauseCoordinator } from '../../src/host/waiting/pauseCoordinator';
import { PauseReasons } from '../../src/host/waiting/pauseReasons';
import { BANNER_LOCKOUT_MS } from '../../src/protocol/common';
import { FakeContext } from '../support/fakeContext';

function aGameInView() {
  const { clock, waits } = new FakeContext();
  const pauses = new PauseCoordinator(clock, waits);
  const game = new PauseReasons();
  let staysPaused = false;
  game.events.on('stayPaused', () => (staysPaused = true));
  game.set('hidden', false);
  pauses.add(game);
  pauses.setInView('game', true);
  return {
    ...{ clock, pauses, game },
    staysPaused: () => staysPaused,
    banner: () => pauses.view.endings.map(({ label }) => label),
    runTask(label: string, exitCode = 0) {
      waits.start(game, { label, isBuildOrTest: true, showTerminal() {} });
      clock.tick(5000);
      waits.end(game, exitCode);
    },
  };
}

describe('the end of a wait', () => {
  it('pauses the games under a banner, which takes no answer at first', () => {
    const { clock, pauses, game, banner, runTask, staysPaused } = aGameInView();
    runTask('make');
    clock.tick(BANNER_LOCKOUT_MS - 1);
    assert.deepEqual([banner(), game.isPaused, pauses.acceptsAnswer], [['make'], true, false]);
    clock.tick(1);
    assert.ok(pauses.acceptsAnswer);
    pauses.resume();
    assert.deepEqual([banner(), game.isPaused, staysPaused()], [[], false, false]);
  });

  it('leaves a game paused that the window has paused too, in either order', () => {
    const { pauses, game, runTask } = aGameInView();
    const ends = [() => pauses.resume(), () => pauses.setWindowAway(false)];
    for (const order of [ends, ends.toReversed()]) {
      pauses.setWindowAway(true);
      runTask('make');
      assert.deepEqual(
        order.map((end) => (end(), game.isPaused)),
        [true, false],
      );
    }
  });

  it('shows no banner unless a game is in view, and drops it with the last one', () => {
    const { pauses, banner, runTask, staysPaused } = aGameInView();
    runTask('make');
    pauses.setInView('game', false);
    runTask('again');
    assert.deepEqual([banner(), staysPaused()], [[], true]);
  });

  it('keeps the failures among too many endings, and leads to the last of them', () => {
    const { pauses, banner, runTask } = aGameInView();
    [1, 0, 2, 0].forEach((exitCode, at) => runTask(`task ${at}`, exitCode));
    assert.deepEqual([banner(), pauses.mostUrgent!.exitCode], [['task 0', 'task 2', 'task 3'], 2]);
  });
});

describe('a paced job', () => {
  async function stepsInASecond(intervalMs: number, stepMs: number, isAnyRunning: boolean) {
    const context = new FakeContext();
    let steps = 0;
    const step = () =>
      new Promise<void>((resolve) => (steps++, context.clock.after(stepMs, resolve)));
    new Pacer(context.clock, { isAnyRunning }, { intervalMs: () => intervalMs, step }).update();
    await context.wait(999);
    return steps;
  }

  it('keeps its beat whatever a step takes, or goes flat out', async () => {
    assert.deepEqual(
      [await stepsInASecond(50, 30, false), await stepsInASecond(0, 10, false)],
      [20, 100],
    );
  });

  it('takes 15% of a core while work runs', async () => {
    assert.equal(await stepsInASecond(0, 15, true), 10);
  });
});
