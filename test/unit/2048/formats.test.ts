import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { finish } from '../../../scripts/finish';
import { inProject } from '../../../scripts/project';
import { BASH_FILES, readBashSave } from '../../../src/games/2048/formats/bashSave';
import { isMoveLog, readMoveLog, writeMoveLog } from '../../../src/games/2048/formats/moveLog';
import { readPosition, writePosition } from '../../../src/games/2048/formats/position';
import { startingAt } from '../../../src/games/2048/game';
import { Journal } from '../../../src/games/2048/journal';
import { Refusal } from '../../../src/games/messages';
import { seedFromText } from '../../../src/games/random';
import { matchFrom, newMatch, playTo } from '../../support/game2048';
import { holds } from '../../support/seeded';

const BOARD = [2, 0, 0, 0, 128, 4, 0, 0, 0];
const lastOf = (journal: Journal) => journal.gameAt(journal.last);

describe('2048 as text', () => {
  it('reads a position as people type and paste it', () => {
    const texts = [
      writePosition(BOARD),
      '2 0 0 0 128 4 0 0 0',
      '\ufeff2 . .\r\n. 128 4\r\n. . .\r\n\r\n',
      '[[2, 0, 0], [0, 128, 4], [0, 0, 0]]',
      '[\n  [2,0,0],\n  [0,128,4],\n  [0,0,0]\n]',
      JSON.stringify(BOARD, null, 2),
      JSON.stringify([BOARD.slice(0, 3), BOARD.slice(3, 6), BOARD.slice(6)], null, '\t'),
      '2 - - / - 128 4 / - - -',
      '2 - -\n- 128 4\n- - -',
      '2\t\t\n\t128\t4\n\t\t',
      '```\n2\u00a00 0\n0 128 4\n0 0 0\n```',
      '/------+------+------\\\n|    2 |      |      |\n+------+------+------+\n|      |  128 |    4 |\n+------+------+------+\n|      |      |      |\n\\------+------+------/',
      '┌─┬─┬─┐\n│2│ │ │\n├─┼─┼─┤\n│ │128│4│\n│ │ │ │\n└─┴─┴─┘',
      '│2│-│-│\n│-│128│4│\n│-│-│-│',
    ];
    texts.forEach((text) => assert.deepEqual(readPosition(text).board, BOARD, text));
  });

  it('names what is wrong with a position', () => {
    assert.throws(() => readPosition('2 0 0\n0 3 0\n0 0 0'), /"3" is not a tile/);
    assert.throws(() => readPosition('2 0 0\n0 4\n0 0 0'), /row 2 needs 3 values, not 2/);
    assert.throws(() => readPosition('2 4 8 16'), /4 values do not make/);
    assert.throws(() => readPosition('0 0 0 0 0 0 0 0 0'), /no tiles/);
  });

  it('reads back any game that it wrote, also one that began from a position', () => {
    holds(
      20,
      fc.property(fc.integer({ min: 3, max: 6 }), fc.nat(), fc.boolean(), (size, seed, isTyped) => {
        const typed = { ...startingAt(BOARD, 256, seed), score: 77 };
        const match = isTyped ? matchFrom(typed, 'position') : newMatch(size, 16, seed);
        playTo(match, 120, seed);
        const text = finish(writeMoveLog(match.journal));
        const again = finish(readMoveLog(`\ufeff${text.replaceAll('\n', '  \r\n')}`));
        assert.deepEqual([lastOf(again), finish(writeMoveLog(again))], [match.game, text]);
      }),
    );
  });

  it('writes a log that people can read, and takes one with the moves alone', () => {
    const journal = finish(readMoveLog('size: 3\nseed: 7\nLeft\ndown\n'));
    assert.equal(
      finish(writeMoveLog(journal)),
      'Recess 2048 game\nSize: 3\nTarget: 256\nSeed: 7\n\n2 2 .\n. . .\n. . .\n\n1. left, 2 at b2, score 4\n2. down, 2 at b1, score 4\n',
    );
  });

  it('tells a log from other text at once, however many blank lines there are', () => {
    const gap = '\n'.repeat(200_000);
    const startedAt = performance.now();
    assert.deepEqual([gap, `${gap}\t Size: 4`].map(isMoveLog), [false, true]);
    assert.ok(performance.now() - startedAt < 2000);
  });

  it('refuses a log with more moves behind it than can be counted', () => {
    const logAfter = (moves: string) =>
      `Size: 3\nSeed: 1\nGenerator: 1 2 3 4\nMoves before: ${moves}\n${writePosition(BOARD)}\nright`;
    assert.equal(lastOf(finish(readMoveLog(logAfter('5000')))).moves, 5001);
    assert.throws(() => finish(readMoveLog(logAfter('9'.repeat(20)))), /"Moves before:"/);
  });

  it('takes a seed in a log as it was typed', () => {
    assert.equal(lastOf(finish(readMoveLog('Size: 4\nSeed: Banana'))).seed, seedFromText('banana'));
  });

  it('names the line at which a log goes wrong', () => {
    const match = newMatch(4);
    playTo(match, 9);
    const text = finish(writeMoveLog(match.journal));
    const refusalOf = (changed: string) => () => finish(readMoveLog(changed));
    assert.throws(
      refusalOf(text.replace(/^(3\. .*score )\d+/m, '$1999')),
      /Line 13: This move gives/,
    );
    assert.throws(refusalOf(text.replace(/^2\. \w+/m, '2. sideways')), /Line 12: "2. sideways/);
    assert.throws(refusalOf(text.replace('Seed: 1', 'Seed: 2')), /does not fit/);
    assert.throws(refusalOf(text.replace('Size: 4\n', '')), /"Size:"/);
    const position = fc.nat(text.length - 1);
    holds(
      200,
      fc.property(position, position, fc.string({ maxLength: 3 }), (from, to, insert) => {
        try {
          finish(readMoveLog(text.slice(0, from) + insert + text.slice(to)));
        } catch (error) {
          assert.ok(error instanceof Refusal, String(error));
        }
      }),
    );
  });

  it('turns a typed seed into the same number everywhere', () => {
    assert.deepEqual(
      ['42', ' Coffee  Break', 'coffee break', '2026-12-25'].map(seedFromText),
      [42, 168137646467057, 168137646467057, 3012981456300],
    );
  });
});

describe('a bash2048 save', () => {
  const folder = (name: string) =>
    Object.fromEntries(
      BASH_FILES.map((file) => [
        file,
        readFileSync(inProject('test/fixtures/bash-saves', name, file), 'utf8'),
      ]),
    );

  it('is read, with any line endings and stray spaces', () => {
    const board = [0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 8, 4, 16, 64, 16, 16];
    const untidy = Object.entries(folder('4x4')).map(([name, text]) => [
      name,
      `\ufeff ${text.replace(/\s/g, ' \r\n')}`,
    ]);
    for (const files of [folder('4x4'), Object.fromEntries(untidy)]) {
      assert.deepEqual(readBashSave(files), { board, target: 2048, score: 472 });
    }
    const { board: larger, ...rest } = readBashSave(folder('6x6'));
    assert.deepEqual([larger.length, rest], [36, { target: 4096, score: 868 }]);
  });

  it('gets the usual target when its own is beyond a small board', () => {
    const small = { ...folder('4x4'), board: BOARD.join(' '), board_size: '3', pieces: '3' };
    assert.equal(readBashSave(small).target, 256);
  });

  it('is refused with the name of the file that is missing or does not agree', () => {
    const wrong = {
      board: '2 2',
      board_size: '12',
      pieces: '9',
      score: 'lots',
      target: '2000',
      first_round: '16',
    };
    for (const name of BASH_FILES) {
      for (const text of [undefined, '', '9'.repeat(400), wrong[name]]) {
        assert.throws(
          () => readBashSave({ ...folder('4x4'), [name]: text }),
          new RegExp(`The file "${name}"`),
        );
      }
    }
  });
});
