import assert from 'node:assert/strict';
import { userKeysIn } from '../../src/host/app/userKeys';
import { COMMANDS } from '../../src/host/games/2048/commands';

const read = (text: string) => userKeysIn(text, [COMMANDS], (id) => `Title of ${id}`);

describe("the user's keybindings", () => {
  it('replace, remove and add to the default keys, in a file as VS Code writes it', () => {
    const { keys, added } = read(`// Place your key bindings in this file
      [
        { "key": "E", "command": "recess.2048.hint" },
        { "key": "i", "command": "-recess.2048.hint", "when": "recess.boardFocus" },
        { "key": "cmd+z", "command": "-recess.2048.undo" },
        { "command": "-recess.2048.moveUp" },
        { "key": "f6", "command": "recess.2048.play" },
        null,
      ]`)!;
    assert.deepEqual(
      [keys.hint, keys.undo, keys.moveUp, keys.review],
      [['e'], ['u', ''], ['', '', ''], ['r']],
    );
    assert.deepEqual(added, [{ key: 'f6', title: 'Title of recess.2048.play' }]);
  });

  it('change nothing if they are about other commands, or are no list', () => {
    const texts = ['', '{}', '[{ "key": "i", "command": "other" }]', '[{ "key": '];
    assert.deepEqual(texts.map(read), Array(4).fill(undefined));
  });
});
