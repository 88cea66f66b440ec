import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { finish } from '../../../scripts/finish';
import { loadHeadless } from '../../../scripts/headless';
import { inProject } from '../../../scripts/project';
import { readGameText } from '../../../src/games/2048/formats/gameText';
import { Refusal } from '../../../src/games/messages';
import { holds } from '../../support/seeded';

const CASES = readFileSync(inProject('test/fixtures/positions.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const BOARD = [0, 2, 0, 4, 0, 8, 1024, 256, 2];
const ROWS = '0 2 0\n4 0 8\n1024 256 2';
const read = (text: string) => finish(readGameText(text));

describe('2048 positions from other programs', () => {
  for (const { name, input, board, score = 0 } of CASES) {
    it(`include ${name}`, async () => {
      assert.deepEqual(await loadHeadless().game2048.read(input), { board, score });
    });
  }

  it('include their kind', () => {
    const texts = [
      'array([[   0,    2,    0],\n       [   4,    0,    8],\n       [1024,  256,    2]], dtype=int32)',
      'board = np.array([[0, 2, 0], [4, 0, 8], [1024, 256, 2]])',
      "tensor([[0., 2., 0.],\n [4., 0., 8.],\n [1024., 256., 2.]], device='cuda:0')",
      '[[0.000e+00 2.000e+00 0.000e+00]\n [4.000e+00 0.000e+00 8.000e+00]\n [1.024e+03 2.560e+02 2.000e+00]]',
      '[[None, 2.0, None], [4.0, None, 8.0], [1024.0, 256.0, 2.0]]',
      '{{0, 2, 0},\n {4, 0, 8},\n {1024, 256, 2}};',
      '0, 2, 0,\n4, 0, 8,\n1024, 256, 2,',
      '０　２　０\n４　０　８\n１０２４　２５６　２',
      `My best game so far\n\n${ROWS}\nYour move:`,
      `2048\n${ROWS}`,
      'A,B,C\n,2,\n4,,8\n"1,024",256,2\n',
      ';2;\r\n4;;8\r\n1.024;256;2\r\n',
      '      0    1  2\n0     0    2  0\n1     4    0  8\n2  1024  256  2',
      '0 \u001b[1;33m2\u001b[0m 0\n4 0 8\n1024 256 2',
      '0 2 0 4 0 8 1 024 256 2',
      '0 1 0\n2 0 3\n10 8 1',
    ];
    texts.forEach((text) => assert.deepEqual(read(text), { board: BOARD, score: 0 }, text));
  });

  it('bring their score, and not the best one', () => {
    const texts = [
      `Best score: 99000  Score: 11,200\n${ROWS}`,
      `${ROWS}\nSCORE 11200`,
      JSON.stringify({ bestScore: 99_000, score: 11_200, board: BOARD, size: 3 }),
      JSON.stringify(
        { board: [BOARD.slice(0, 3), BOARD.slice(3, 6), BOARD.slice(6)], score: 11_200 },
        null,
        2,
      ),
    ];
    texts.forEach((text) => assert.deepEqual(read(text), { board: BOARD, score: 11_200 }, text));
    assert.deepEqual(read(JSON.stringify(CASES[0].input)), read(CASES[0].input));
  });

  it('get a message when they are unclear or damaged', async () => {
    const causes = {
      '2000040000000008': /tiles or exponents/,
      '2 4 x\n0 0 0\n0 0 2': /"x" is not a tile/,
      '2.5 0 0\n0 0 0\n0 0 2': /"2.5" is not a tile/,
      '3 0 0\n0 5 0\n0 0 64': /"3" is not a tile/,
      '3x4-000000000000_O00O0w': /empty square board/,
      '4x4-0000000000000000_O00O0wO3OO0lO2': /damaged at its move 3/,
      '4x4-0000000000000000_O00O00': /damaged at its move 1/,
    };
    for (const [text, cause] of Object.entries(causes)) {
      await assert.rejects(loadHeadless().game2048.read(text), cause);
    }
    assert.deepEqual(read('0x2000040000000008').board.filter(Boolean), [4, 16, 256]);
  });

  it('are read or refused, however they are mangled', () => {
    const mangled = fc.tuple(
      fc.constantFrom(...CASES),
      fc.nat(),
      fc.nat(4),
      fc.string({ maxLength: 3 }),
    );
    holds(
      500,
      fc.property(mangled, ([{ input }, at, cut, added]) => {
        try {
          const { board } = read(
            input.slice(0, at % input.length) + added + input.slice((at % input.length) + cut),
          );
          assert.ok(
            board.every(
              (value) => value === 0 || (value > 1 && Number.isInteger(Math.log2(value))),
            ),
          );
        } catch (error) {
          assert.ok(error instanceof Refusal, error);
        }
      }),
    );
  });
});
