import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inProject } from '../../scripts/project';
import { LANGUAGES, usedStrings } from '../../scripts/strings';
import { filled } from '../../src/games/messages';

const read = (file: string): Record<string, string> =>
  JSON.parse(readFileSync(inProject(file), 'utf8'));
const marksOf = (text: string) => [...new Set(text.match(/\{\d\}|\(command:[\w.]+\)/g))].sort();

describe('the translations', () => {
  const code = Object.fromEntries([...usedStrings().keys()].map((text) => [text, text]));
  const files = LANGUAGES.flatMap((language) => [
    { english: code, file: `l10n/bundle.l10n.${language}.json` },
    { english: read('package.nls.json'), file: `package.nls.${language}.json` },
  ]);

  for (const { english, file } of files) {
    it(`in ${file} lack no string and have none to spare, with the same placeholders`, () => {
      const translated = read(file);
      const missing = Object.keys(english).filter((key) => !translated[key]);
      const unused = Object.keys(translated).filter((key) => !(key in english));
      assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
      for (const [key, text] of Object.entries(english)) {
        assert.deepEqual(marksOf(translated[key]), marksOf(text), key);
      }
    });
  }

  it('in Korean leave no particle after a value to chance', () => {
    const texts = Object.values(read('l10n/bundle.l10n.ko.json'));
    const bare = /\{\d\}["'”’]?(이|가|은|는|을|를|과|와|으?로)(?![(가-힣])/;
    const paired = /\((가|는|를|와|으)\)/;
    assert.deepEqual(
      texts.filter((text) => bare.test(text)),
      [],
    );
    assert.deepEqual(
      texts.filter((text) => paired.test(filled(text, Array(9).fill('검')))),
      [],
    );
  });
});

describe('a Korean particle', () => {
  const after = (template: string, ...words: (string | number)[]) =>
    words.map((word) => filled(template, [word]));

  it('follows the last sound of a word or a number', () => {
    assert.deepEqual(after('{0}을(를)', '녹슨 검', '녹슨 도끼'), ['녹슨 검을', '녹슨 도끼를']);
    assert.deepEqual(after('"{0}"이(가)', '골렘', '히드라'), ['"골렘"이', '"히드라"가']);
    assert.deepEqual(after('{0}은(는)', 2, 16, 2048, 100), ['2는', '16은', '2048은', '100은']);
    assert.deepEqual(after('{0}(으)로', '트롤', '창', 7, 3, 4), [
      '트롤로',
      '창으로',
      '7로',
      '3으로',
      '4로',
    ]);
  });

  it("stays a pair after Latin text, and leaves a user's own text alone", () => {
    assert.deepEqual(after('{0}과(와)', 'Life', '집이(가) {0}!'), [
      'Life과(와)',
      '집이(가) {0}!과(와)',
    ]);
  });
});

describe('an English noun after a count', () => {
  it('is singular after one alone', () => {
    const template = '{0} cell(s) every {1} generation(s)';
    assert.equal(filled(template, [1, '1,001']), '1 cell every 1,001 generations');
    assert.equal(filled(template, [0, 1n]), '0 cells every 1 generation');
  });

  it("is left alone in a user's own text", () => {
    assert.equal(filled('{0}, {1} cell(s)', ['{1} gun(s)', 1]), '{1} gun(s), 1 cell');
  });
});
