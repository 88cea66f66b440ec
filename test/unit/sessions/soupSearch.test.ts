import assert from 'node:assert/strict';
import { LiveWorld } from '../../../src/host/games/life/liveWorld';
import { SavedWorld } from '../../../src/host/games/life/savedWorld';
import { SoupSearch } from '../../../src/host/games/life/search/soupSearch';
import { LifeSession } from '../../../src/host/games/life/session';
import type { SearchView } from '../../../src/protocol/life/search';
import { eventually } from '../../support/eventually';
import { FakeContext } from '../../support/fakeContext';

const SERIES = { seed: 'recess', symmetry: 'C1' } as const;

describe('a session of the soup search', () => {
  const contexts: FakeContext[] = [];
  afterEach(() => contexts.splice(0).forEach((context) => context.close()));

  async function open(context = new FakeContext()) {
    contexts.push(context);
    const world = new LiveWorld(context);
    const store = new SavedWorld(context, world);
    world.pause.set('hidden', false);
    await new LifeSession(world, store).load(() => 'B3/S23');
    const search = new SoupSearch(context, world, store.soupBook);
    const views: SearchView[] = [];
    search.events.on('changed', (view) => views.push(view));
    const shown = () => views.at(-1)!;
    return {
      ...{ context, world, store, search, shown },
      /** A search goes flat out, so the context never settles while it runs. */
      runUntil: (isDone: (view: SearchView) => boolean) =>
        eventually(() => {
          context.clock.tick(250);
          assert.ok(isDone(shown()));
        }, 30_000),
    };
  }

  it('rests under a banner, and goes on when the player resumes', async () => {
    const { context, world, search, shown, runUntil } = await open();
    search.start(SERIES);
    await runUntil(({ tally }) => tally.soups > 0);
    world.pause.set('banner', true);
    await context.settle();
    assert.equal(shown().isRunning, false);

    world.pause.set('banner', false);
    const before = shown().tally.soups;
    await runUntil(({ tally }) => tally.soups > before);
  });

  it('stops when hidden, and goes on in another window with its tally and its finds', async () => {
    const first = await open();
    first.search.start(SERIES);
    await first.runUntil(({ finds }) => finds.length > 0);
    first.world.pause.set('hidden', true);
    await first.context.settle();
    await first.store.saves.flushAfterTurns();

    const second = await open(first.context.anotherWindow());
    second.search.start();
    const { seed, tally, finds } = second.shown();
    assert.deepEqual([seed, tally, finds], ['recess', first.shown().tally, first.shown().finds]);
  });
});
