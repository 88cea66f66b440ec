import assert from 'node:assert/strict';
import { formatRule } from '../../../src/games/life/rules/rule';
import { cellsOf, GLIDER, loadKernels, open, rle } from '../../support/life';

describe('an MCell file', () => {
  before(loadKernels);

  function read(...lines: string[]) {
    const world = open(['#MCell 4.20', ...lines].join('\r\n'));
    return [formatRule(world.rule), Object.fromEntries(cellsOf(world))];
  }

  it('gives its rule and its cells, with a run that is split between lines', () => {
    assert.deepEqual(read('#GAME Generations', '#RULE 345/2/40', '#L .A$2', '#L .aB'), [
      '345/2/40',
      { '1,0': 1, '2,1': 26 },
    ]);
  });

  it('is put in the middle of its board', () => {
    assert.deepEqual(read('#GAME Life', '#RULE 23/3', '#BOARD 20x10', '#WRAP 1', '#L AA$A'), [
      'B3/S23:T20,10',
      { '-1,-1': 1, '0,-1': 1, '-1,0': 1 },
    ]);
  });

  it('is refused by the name of a game that Recess does not run', () => {
    assert.throws(() => read('#GAME Margolus', '#RULE MS,D0;8;4', '#L A'), /game "Margolus"/);
  });
});

describe('a script for LifeViewer', () => {
  before(loadKernels);

  const scriptOf = (...comments: string[]) =>
    open(comments.map((comment) => `#C ${comment}\n`).join('') + rle('B3/S23', GLIDER)).about
      .script;

  it('sets the view and the speed, over several lines', () => {
    const { middle, zoom, generationsASecond, starts, follows } = scriptOf(
      'X 9 is prose. [[ ZOOM -4 X 10',
      'Y -1/2 GPS 20 STEP 5 AUTOSTART ]]',
    );
    assert.deepEqual(
      { middle, zoom, generationsASecond, starts, follows },
      {
        middle: { x: 11.5, y: 1 },
        zoom: 0.25,
        generationsASecond: 100,
        starts: true,
        follows: false,
      },
    );
  });

  it('keeps the text of a label as it is', () => {
    assert.deepEqual(scriptOf('[[ LABEL 1 -2 8 "<b>ZOOM 3</b>\\n]] two" ]]').labels, [
      { x: 1, y: -2, zoom: 8, text: '<b>ZOOM 3</b>\n]] two' },
    ]);
  });

  it('lists what is ignored, later views among it', () => {
    const { zoom, ignored } = scriptOf('[[ THEME Blues ZOOM 2 GRID T 100 ZOOM 16 ]]');
    assert.deepEqual([zoom, ignored], [2, ['THEME', 'GRID', 'T', 'ZOOM']]);
  });
});
