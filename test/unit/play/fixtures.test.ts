import { globSync } from 'glob';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from '../../../scripts/project';
import { formatRule } from '../../../src/games/life/rules/rule';
import { Computer } from '../../support/simulation/computer';
import {
  exportOfLife,
  importAll,
  records2048,
  statusOfLife,
  view2048,
  viewRogue,
} from '../../support/simulation/players';

const FOLDER = inProject('test/fixtures/saves');

async function windowWithFolder(name: string) {
  const computer = new Computer();
  for (const file of globSync('*/*', { cwd: `${FOLDER}/${name}`, posix: true })) {
    const bytes = readFileSync(`${FOLDER}/${name}/${file}`);
    computer.files.set(`/storage/${file}`, { bytes, modifiedAt: 0 });
  }
  return computer.openWindow();
}

async function windowWithImport(name: string) {
  const window = await new Computer().openWindow();
  await importAll(window, readFileSync(`${FOLDER}/${name}`));
  return window;
}

/** How the games stood when the files were written. */
const VERSION_2 = {
  listed: [
    '2048, 6×6, score 732, largest tile 64',
    '2048, 6×6, score 1,244, largest tile 128, undone to move 79',
    'Six by six',
    '2048, 4×4, score 200, largest tile 32',
    '2048, 4×4, score 48, largest tile 16',
    'Gun, 48 cells at generation 7',
    'Roguelike, Knight, stage 1, 54 hit points',
  ],
  scores: [80, 732],
  records: { games: 2, wins: 1, best: 80, fastest: [304], helped: [200, 1244] },
  population: '9',
};
const VERSION_3 = {
  listed: [
    '2048, 6×6, score 724, largest tile 64',
    'Six by six',
    '2048, 4×4, score 184, largest tile 32',
    '2048, 4×4, score 60, largest tile 16',
    'Gun, 48 cells at generation 7',
    'Roguelike, Knight, stage 1, 65 hit points',
  ],
  scores: [80, 724],
  records: { games: 2, wins: 1, best: 180, fastest: [279], helped: [184, 1244] },
  population: '11',
};

describe('recorded saves', () => {
  for (const [name, open, expected] of [
    ['version-2-dailies', windowWithFolder, VERSION_2],
    ['export-1-dailies.zip', windowWithImport, VERSION_2],
    ['version-3', windowWithFolder, VERSION_3],
  ] as const) {
    it(`of a day with daily games open whole from ${name}`, async () => {
      const window = await open(name);
      const listed = (await window.savedGames()).map((row) => row.split(' | ')[0]);
      const scores: number[] = [];
      for (const command of ['2048.daily', '2048.play']) {
        await window.open(command);
        scores.push(view2048(window).score);
      }
      const { own, assisted } = await records2048(window, 4);
      const records = {
        games: own.games,
        wins: own.wins,
        best: own.score,
        fastest: own.winMs ? [own.winMs] : Object.values(own.winMsByTarget),
        helped: [assisted.score, (await records2048(window, 6)).assisted.score],
      };
      await window.open('life.open');
      const { rule, generation, population } = statusOfLife(window);
      assert.deepEqual({ listed, scores, records, population }, expected);
      assert.deepEqual([formatRule(rule), generation], ['345/2/4:T40,30', '3']);

      const runs: unknown[] = [];
      for (const command of ['rogue.daily', 'rogue.play']) {
        await window.open(command);
        runs.push([viewRogue(window).origin.kind, viewRogue(window).run.choicesMade]);
      }
      await window.run('rogue.showHistory');
      assert.deepEqual(runs, [
        ['daily', 4],
        ['random', 3],
      ]);
      assert.equal(window.lastTo('rogue', 'dialog').runHistory.finishedRuns.length, 1);
    });
  }

  it('of Descent open whole: an ordinary run, a daily one and a finished one', async () => {
    const window = await windowWithFolder('version-3-descent');
    const runs: unknown[] = [];
    for (const command of ['rogue.dailyDescent', 'rogue.play']) {
      await window.open(command);
      const { origin, run } = viewRogue(window);
      runs.push([run.mode, origin.kind, run.choicesMade]);
    }
    await window.run('rogue.showHistory');
    const { finishedRuns, finds } = window.lastTo('rogue', 'dialog').runHistory;
    assert.deepEqual(runs, [
      ['descent', 'daily', 4],
      ['descent', 'seed', 40],
    ]);
    assert.ok(
      finishedRuns.length === 1 && finishedRuns[0].relics.every((relic) => finds.includes(relic)),
    );
  });

  it('of a world under a rule table run on, and can be undone', async () => {
    const window = await windowWithFolder('version-3-table');
    await window.open('life.open');
    await window.run('life.step');
    assert.match(await exportOfLife(window), /Gen=2\n.*rule = Rain\nA\.A3\$B!\n\n@RULE Rain/);
    for (let undone = 0; undone < 3; undone++) {
      await window.run('life.undo');
    }
    assert.match(await exportOfLife(window), /\nA5\$B!/);
  });

  it('of a world with edits since its bulk give the same cells', async () => {
    const window = await windowWithFolder('version-3-edits');
    await window.open('life.open');
    assert.equal(
      await exportOfLife(window),
      `#CXRLE Pos=-1,0 Gen=2
#N Edited
x = 37, y = 27, rule = B3/S23
23bo$22bobo$13bo7bob2o10b2o$13bo6b2ob2o10b2o$17b3obob2o$13bo2bo2bo2bob
o$17b2o4bo$13bo$13bo11$3b4o$3b2o2bo13bo$3b2o2bo13bobo$o2b2o2bo13b2o$2b
o$3bo5bo$6bo$2b6o!
`,
    );
  });
});
