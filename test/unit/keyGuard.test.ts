import assert from 'node:assert/strict';
import { KeyGuard } from '../../src/host/focus/keyGuard';
import { FakeContext } from '../support/fakeContext';

describe('the key guard', () => {
  let context: FakeContext;
  let guard: KeyGuard;
  let guarded: string;
  let window: Promise<void>;

  beforeEach(() => {
    context = new FakeContext();
    guarded = '';
    window = Promise.resolve();
    guard = new KeyGuard(context.clock, (_, value) => ((guarded = value), window));
  });

  async function lastsFor() {
    let milliseconds = 0;
    await context.settle();
    for (; guarded !== '' && milliseconds < 5000; milliseconds += 50) {
      await context.wait(50);
    }
    return milliseconds;
  }

  it('lasts from a game key until the keys have rested, for longer after slower keys', async () => {
    const rests = [];
    for (const gapMs of [100, 250, 500, 5000]) {
      guard.noteKey('2048');
      await context.wait(gapMs);
      guard.noteKey('2048');
      assert.equal(guarded, '2048');
      rests.push(await lastsFor());
    }
    assert.deepEqual(rests, [400, 500, 700, 400]);
  });

  it('takes no stall of the window for a rest', async () => {
    guard.noteKey('2048');
    window = new Promise((resolve) => context.clock.after(3000, resolve));
    assert.equal(await lastsFor(), 3200);
  });

  it('goes on for as long as keys are swallowed, also one that comes as it ends', async () => {
    guard.noteKey('rogue');
    for (const gapMs of [300, 300, 300, 601]) {
      await context.wait(gapMs);
      guard.noteKey();
      assert.equal(guarded, 'rogue');
    }
  });

  it('stays down once the user has turned elsewhere, whatever is swallowed late', () => {
    guard.noteKey('2048');
    guard.end();
    guard.noteKey();
    assert.equal(guarded, '');
  });

  it('is taken down with Recess, and leaves the context key alone from then on', async () => {
    guard.noteKey('2048');
    guard.dispose();
    assert.equal(guarded, '');
    guarded = 'life';
    await context.wait(1000);
    assert.equal(guarded, 'life');
  });

  it('does not stay up for a game that never appears', async () => {
    guard.holdDuring(new Promise(() => {}));
    assert.equal(await lastsFor(), 3000);
  });

  it('is up for every game while one is opening, and after that only for keys that are being pressed', async () => {
    for (const presses of [false, true]) {
      guard.holdDuring(new Promise<void>((resolve) => context.clock.after(2000, resolve)));
      await context.wait(1900);
      assert.equal(guarded, 'any');
      if (presses) {
        guard.noteKey();
      }
      assert.equal(await lastsFor(), presses ? 400 : 100);
    }
  });
});
