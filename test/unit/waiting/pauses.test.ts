import assert from 'node:assert/strict';
import { PauseCoordinator } from '../../../src/host/waiting/pauseCoordinator';
import { PauseReasons } from '../../../src/host/waiting/pauseReasons';
import { Agents } from '../../../src/host/waiting/sources/agents';
import { type Exit, resultOf } from '../../../src/host/waiting/sources/results';
import { BANNER_LOCKOUT_MS } from '../../../src/protocol/common';
import { A_BUILD, FakeContext } from '../../support/fakeContext';

function aGameInView(isPlaying = true) {
  const { clock, waits } = new FakeContext();
  const pauses = new PauseCoordinator(clock, waits, () => isPlaying);
  const agents = new Agents(waits);
  const game = new PauseReasons();
  let staysPaused = false;
  game.events.on('stayPaused', () => (staysPaused = true));
  game.set('hidden', false);
  pauses.add(game);
  pauses.setInView('game', true);
  return {
    ...{ clock, waits, pauses, game, agents },
    staysPaused: () => staysPaused,
    banner: () => pauses.view.notices.map(({ label, outcome }) => `${label} ${outcome}`),
    foot: () => pauses.view.running.map(({ label }) => label),
    runTask(label: string, exit: Exit = { code: 0 }, milliseconds = 5000) {
      waits.start(label, { ...A_BUILD, label });
      clock.tick(milliseconds);
      waits.end(label, resultOf(exit));
    },
    agent(key: string, state, name = 'Claude', folder = 'shop') {
      agents.report(key, { name, folder, destination: A_BUILD.destination }, state);
    },
  };
}

describe('the end of a wait', () => {
  it('pauses the games under a banner, which takes no answer at first', () => {
    const { clock, pauses, game, banner, runTask, staysPaused } = aGameInView();
    runTask('make');
    clock.tick(BANNER_LOCKOUT_MS - 1);
    assert.deepEqual([banner(), game.isPaused, pauses.isLockedOut], [['make passed'], true, true]);
    clock.tick(1);
    assert.ok(!pauses.isLockedOut);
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

  it('keeps the failures among too many endings, the last of them first', () => {
    const { banner, runTask } = aGameInView();
    [1, 0, 2, 0].forEach((code, at) => runTask(`task ${at}`, { code }));
    assert.deepEqual(banner(), ['task 2 failed', 'task 0 failed', 'task 3 passed']);
  });

  it('is news from 5 s on, or sooner to someone who came to the game during it', () => {
    const { waits, pauses, banner, runTask } = aGameInView();
    runTask('ls', { code: 1 }, 4999);
    waits.start('quick', { ...A_BUILD, label: ' make\n  all ' });
    pauses.noteArrival();
    waits.end('quick', { outcome: 'failed' });
    waits.end('quick', { outcome: 'ended' });
    assert.deepEqual(banner(), ['make all failed']);
  });

  const inTerminal = { isInActiveTerminal: true };
  const CASES: [
    string,
    Exit,
    whilePlaying: string | undefined,
    whileWatching: string | undefined,
  ][] = [
    ['0 in another terminal', { code: 0 }, 'passed', 'passed'],
    ['0 where Ctrl+C may have left no trace', { code: 0, ...inTerminal }, 'passed', 'noError'],
    ['0 from a task', { code: 0, mayHideSignal: true }, 'noError', 'noError'],
    ['0 just after Ctrl+C', { code: 0, msSinceInterruption: 900 }, undefined, undefined],
    ['0 long after Ctrl+C', { code: 0, msSinceInterruption: 60_000 }, 'noError', 'noError'],
    ['a crash', { code: 139, ...inTerminal }, 'failed', 'failed'],
    ['an exit from a prompt', { code: 255, msSincePrompt: 50, ...inTerminal }, 'failed', undefined],
    ['no exit code', { code: undefined }, 'ended', undefined],
    ...[130, 3221225786, -1073741510].map(
      (code) => [`${code}`, { code }, undefined, undefined] as never,
    ),
  ];
  for (const [name, exit, ...expected] of CASES) {
    it(`says only what is known of ${name}`, () => {
      const outcomes = [true, false].map((isPlaying) => {
        const { pauses, runTask } = aGameInView(isPlaying);
        runTask('make', exit);
        return pauses.view.notices[0]?.outcome;
      });
      assert.deepEqual(outcomes, expected);
    });
  }

  it("leaves out PowerShell's 1, which stands for any failure", () => {
    const codes = [1, 2].map((code) => resultOf({ code, mayBePowerShell: true }).exitCode);
    assert.deepEqual([...codes, resultOf({ code: 1 }).exitCode], [undefined, 2, 1]);
  });
});

describe('a wait that nobody waits for', () => {
  it('leaves the foot once it is silent, and still gets a banner when it crashes', () => {
    const { clock, waits, foot, banner } = aGameInView();
    waits.start('server', { ...A_BUILD, label: 'uvicorn', isBuildOrTest: false });
    waits.start('watcher', { ...A_BUILD, label: 'tsc', isBuildOrTest: false, isEndless: true });
    waits.start('build', A_BUILD);
    assert.deepEqual(foot(), ['make', 'uvicorn']);
    clock.tick(120_000);
    assert.deepEqual(foot(), ['make']);
    waits.end('server', resultOf({ code: 1 }));
    waits.end('watcher', resultOf({ code: 2 }));
    assert.deepEqual(banner(), ['tsc failed', 'uvicorn failed']);
  });
});

describe('agents', () => {
  it('take the place of the command that started them, and are no wait while idle', () => {
    const { waits, agent, foot, banner } = aGameInView();
    waits.start('terminal', { ...A_BUILD, kind: 'command' });
    agent('terminal', 'stopped');
    assert.deepEqual([foot(), banner()], [[], []]);
  });

  it('are told apart by folder, or else by number, until one exits', () => {
    const { agents, agent, foot } = aGameInView();
    ['shop', 'api', 'shop', 'api'].forEach((folder, at) =>
      agent(`${at}`, 'working', 'Claude', folder),
    );
    assert.deepEqual(foot(), ['Claude 3', 'Claude 2', 'Claude (api)', 'Claude']);
    agent('0', 'gone');
    agents.release('0');
    agent('4', 'working');
    assert.equal(foot()[0], 'Claude');
  });

  it('come first when they need you, the one that asked first before the others', () => {
    const { clock, agent, runTask, foot, banner } = aGameInView();
    ['Claude', 'Codex', 'Gemini'].forEach((name) => agent(name, 'working', name));
    agent('Codex', 'needsYou', 'Codex');
    runTask('make', { code: 1 });
    agent('Claude', 'needsYou');
    clock.tick(3_600_000);
    assert.deepEqual(banner(), ['Codex needsYou', 'Claude needsYou', 'make failed']);
    assert.deepEqual(foot(), ['Codex', 'Claude']);
  });

  it('take their question off the banner when they go on', () => {
    for (const isPlaying of [true, false]) {
      const { clock, agent, banner, game, staysPaused } = aGameInView(isPlaying);
      agent('a', 'working');
      clock.tick(5000);
      agent('a', 'needsYou');
      agent('a', 'stopped');
      assert.deepEqual(banner(), ['Claude needsYou']);
      agent('a', 'working');
      assert.deepEqual([banner(), game.isPaused, staysPaused()], [[], false, !isPlaying]);
    }
  });
});
