import assert from 'node:assert/strict';
import { Pacer } from '../../../src/host/base/pacer';
import { A_BUILD, FakeContext } from '../../support/fakeContext';

describe('a paced job', () => {
  /** Gives the time from each step's end to the next one's start. */
  async function restsIn(
    milliseconds: number,
    intervalMs: number,
    stepMsAt: (step: number) => number,
    shareOfACore = 1,
  ) {
    const context = new FakeContext();
    const { clock } = context;
    const rests: number[] = [];
    let endedAt = clock.now();
    const step = async () => {
      rests.push(clock.now() - endedAt);
      await new Promise<void>((resolve) => clock.after(stepMsAt(rests.length), resolve));
      endedAt = clock.now();
    };
    new Pacer(clock, { shareOfACore }, { intervalMs: () => intervalMs, step }).update();
    await context.wait(milliseconds - 1);
    return rests;
  }

  it('keeps its beat whatever a step takes, or goes flat out', async () => {
    assert.equal((await restsIn(1000, 50, () => 30)).length, 20);
    assert.equal((await restsIn(1000, 0, () => 10)).length, 100);
  });

  it('takes its share of a core while work runs', async () => {
    assert.equal((await restsIn(1000, 0, () => 25, 0.25)).length, 10);
  });

  it('spreads the rest that one long step has earned', async () => {
    const rests = await restsIn(40_000, 0, (step) => (step === 10 ? 1000 : 20), 0.25);
    assert.equal(Math.max(...rests), 75);
    assert.equal(Math.round(rests.reduce((sum, rest) => sum + rest) / 1000), 30);
  });
});

describe('making room for work', () => {
  /** Gives the share at each tenth of a second. */
  function sharesOver(
    seconds: number,
    details: object,
    eachTenth?: (context: FakeContext, tenth: number) => void,
  ) {
    const context = new FakeContext();
    context.waits.start('key', { ...A_BUILD, isBuildOrTest: false, ...details });
    return Array.from({ length: 10 * seconds }, (_, tenth) => {
      eachTenth?.(context, tenth);
      context.clock.tick(100);
      return context.courtesy.shareOfACore;
    });
  }
  const print = (awaitsKeys: boolean) => (context: FakeContext) =>
    context.waits.get('key')!.noteOutput(awaitsKeys);
  const after = (seconds: number, shares: number[]) => [...new Set(shares.slice(10 * seconds))];

  it('lasts for all of a build task, and of a command that prints now and then', () => {
    assert.deepEqual(after(0, sharesOver(300, { isBuildOrTest: true })), [0.15]);
    const slower = (context: FakeContext, tenth: number) =>
      tenth % (tenth < 200 ? 20 : 100) === 0 && print(false)(context);
    assert.deepEqual(after(0, sharesOver(300, { kind: 'command' }, slower)), [0.15]);
  });

  it('lasts for silent work that keeps the machine busy, whoever started it', () => {
    for (const kind of ['command', 'agent', 'debug']) {
      assert.deepEqual(
        after(
          3,
          sharesOver(300, { kind }, (context) => (context.busyCores = 3)),
        ),
        [0.15],
      );
    }
  });

  it('ends soon, and with no lurch, for a server that has gone quiet', () => {
    const shares = sharesOver(60, { kind: 'command' });
    assert.deepEqual(after(5, shares), [1]);
    assert.ok(shares.every((share, at) => at === 0 || Math.abs(share - shares[at - 1]) < 0.06));
  });

  it("does not happen for a shell at its prompt, or for an agent's spinner", () => {
    assert.deepEqual(after(0, sharesOver(60, { kind: 'command' }, print(true))), [1]);
    assert.deepEqual(after(0, sharesOver(60, { kind: 'agent' }, print(false))), [1]);
  });
});
