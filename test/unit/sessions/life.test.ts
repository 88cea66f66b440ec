import assert from 'node:assert/strict';
import { FileWorld } from '../../../src/host/games/life/editor/fileWorld';
import { LiveWorld } from '../../../src/host/games/life/liveWorld';
import { LifePresenter } from '../../../src/host/games/life/presenter';
import { SavedWorld } from '../../../src/host/games/life/savedWorld';
import { LifeSession } from '../../../src/host/games/life/session';
import type { WorldStore } from '../../../src/host/games/life/worldStore';
import { A_BUILD, FakeContext, FakePage } from '../../support/fakeContext';
import { GLIDER } from '../../support/life';

const R_PENTOMINO = 'b2o$2o$bo!';
const SCRIPTED = `#C [[ GPS 600 AUTOFIT AUTOSTART ]]\nx = 3, y = 3\n${GLIDER}`;
const CAMERA = { x: '0', y: '0', withinX: 0, withinY: 0, cellSize: 8 };
const VIEWPORT = { x: -8n, y: -8n, scale: 0, columns: 16, rows: 16 };

describe('a session of Life', () => {
  const contexts: FakeContext[] = [];
  afterEach(() => contexts.splice(0).forEach((context) => context.close()));

  async function load(context: FakeContext, storeOf: (world: LiveWorld) => WorldStore) {
    contexts.push(context);
    const world = new LiveWorld(context);
    const session = new LifeSession(world, storeOf(world));
    const page = new FakePage();
    const presenter = new LifePresenter(context, session, page);
    const failures: string[] = [];
    world.events.on('failed', (error) => failures.push((error as Error).message));
    world.pause.set('hidden', false);
    await session.load(() => 'B3/S23:P48,64');
    presenter.showAll();
    return {
      ...{ context, world, session, page, presenter, failures },
      status: () => page.last('status').status,
      start: () => session.setRunning(() => true),
      /** The generation and the population. */
      async standing() {
        await context.settle();
        const { generation, population } = (await world.packed()).summary;
        return [Number(generation), Number(population)];
      },
      async draw(x: number, y: number) {
        await session.edit({ type: 'toggle', cell: { x: String(x), y: String(y) }, state: 1 });
        await session.finishEdit();
      },
    };
  }

  async function open(text?: string, context = new FakeContext()) {
    const life = await load(context, (world) => new SavedWorld(context, world));
    await (text && life.session.open({ kind: 'text', text }));
    return life;
  }

  function openFile(text: string, readOnlyReason?: string) {
    const file = {
      text,
      readOnlyReason,
      known: undefined as string | undefined,
      readIfChanged: async () =>
        file.known === file.text ? undefined : { kind: 'text', text: (file.known = file.text) },
      write: async (rewrite) => void (file.text = file.known = await rewrite(file.text, 'rle')),
    };
    const loaded = load(new FakeContext(), (world) => new FileWorld(world, file));
    return loaded.then((life) => ({ ...life, file }));
  }

  it('runs a methuselah to its end at the speed asked, and goes back to its start', async () => {
    const { context, session, start, standing } = await open(R_PENTOMINO);
    await start();
    await context.wait(1010);
    assert.equal((await standing())[0], 21);
    await session.goTo(1103n);
    assert.deepEqual(await standing(), [1103, 116]);
    await session.stepBack();
    assert.deepEqual(await standing(), [1102, 118]);
    await session.rewind();
    assert.deepEqual(await standing(), [0, 5]);
  });

  it('stands still while there is any reason to pause, and shows which', async () => {
    const { context, world, status, start, standing } = await open(GLIDER);
    await start();
    for (const reason of ['hidden', 'banner', 'window'] as const) {
      await context.settle();
      world.pause.set(reason, true);
      const [before] = await standing();
      await context.wait(5000);
      assert.deepEqual([(await standing())[0], status().isRunning], [before, reason === 'hidden']);
      world.pause.set(reason, false);
      await context.wait(110);
      assert.equal((await standing())[0], before + 3);
    }
    world.pause.set('banner', true);
    world.pause.dismissBanner();
    assert.deepEqual([status().isRunning, world.runner.isBusy], [false, false]);
  });

  it('computes nothing for a still world, until an edit stirs it', async () => {
    const { context, world, start, standing, draw } = await open('2o$2o!');
    await start();
    await context.wait(1000);
    const [before] = await standing();
    await context.wait(10_000);
    assert.deepEqual([(await standing())[0], world.runner.isStill], [before, true]);
    await draw(20, 20);
    await context.wait(100);
    assert.ok((await standing())[0] > before);
  });

  it('adds up steps that come faster than it takes them', async () => {
    const { session, standing } = await open(GLIDER);
    await Promise.all(Array.from({ length: 25 }, () => session.step()));
    assert.deepEqual(await standing(), [25, 5]);
  });

  it('finishes a jump while hidden, and then gives up its worker', async () => {
    const { context, world, session } = await open(GLIDER);
    world.pause.set('hidden', true);
    await session.goTo(2n ** 80n);
    await context.settle();
    assert.deepEqual([world.generation, context.threads.size], [2n ** 80n, 0]);
  });

  it('stops a jump that would never end', async () => {
    const { context, world, session } = await open(
      'x = 0, y = 0, rule = B34/S34:T900,900\n5o$ob3o$2obo$b4o$o2b2o!',
    );
    await session.goTo(2n ** 80n);
    await new Promise<void>((resolve) => world.events.on('advanced', resolve));
    await session.setRunning(() => false);
    await context.settle();
    assert.ok(world.generation > 0n && !world.runner.jump);
  });

  it('comes back whole after a minute of rest has ended its worker', async () => {
    const { context, standing, draw } = await open(GLIDER);
    await context.wait(61_000);
    assert.equal(context.threads.size, 0);
    await draw(50, 50);
    assert.deepEqual(await standing(), [0, 6]);
  });

  it('stops, says so, and comes back from its last packed copy when its worker dies', async () => {
    const { context, status, failures, start, standing } = await open(GLIDER);
    await context.wait(10_000);
    await start();
    await context.wait(200);
    const [saved] = await standing();
    await context.wait(200);
    context.killWorkers();
    await context.wait(200);
    assert.deepEqual([await standing(), status().isRunning], [[saved, 5], false]);
    assert.deepEqual(failures, [
      'Life stopped unexpectedly (out of memory). The world is back from its last save.',
    ]);
  });

  it('undoes and redoes across edits and runs', async () => {
    const { session, standing, draw } = await open(GLIDER);
    await session.goTo(4n);
    await standing();
    await draw(50, 50);
    const seen = [];
    for (const action of ['undo', 'undo', 'redo', 'redo'] as const) {
      await session[action]();
      seen.push(await standing());
    }
    assert.deepEqual(seen, [
      [4, 5],
      [0, 5],
      [4, 5],
      [4, 6],
    ]);
  });

  it('saves an edit within 100 ms, and a running world every five seconds', async () => {
    const first = await open(GLIDER);
    const saved = async () => (await open(undefined, first.context.anotherWindow())).standing();
    await first.draw(50, 50);
    await first.context.wait(100);
    assert.deepEqual(await saved(), [0, 6]);
    await first.start();
    await first.context.wait(12_000);
    assert.ok((await first.standing())[0] - (await saved())[0] <= 5 * 20);
  });

  it('packs a large world seldom while it makes room for a build', async () => {
    const { context, session, world } = await open('x = 0, y = 0\n!');
    const area = { x: '0', y: '0', width: '4096', height: '4096' };
    await session.edit({ type: 'fill', area, density: 0.5, state: 1 });
    await session.finishEdit();
    await context.wait(3000);
    const pack = world.remote.pack.bind(world.remote);
    let packs = 0;
    world.remote.pack = () => (packs++, pack());
    const packsAfterAnEdit = async (x: number, seconds: number) => {
      await session.edit({ type: 'toggle', cell: { x: String(x), y: '-5' }, state: 1 });
      packs = 0;
      await context.wait(1000 * seconds);
      return packs;
    };
    assert.equal(await packsAfterAnEdit(-5, 3), 1);
    context.waits.start('build', A_BUILD);
    assert.deepEqual([await packsAfterAnEdit(-9, 20), await packsAfterAnEdit(-12, 11)], [0, 1]);
  });

  it('keeps one frame in flight, so that a slow page has no backlog', async () => {
    const { context, page, presenter, start } = await open(GLIDER);
    const frames = () =>
      page.sent.flatMap(({ type, status }) => (type === 'frame' ? status.generation : []));
    presenter.setView(VIEWPORT, CAMERA);
    await start();
    await context.wait(1010);
    presenter.noteFrameDrawn();
    await context.settle();
    assert.deepEqual(frames(), ['0', '21']);
  });

  it('clears the cells of a cut only once the clipboard has them', async () => {
    const { session, standing } = await open(GLIDER);
    const area = { x: '-9', y: '-9', width: '18', height: '18' };
    await assert.rejects(session.copy(area, true, () => Promise.reject(new Error('Denied'))));
    assert.deepEqual(await standing(), [0, 5]);
    await session.copy(area, true, async (text) => assert.ok(text!.includes(GLIDER)));
    assert.deepEqual(await standing(), [0, 0]);
  });

  it("takes a pattern's speed and following, and gives the user's back with the next", async () => {
    const { session, page, status } = await open(GLIDER);
    const view = () => [status().speed, page.last('toolState').toolState.isFollowing];
    await session.setSpeed(5);
    await session.open({ kind: 'text', text: SCRIPTED });
    assert.deepEqual(view(), [600, true]);
    await session.open({ kind: 'text', text: GLIDER });
    assert.deepEqual(view(), [5, false]);
  });

  it("takes a file's speed and following, but does not start it", async () => {
    const { page, status } = await openFile(SCRIPTED);
    const { speed, isRunning } = status();
    assert.deepEqual(
      [speed, isRunning, page.last('toolState').toolState.isFollowing],
      [600, false, true],
    );
  });

  it('writes an edit to its file, but none after a run until that generation is written', async () => {
    const { file, page, session, status, standing, draw } = await openFile('x = 3, y = 1\n3o!\n');
    await session.step();
    await standing();
    await draw(50, 50);
    assert.deepEqual([file.text, status().lock.cause], ['x = 3, y = 1\n3o!\n', 'hasRun']);
    assert.ok(page.last('locked'));
    await session.writeGeneration();
    assert.match(file.text, /\no\$o\$o!/);
    await draw(50, 50);
    assert.deepEqual([await standing(), /\d\dbo!/.test(file.text)], [[1, 4], true]);
  });

  it('changes no file that is read-only or cannot be read, and reads it once it is mended', async () => {
    const locked = await openFile(GLIDER, 'Locked.');
    const broken = await openFile('x = 1, y = 1, rule = Zebra\no!');
    for (const { file, draw } of [locked, broken]) {
      const before = file.text;
      await draw(50, 50);
      assert.equal(file.text, before);
    }
    assert.deepEqual(locked.status().lock, { cause: 'readOnly', reason: 'Locked.' });
    broken.file.text = '7o!';
    await broken.session.load(assert.fail);
    assert.deepEqual(await broken.standing(), [0, 7]);
  });
});
