import assert from 'node:assert/strict';
import { labelOf, withoutLinks, withoutLinksOrIcons } from '../../src/host/ui/plainText';

const NAME = '[x](https://example.com) ![](https://example.com/a.png) $(bug) me@example.com';
const asSeen = (text: string) => text.replaceAll('\u2060', '');

describe("a user's text", () => {
  it('has no link in a notification, and looks the same', () => {
    assert.doesNotMatch(withoutLinks(NAME), /\]\(/);
    assert.equal(asSeen(withoutLinks(NAME)), NAME);
  });

  it('has no link, image, address or icon in a hover', () => {
    assert.doesNotMatch(withoutLinksOrIcons(NAME), /\]\(|:\/\/|@e|[^\\]\$\(/);
  });

  it('has no icon in a label', () => {
    assert.equal(labelOf('$(bug~spin)', undefined, '$(a b)'), '\\$(bug~spin) · $(a b)');
  });
});
