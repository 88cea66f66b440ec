import fc from 'fast-check';
import assert from 'node:assert/strict';
import { renamed } from '../../../src/games/life/credit';
import { rewritten } from '../../../src/games/life/formats/rewrite';
import { readSelection } from '../../../src/games/life/formats/selection';
import { writePattern } from '../../../src/games/life/formats/write';
import { parseRule } from '../../../src/games/life/rules/parse';
import { World } from '../../../src/games/life/world';
import { differenceOf } from '../../../src/host/games/life/editor/textDifference';
import {
  cellsOf,
  GLIDER,
  loadKernels,
  machine,
  open,
  read,
  rleOf,
  toggle,
} from '../../support/life';
import { randomRows } from '../../support/lifeArbitraries';
import { holds } from '../../support/seeded';

function withCell(text: string, x: bigint, y: bigint) {
  const world = open(text);
  world.edit(toggle({ x, y }));
  return rewritten(text, world.pattern, 'rle');
}

describe('writing into a pattern file', () => {
  before(loadKernels);

  it('changes only the cells and the header of RLE', () => {
    const head = 'From my notes:\n#C  two  spaces\n\n#O Me\n#N Glider\n# plain\n#D old style\n';
    const text = `${head}x = 3, y = 3, rule = B3/S23\nbo$2bo$\n#C within\n3o! The end!\n\nP.S.\n`;
    assert.equal(
      withCell(text, 0n, 0n),
      `${head}#C within\nx = 3, y = 3, rule = B3/S23\n2o$2bo$3o! The end!\n\nP.S.\n`,
    );
  });

  it('gives a place and a generation only when they are needed, and never twice', () => {
    const moved = withCell(`#N G\n#P 0 0\nx = 3, y = 3\n${GLIDER}\n`, -2n, 0n);
    assert.equal(moved, '#CXRLE Pos=-2,0\n#N G\nx = 5, y = 3, rule = B3/S23\no2bo$4bo$2b3o!\n');
    assert.equal(withCell(moved, -2n, 0n), `#N G\nx = 3, y = 3, rule = B3/S23\n${GLIDER}\n`);
    assert.equal(withCell('!Name: Dot\n! A note\nO\n', 1n, 0n), '!Name: Dot\n! A note\nOO\n');
  });

  it('keeps each format, with its cells, rule, generation and comments', () => {
    const formats = fc.constantFrom('rle', 'plaintext', 'macrocell', 'life105', 'life106');
    const rules = fc.constantFrom('B3/S23', 'B36/S23', 'B3/S23:T300,300', 'B2-a/S12');
    holds(
      60,
      fc.property(
        formats,
        rules,
        fc.nat(),
        fc.integer({ min: -99, max: 9 }),
        fc.nat(3),
        (format, rule, seed, x, steps) => {
          const source = `#C Keep me\n${rleOf(rule, randomRows(seed, 90, 9, 2), x, 2)}`;
          const text = writePattern(read(source), format);
          const world = open(text);
          world.advanceTo(BigInt(steps));
          world.edit(toggle({ x: -120n, y: 40n }));
          const again = read(rewritten(text, world.pattern, 'rle'));
          assert.deepEqual(cellsOf(new World(again)), cellsOf(world));
          assert.deepEqual(
            [again.format, again.tree.store.rule, again.generation, again.about.comments],
            [format, parseRule(rule), BigInt(steps), ['Keep me']],
          );
        },
      ),
    );
  });

  it('writes a file that reads rightly when the old one was quoted', () => {
    for (const text of [
      `> #C Keep me\n> x = 3, y = 3\n> ${GLIDER}`,
      `\`\`\`\n#C Keep me\nx = 3, y = 3\n${GLIDER}\n\`\`\`\n`,
    ]) {
      const world = open(withCell(text, 0n, 0n));
      assert.equal(world.population, 6n);
      assert.deepEqual(world.about.comments, ['Keep me']);
    }
  });

  it('keeps a note that only looks like a setting', () => {
    assert.match(withCell(`#g note\nx = 3, y = 3\n${GLIDER}`, 0n, 0n), /^#g note$/m);
    const world = open(`#C Rule: keep it small\nx = 3, y = 3\n${GLIDER}`);
    const { about } = read(writePattern(world.pattern, 'plaintext'));
    assert.equal(about.comments.join().trim(), 'Rule: keep it small');
  });

  it('keeps every comment that is no setting, in each format', () => {
    const notes =
      '#P is for pulsar\n#R is for the R-pentomino\n#G is for glider\n#Generally good\n';
    for (const cells of [
      `x = 3, y = 3\n${GLIDER}\n`,
      '.O.\n..O\nOOO\n',
      '#Life 1.05\n#P 0 0\n.*\n',
    ]) {
      const text = cells.startsWith('#Life') ? cells.replace('\n', `\n${notes}`) : notes + cells;
      assert.ok(withCell(text, 0n, 0n).includes(notes), text);
    }
  });

  it('keeps a picture in other signs, and a rule that its prose names', () => {
    assert.equal(
      withCell('In HighLife\n.#\n##\n', 0n, 0n),
      '!In HighLife\n!Rule: B36/S23\nOO\nOO\n',
    );
    assert.equal(
      withCell('!Not HighLife\n!Rule: Life\n.O\n', 0n, 0n),
      '!Not HighLife\n!Rule: B3/S23\n!Position: 0 0\nOO\n',
    );
  });

  it('gives plaintext no rule that other programs would pass over', () => {
    const { pattern } = open('2o!').withRule(parseRule('HighLife'));
    assert.throws(() => rewritten('OO\n', pattern, 'rle'), /under B3\/S23, and not B36\/S23/);
  });

  it('writes a new name and author where the old ones stood', () => {
    const renaming = (text: string, name: string, author: string) => {
      const world = open(text);
      world.about = renamed(world.about, name, author);
      return rewritten(text, world.pattern, 'rle');
    };
    const cells = 'x = 1, y = 1, rule = B3/S23\no!\n';
    assert.equal(
      renaming(`#C A\n#N Old\n#O Her\n#C B\n${cells}`, 'New', ''),
      `#C A\n#N New\n#C B\n${cells}`,
    );
    assert.equal(renaming('!A\nO\n', 'Dot', 'Me'), '!Name: Dot\n!Author: Me\n!A\nO\n');
  });

  it('keeps notes that have no mark', () => {
    assert.equal(withCell('By Guy\n.O\nSee my book\n', 0n, 0n), '!By Guy\n!See my book\nOO\n');
    assert.match(withCell(`Look at this!\n${GLIDER}\n`, 0n, 0n), /^#C Look at this!\nx = 3/);
    assert.match(withCell('By Guy\n#Life 1.05\n#P 0 0\n.*\n', 0n, 0n), /^#Life 1.05\n#C By Guy\n/);
  });

  it('keeps an emptied file in its format, and refuses to cut a timeline short', () => {
    assert.match(withCell('#Life 1.05\n', 0n, 0n), /^#Life 1.05/);
    assert.throws(
      () => withCell('[M2]\n#FRAMES 1 0 1^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n', 3n, 3n),
      /timeline/,
    );
  });

  it('starts a blank file in the format of its name, and refuses states that one cannot hold', () => {
    assert.equal(rewritten('\n', open('2o!').pattern, 'plaintext'), 'OO\n');
    assert.throws(
      () => rewritten('OO\n', open('2o!').withRule(parseRule('/2/3')).pattern, 'rle'),
      /two states/,
    );
  });

  it('replaces whole lines, and only those that differ', () => {
    assert.deepEqual(differenceOf('a\nbb\nc\n', 'a\nbx\nc\n'), {
      start: 2,
      end: 5,
      replacement: 'bx\n',
    });
    const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n') });
    holds(
      300,
      fc.property(text, text, (before, after) => {
        const { start, end, replacement } = differenceOf(before, after);
        assert.equal(before.slice(0, start) + replacement + before.slice(end), after);
      }),
    );
  });
});

describe('a selection opened in Life', () => {
  before(loadKernels);
  const worldOf = (text: string) => new World(readSelection(machine, text, 4));

  it('is a pattern when it holds one, also in a comment or a string', () => {
    const header = 'x = 3, y = 3, rule = B3/S23';
    const selections = [
      GLIDER,
      'xq4_153',
      `const glider = "${GLIDER}";`,
      `// ${header}\n// ${GLIDER}`,
      `# ${header}\n# ${GLIDER}`,
      `#N Glider\n${header}\n${GLIDER}`,
      `/**\n * ${header}\n * ${GLIDER}\n */`,
      '-- .O.\n-- ..O\n-- OOO',
      '.O.\n    ..O\n    OOO',
      '.*.\n..*\n***',
      `open('${GLIDER}');`,
      `<!-- ${GLIDER} -->`,
      `g = "${header}\\n${GLIDER}";`,
    ];
    for (const text of selections) {
      assert.equal(worldOf(text).population, 5n, text);
    }
  });

  it('has a cell for each character of ordinary code', () => {
    assert.deepEqual(
      [...cellsOf(worldOf('if\n\tx é😀')).keys()],
      ['0,0', '1,0', '4,1', '6,1', '7,1'],
    );
    const code = [
      'let x = 3, y = 4;',
      '/**\n * Adds.\n */',
      'echo $boo!',
      'bob$',
      'if (a[M2] > 0) {}',
      'print("a\\nb")',
      '1 2\n3 4',
      '...',
      '# Title\n\nText.',
    ];
    for (const text of code) {
      assert.equal(worldOf(text).population, BigInt(text.replace(/\s/g, '').length), text);
    }
  });

  it('names what is wrong with a pattern that cannot be read', () => {
    assert.throws(() => worldOf(`x = 3, y = 3, rule = Zebra\n${GLIDER}`), /Zebra/);
  });
});
