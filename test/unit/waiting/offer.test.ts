import assert from 'node:assert/strict';
import { openWhenLong } from '../../../src/host/waiting/autoOpen';
import { Durations } from '../../../src/host/waiting/durations';
import { offerFor } from '../../../src/host/waiting/offer';
import type { Result } from '../../../src/host/waiting/wait';
import { A_BUILD, FakeContext } from '../../support/fakeContext';

function aWorkspace() {
  const { clock, waits, t } = new FakeContext();
  const stored = new Map<string, unknown>();
  const memory = {
    get: (key: string) => stored.get(key),
    update: async (key: string, value) => void stored.set(key, value),
  };
  // Each use reads what the last one stored.
  waits.events.on('started', (wait) => new Durations(memory).inform(wait));
  waits.events.on('stopped', (notice) => new Durations(memory).learn(notice));
  const start = (label: string, details = {}) =>
    waits.start('key', {
      ...A_BUILD,
      kind: 'command',
      isBuildOrTest: false,
      label,
      identity: label,
      ...details,
    });
  return {
    ...{ clock, waits, stored, start },
    run(label: string, seconds: number, result: Result = { outcome: 'passed' }) {
      start(label);
      clock.tick(1000 * seconds);
      waits.end('key', result);
    },
    offerAfter(seconds: number, isGameInView = false) {
      clock.tick(1000 * seconds);
      return offerFor(waits.listed, clock.now(), isGameInView, t)?.text;
    },
  };
}

describe('the offer of a game', () => {
  it('comes after 5 s, and not while a game is in view', () => {
    const { start, offerAfter } = aWorkspace();
    start('docker compose up --exit-code-from tests');
    assert.deepEqual(
      [offerAfter(4), offerAfter(1), offerAfter(0, true)],
      [undefined, 'docker compose up --exit-code-f…: play?', undefined],
    );
  });

  it('gives the time left by the median of the last runs that passed, and stores no command line', () => {
    const { run, start, offerAfter, stored } = aWorkspace();
    run('npm test', 9, { outcome: 'failed' });
    [100, 600, 102].forEach((seconds) => run('npm test', seconds));
    run('npm test', 4, { outcome: 'failed' });
    run('npm test', 500, { outcome: 'ended', byHand: 'surely' });
    start('npm test');
    assert.deepEqual(
      [1, 1, 92, 9].map((seconds) => offerAfter(seconds)),
      [
        undefined,
        'npm test, about 1:40 left: play?',
        'npm test, about 0:10 left: play?',
        'npm test: play?',
      ],
    );
    assert.doesNotMatch(JSON.stringify([...stored.values()]), /npm|test/);
  });

  it('is not made for what is known to be short, or to be a server', () => {
    const { run, start, offerAfter } = aWorkspace();
    run('lint', 7);
    start('lint');
    assert.equal(offerAfter(6), undefined);
    run('serve', 900, { outcome: 'ended', byHand: 'surely' });
    run('serve', 300, { outcome: 'failed' });
    start('serve');
    assert.equal(offerAfter(10), undefined);
  });

  it('gives way to whatever needs you, also while a game is in view', () => {
    const { waits, start, offerAfter } = aWorkspace();
    start('Gemini', { kind: 'agent', identity: undefined });
    assert.equal(offerAfter(5), 'Gemini is working: play?');
    waits.ask('key');
    assert.equal(offerAfter(300, true), 'Gemini needs you');
  });

  it('remembers 200 commands, and survives a damaged memory', () => {
    const { run, stored } = aWorkspace();
    stored.set('durations', [{ digest: 'x' }]);
    for (let index = 0; index < 230; index++) {
      run(`job ${index}`, 10);
    }
    assert.equal((stored.get('durations') as unknown[]).length, 200);
  });
});

describe('opening a game by itself', () => {
  function secondsOfOpening(settings: object, details: object, typesUntil = 0, lasts = 60) {
    const { clock, waits, start } = aWorkspace();
    const startedAt = clock.now();
    const seconds = () => (clock.now() - startedAt) / 1000;
    const opened: number[] = [];
    start('job', details);
    openWhenLong(clock, waits, waits.get('key')!, {
      setting: (name) => settings[name],
      mayBeTyping: () => seconds() < typesUntil,
      open: () => opened.push(seconds()),
    });
    clock.tick(1000 * lasts);
    waits.forget('key');
    clock.tick(100_000);
    return opened;
  }

  it('is off by default, and happens once, for any wait, when the typing has stopped', () => {
    const settings = { openAfterWaitSeconds: 10 };
    assert.deepEqual(secondsOfOpening({}, { isBuildOrTest: true }), []);
    assert.deepEqual(secondsOfOpening(settings, { kind: 'agent' }), [10]);
    assert.deepEqual(secondsOfOpening(settings, {}, 25), [25]);
    assert.deepEqual(secondsOfOpening(settings, {}, 25, 20), []);
  });

  it('goes by `openAfterTaskSeconds` for build and test tasks alone', () => {
    const settings = { openAfterTaskSeconds: 3 };
    assert.deepEqual(
      [true, false].map((isBuildOrTest) => secondsOfOpening(settings, { isBuildOrTest })),
      [[3], []],
    );
  });
});
