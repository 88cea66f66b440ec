import { rankOf } from '../../src/games/2048/slide';

interface TileColours {
  background: string;
  text: string;
}

const DARK_TEXT = '#14171c';
const LIGHT_TEXT = '#ffffff';

/** From 2 up. Neighbours differ in lightness or hue enough to be told apart at a glance. */
const COLOURS: readonly [background: string, text: string][] = [
  ['#f4f7fb', DARK_TEXT],
  ['#b4cdea', DARK_TEXT],
  ['#6fb0f2', DARK_TEXT],
  ['#2a6bd4', LIGHT_TEXT],
  ['#6a48cf', LIGHT_TEXT],
  ['#a8369f', LIGHT_TEXT],
  ['#d02f57', LIGHT_TEXT],
  ['#f4845f', DARK_TEXT],
  ['#f7b267', DARK_TEXT],
  ['#c5dc6b', DARK_TEXT],
  ['#ffd42e', DARK_TEXT],
  ['#45cf96', DARK_TEXT],
  ['#0b7d74', LIGHT_TEXT],
  ['#134f7c', LIGHT_TEXT],
  ['#43287f', LIGHT_TEXT],
  ['#7d1d47', LIGHT_TEXT],
  ['#7a4307', LIGHT_TEXT],
];

/** Past the list, these take turns on black. */
const GIANT_TEXTS = ['#ffd42e', '#7fe3b8', '#8fc4ff', '#ffa3c0', '#d3b5ff'];

const LONGEST_PLAIN_LABEL = 7;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function tileColours(value: number): TileColours {
  const at = rankOf(value) - 1;
  const [background, text] = COLOURS[at] ?? ['#000000', GIANT_TEXTS[at % GIANT_TEXTS.length]!];
  return { background, text };
}

/** The value in full, or as a power of two when that would be too small to read. */
export function tileLabel(value: number): string {
  if (value < 10 ** LONGEST_PLAIN_LABEL) {
    return String(value);
  }
  const exponent = [...String(rankOf(value))];
  return `2${exponent.map((digit) => SUPERSCRIPTS[Number(digit)]).join('')}`;
}

/** The font size as a share of the tile's width. The widest bold digits are 0.7 em. */
export function labelScale(label: string): number {
  return Math.min(0.42, 1.2 / label.length);
}
