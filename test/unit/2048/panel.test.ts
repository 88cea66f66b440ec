import assert from 'node:assert/strict';
import { targetsFor } from '../../../src/games/2048/setup';
import { PlayTime } from '../../../src/host/base/playTime';
import { swipeDirection, TrackpadSwipes } from '../../../webview-ui/2048/swipe';
import { tileColours, tileLabel } from '../../../webview-ui/2048/tileLook';
import { hasteAfter } from '../../../webview-ui/2048/tileMotion';
import { FakeClock } from '../../support/fakeContext';

function luminance(colour: string) {
  const [red, green, blue] = colour
    .match(/\w\w/g)!
    .map((hex) => parseInt(hex, 16) / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

describe('2048 tiles', () => {
  const values = [2, 4, ...targetsFor(9)];

  it('have a contrast of at least 4.5 to 1, and differ from the next', () => {
    for (const value of values) {
      const { background, text } = tileColours(value);
      const ratio = luminance(background) / luminance(text);
      assert.ok(Math.max(ratio, 1 / ratio) >= 4.5, `${value} has ${ratio}`);
      assert.notDeepEqual(tileColours(value), tileColours(2 * value));
    }
  });

  it('move faster after a quick key, and not at all after a very quick one', () => {
    assert.deepEqual([Infinity, 450, 225, 110].map(hasteAfter), [1, 1, 2, undefined]);
  });

  it('have short labels', () => {
    assert.deepEqual([8388608, 2 ** 24, 2 ** 82].map(tileLabel), ['8388608', '2²⁴', '2⁸²']);
  });
});

describe('2048 swipes', () => {
  const flick = [4, 18, 50, 70, 55, 40, 30, 22, 16, 11, 8, 5, 3, 2, 1];
  const movesFor = (deltas: number[]) => {
    const swipes = new TrackpadSwipes();
    return deltas.flatMap((delta, index) => swipes.feed(delta, 0, index * 16) ?? []);
  };

  it('follow the longer axis, once they are long enough', () => {
    assert.deepEqual(
      [swipeDirection(10, 12), swipeDirection(-40, 30), swipeDirection(5, 31)],
      [undefined, 'left', 'down'],
    );
  });

  it('make one move of a trackpad flick, however long it coasts', () => {
    assert.deepEqual(movesFor(flick), ['left']);
  });

  it('make another of a flick that cuts the coasting short', () => {
    assert.deepEqual(movesFor([...flick, ...flick.map((delta) => -delta)]), ['left', 'right']);
  });
});

describe('playing time', () => {
  it('runs from a move until the focus goes or the player has plainly left', () => {
    const time = new FakeClock();
    const clock = new PlayTime(time, 500);
    const after = (milliseconds: number) => (time.tick(milliseconds), clock.elapsedMs);
    assert.equal(after(9000), 500);
    clock.noteMove();
    assert.equal(after(2000), 2500);
    clock.stop();
    assert.equal(after(60_000), 2500);
    clock.noteMove();
    assert.equal(after(3_600_000), 32_500);
  });
});
