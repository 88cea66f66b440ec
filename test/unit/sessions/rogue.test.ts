import assert from 'node:assert/strict';
import { choose, offeredChoices, startRun } from '../../../src/games/rogue/classic/run';
import { outcomeOf } from '../../../src/games/rogue/events';
import { RoguePresenter } from '../../../src/host/games/rogue/presenter';
import { RogueSession } from '../../../src/host/games/rogue/session';
import { END_LOCKOUT_MS, KEY_LOCKOUT_MS } from '../../../src/protocol/rogue/panel';
import { FakeContext, FakePage } from '../../support/fakeContext';
import { advisor, playOut } from '../../support/roguePlayers';

describe('a session of the roguelike', () => {
  const contexts: FakeContext[] = [];
  afterEach(() => contexts.splice(0).forEach((context) => context.close()));

  async function open(context = new FakeContext(), seed?: string) {
    contexts.push(context);
    const session = new RogueSession(context);
    const page = new FakePage();
    const presenter = new RoguePresenter(context, session, page);
    const nextSteps: string[] = [];
    session.events.on('nextStepChosen', (step) => nextSteps.push(step));
    session.pause.set('hidden', false);
    await (seed
      ? session.startRun({ mode: 'classic', hero: 'knight', level: 1, seed })
      : session.saves.catchUp());
    const view = () => page.last('view').view;
    /** Gives the number of choices. */
    async function playToEnd() {
      let choices = 0;
      for (; !outcomeOf(view().run); choices++) {
        await context.wait(KEY_LOCKOUT_MS);
        await session.pressKey(offeredChoices(view().run).indexOf(advisor(view().run)) + 1);
      }
      return choices;
    }
    return { context, session, presenter, nextSteps, view, playToEnd };
  }

  it('plays whole runs by key as the rules do, and records each once', async () => {
    const { session, presenter, view, playToEnd } = await open();
    const outcomes = [];
    for (const seed of [1, 2, 3, 4]) {
      await session.startRun({ mode: 'classic', hero: 'knight', level: 1, seed: String(seed) });
      const choices = await playToEnd();
      assert.deepEqual(view().run, playOut(startRun(seed), advisor).at(-1));
      assert.equal(session.playing!.playedMs, (choices - 1) * KEY_LOCKOUT_MS);
      outcomes.unshift(outcomeOf(view().run) === 'won');
    }
    const { runHistory } = await presenter.dialog('history');
    assert.deepEqual(
      runHistory.finishedRuns.map(({ hasWon }) => hasWon),
      outcomes,
    );
    assert.equal(view().highestOpenLevel, 2);
  });

  it('ignores a key, but not a click, just after the kind of choice has changed', async () => {
    const { context, session, view } = await open(undefined, '1');
    await session.pressKey(1);
    await context.wait(KEY_LOCKOUT_MS - 1);
    await session.pressKey(1);
    assert.equal(view().run.choicesMade, 1);
    await session.pick('guard');
    await context.wait(1);
    await session.pressKey(3);
    assert.equal(view().run.choicesMade, 3);
  });

  it('takes no key on the last screen until the keys have rested', async () => {
    const { context, session, nextSteps, playToEnd } = await open(undefined, '1');
    await playToEnd();
    for (let tap = 0; tap < 5; tap++) {
      await context.wait(END_LOCKOUT_MS - 1);
      await session.pressKey(1);
    }
    await context.wait(END_LOCKOUT_MS);
    await session.pressKey(4);
    assert.deepEqual(nextSteps, ['copyResult']);
  });

  it('asks a worker for advice, marks the run, and forgets the advice on the next choice', async () => {
    const { context, session, view } = await open(undefined, '1');
    await session.toggleAdvice();
    assert.deepEqual([view().advice.choice, context.threads.size], [advisor(view().run), 1]);
    await session.pick('left');
    assert.deepEqual([view().advice, session.playing!.isAdvised], [undefined, true]);
    session.pause.set('hidden', true);
    await context.settle();
    assert.equal(context.threads.size, 0);
  });

  it('says so when the advisor dies, and starts another', async () => {
    const { context, session, view } = await open(undefined, '1');
    await session.toggleAdvice();
    await session.pick('left');
    context.killWorkers();
    await assert.rejects(session.toggleAdvice(), /advisor stopped unexpectedly \(out of memory\)/);
    await session.toggleAdvice();
    assert.equal(view().advice.choice, advisor(view().run));
  });

  it("follows another window's play, and drops a choice that was made blind", async () => {
    const first = await open(undefined, '1');
    await first.context.wait(100);
    const second = await open(first.context.anotherWindow());
    await second.session.pick('left');
    await second.context.wait(100);
    await first.session.pick('attack');
    assert.deepEqual(first.view().run, JSON.parse(JSON.stringify(choose(startRun(1), 'left'))));
  });

  it('gives one daily run a day, and then its result and a plain run on its seed', async () => {
    const { session, view, playToEnd } = await open();
    const playDaily = () => session.playDaily(Promise.resolve('2026-12-30'), 'classic');
    await playDaily();
    const start = view().run;
    await playToEnd();
    await session.retryDaily();
    assert.deepEqual([view().origin.kind, view().run], ['seed', start]);
    await playDaily();
    assert.match(view().shareText, /^Recess roguelike, daily run 2026-12-30\n/);
  });

  it('starts no level that is not open', async () => {
    const { session, view } = await open();
    await session.startRun({ mode: 'classic', hero: 'duelist', level: 3, seed: '' });
    assert.deepEqual([view().run.heroKind, view().run.level], ['duelist', 1]);
  });
});
