import assert from 'node:assert/strict';
import { openChoices } from '../../../src/games/rogue/classic/run';
import { outcomeOf } from '../../../src/games/rogue/events';
import { advisor, atRandom, type Player } from '../../support/roguePlayers';
import { Computer } from '../../support/simulation/computer';
import { exportAll, importAll, playRogue, viewRogue } from '../../support/simulation/players';
import type { SimulatedWindow } from '../../support/simulation/window';

const guarding: Player = (run) => (run.scene.kind === 'fight' ? 'guard' : openChoices(run).at(-1)!);

describe('playing the roguelike', () => {
  let computer: Computer;
  let window: SimulatedWindow;
  const view = () => viewRogue(window);

  async function dailyElsewhere() {
    const other = await new Computer(2).openWindow();
    await other.open('rogue.daily');
    return other;
  }

  beforeEach(async () => {
    computer = new Computer();
    window = await computer.openWindow();
    await window.open('rogue.newRun');
  });

  it('resumes the ordinary run and the daily one each by its own command', async () => {
    await playRogue(window, advisor, 2);
    const ordinary = view().run;
    await window.open('rogue.daily');
    await playRogue(window, advisor, 3);
    const daily = view().run;
    await window.open('rogue.play');
    assert.deepEqual(view().run, ordinary);
    assert.match((await window.savedGames()).join('\n'), /^Daily run of 2026-12-30[^\n]*$/);
    await window.open('rogue.daily');
    assert.deepEqual(view().run, daily);
    assert.match((await window.savedGames()).join('\n'), /^Roguelike[^\n]*$/);
  });

  it('shows the result of a finished daily run, and offers its seed again', async () => {
    await window.open('rogue.daily');
    await playRogue(window, atRandom(1));
    const { run, shareText } = view();
    assert.match(shareText, /daily run 2026-12-30\n.*fell to the/);
    await window.open('rogue.play');
    await window.open('rogue.daily');
    assert.deepEqual([view().run, view().shareText], [run, shareText]);
    await computer.wait(1100);
    await window.run('rogue.choose3');
    assert.deepEqual(
      [view().origin, view().run.choicesMade],
      [{ kind: 'seed', text: '2026-12-30' }, 0],
    );
  });

  it('tells the result of a daily run of which only the history has come', async () => {
    const other = await dailyElsewhere();
    await playRogue(other, atRandom(1));
    await other.computer.wait(500);
    computer.globalState.set('save.runs', other.computer.globalState.get('save.runs')!);
    window = await window.reload();
    await window.open('rogue.daily');
    assert.match(window.said.at(-1)!, /daily run 2026-12-30 · .*fell to the/);
    assert.equal(view().origin.kind, 'random');
  });

  it('keeps both lines of a daily run that was played on two machines, and both endings', async () => {
    await window.open('rogue.daily');
    await playRogue(window, advisor, Infinity, () => view().run.stage < 2);
    const further = view().run;
    const other = await dailyElsewhere();
    await playRogue(other, guarding, further.choicesMade + 1);
    const longer = viewRogue(other).run;
    assert.deepEqual([longer.stage, outcomeOf(longer)], [1, undefined]);

    assert.match(await importAll(window, await exportAll(other)), /imported: 1/);
    assert.deepEqual(view().run, further);
    await playRogue(window, atRandom(1));
    await window.load('Daily run.*stage 1');
    assert.deepEqual(view().run, longer);
    await playRogue(window, atRandom(1));
    await window.run('rogue.showHistory');
    assert.equal(window.lastTo('rogue', 'dialog').runHistory.finishedRuns.length, 2);
  });

  it('stays on the last screen for as long as a key is tapped', async () => {
    await playRogue(window, atRandom(1));
    const { id } = view();
    for (let tap = 0; tap < 20; tap++) {
      await computer.wait(tap % 2 ? 150 : 700);
      await window.run('rogue.choose1');
    }
    assert.equal(view().id, id);
    await computer.wait(1100);
    await window.run('rogue.choose1');
    assert.notEqual(view().id, id);
  });
});
