import assert from 'node:assert/strict';
import { startDescent } from '../../../src/games/rogue/descent/run';
import { outcomeOf } from '../../../src/games/rogue/events';
import { offeredIn } from '../../../src/games/rogue/ruleSets';
import { freshRun } from '../../../src/host/games/rogue/newRun';
import { RoguePresenter } from '../../../src/host/games/rogue/presenter';
import { recordRun } from '../../../src/host/games/rogue/runHistory';
import { RECORDS } from '../../../src/host/games/rogue/save';
import { RogueSession } from '../../../src/host/games/rogue/session';
import { KEY_LOCKOUT_MS } from '../../../src/protocol/rogue/panel';
import { FakeContext, FakePage } from '../../support/fakeContext';
import { advisor, atRandom, type Player, playOut, sturdy } from '../../support/roguePlayers';

const TODAY = Promise.resolve('2026-12-30');

describe('a session of Descent', () => {
  let context: FakeContext;
  let session: RogueSession;
  let presenter: RoguePresenter;
  let page: FakePage;
  const view = () => page.last('view').view;
  const start = (seed: number, hero = 'knight', level = 1) =>
    session.startRun({ mode: 'descent', hero, level, seed: String(seed) });

  async function play(player: Player, choices = Infinity) {
    for (let made = 0; made < choices && !outcomeOf(view().run); made++) {
      await context.wait(KEY_LOCKOUT_MS);
      const choice = player(view().run);
      await (choice === 'finish'
        ? session.pick(choice)
        : session.pressKey(offeredIn(view().run).indexOf(choice) + 1));
    }
  }

  beforeEach(() => {
    context = new FakeContext();
    session = new RogueSession(context);
    page = new FakePage();
    presenter = new RoguePresenter(context, session, page);
    session.pause.set('hidden', false);
  });
  afterEach(() => context.close());

  it("is a new player's second choice, and nothing starts before they choose", async () => {
    await session.playOrdinary();
    await session.pressKey(3);
    presenter.showRun();
    assert.deepEqual([session.playing, page.last('welcome')], [undefined, { type: 'welcome' }]);
    await session.pressKey(2);
    assert.deepEqual([view().run.mode, view().isLearning], ['descent', true]);
    await session.startRun();
    assert.equal(view().run.mode, 'descent');
  });

  it("opens heroes and levels by a win, and leaves Classic's as they were", async () => {
    let seed = 1;
    while (outcomeOf(playOut(startDescent(seed), advisor).at(-1)!) !== 'won') {
      seed++;
    }
    await start(seed, 'monk', 2);
    assert.deepEqual([view().run.heroKind, view().run.level], ['knight', 1]);
    await play(advisor);
    assert.deepEqual([view().unlocked, view().isLearning], [['monk', 'alchemist'], false]);
    const { form, runHistory } = await presenter.dialog('newRun');
    assert.deepEqual(
      [
        form.open.descent.highestLevel,
        form.open.descent.heroes.length,
        form.open.classic.highestLevel,
      ],
      [2, 5, 1],
    );
    assert.deepEqual(
      runHistory.finds.toSorted(),
      [...view().run.found, ...view().run.events].sort(),
    );

    await start(seed, 'alchemist', 2);
    assert.deepEqual(view().run, startDescent(seed, 'alchemist', 2));
    await session.startIn('classic');
    assert.deepEqual(
      [view().run.mode, view().run.heroKind, view().run.level],
      ['classic', 'knight', 1],
    );
  });

  it("keeps the day's two daily runs and the ordinary run apart, and counts the day once", async () => {
    const days = new Set();
    session.saves.events.on('dailyPlayed', (day) => days.add(day));
    const ways = [
      () => session.playOrdinary(),
      () => session.playDaily(TODAY, 'classic'),
      () => session.playDaily(TODAY, 'descent'),
    ];
    await start(7);
    const left = [];
    for (const resume of ways) {
      await resume();
      await play(advisor, 3);
      left.push(JSON.stringify(view().run));
    }
    for (const [index, resume] of ways.entries()) {
      await resume();
      assert.deepEqual(JSON.parse(JSON.stringify(view().run)), JSON.parse(left[index]));
    }
    assert.deepEqual([...days], ['2026-12-30']);
    await play(atRandom(1));
    assert.match(view().shareText, /^Recess Descent, daily run 2026-12-30\n/);
  });

  it('keeps a full history and a late run within two thirds of the room in globalState', () => {
    const runs = playOut(
      sturdy({ ...startDescent(1), item: { weapon: 'axe', stat: 'damage', amount: 40 } }),
      atRandom(1),
    );
    for (let at = 0; at < RECORDS.resultsKept; at++) {
      const saved = freshRun({ mode: 'descent', hero: 'knight', level: 1, seed: '' });
      recordRun(session.records, {
        ...saved,
        run: runs.at(-1)!,
        end: { at: context.clock.now() + at, installation: 'abcdef123456' },
      });
    }
    const results = JSON.stringify(session.records.recent('descent', false));
    assert.ok(results.length + JSON.stringify(runs.at(-2)).length < 66_000);
  });
});
