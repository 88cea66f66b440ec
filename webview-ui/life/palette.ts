import { isMarking, type RuleOutline } from '../../src/games/life/rules/rule';
import type { Theme } from '../../src/protocol/life/panel';
import { FRESH_TRAIL, GROWN, NEWBORN, OLDEST } from './ages';

export interface Palette {
  board: string;
  outside: string;
  gridLine: string;
  edge: string;
  cursor: string;
  selection: string;
  label: { text: string; background: string; font: string };
  /** By state, as the four bytes of a pixel. */
  states: Uint32Array;
  /** The same for a pattern that has not yet landed. */
  floatingStates: Uint32Array;
  /** By shade, where cells are coloured by their age. */
  shades: Uint32Array | undefined;
}

/** Gives one of the colours that style.css works out from the theme. */
type Colour = (name: string) => string;

/** States 2 to 6 of History and Super: history, marked alive, marked dead, first alive, boundary. */
const HISTORY_COLOURS = ['trace', 'marked', 'marked-dead', 'first', 'edge'];
/** The colours of rule files are chosen to show on Golly's board. */
const GOLLYS_BOARD = '#303030';
const GOLDEN_ANGLE = 137.5;
/** In percent, of a cell that has just died. */
const STRONGEST_TRAIL = 38;

/** As CSS. */
export function colourOfState(
  state: number,
  rule: RuleOutline,
  colour: Colour = (name) => `var(--life-${name})`,
): string {
  const own = state > 0 && rule.legend?.colours[state];
  if (own) {
    return own;
  }
  if (state <= 1) {
    return state === 1 ? colour('alive') : 'transparent';
  }
  if (rule.family === 'generations') {
    return mix(
      colour('dying'),
      20 + (60 * (rule.states - state)) / (rule.states - 2),
      colour('board'),
    );
  }
  if (!isMarking(rule)) {
    return hue(state - 1);
  }
  // Each of Super's further live states has a hue, and the dead one after it is that hue faded.
  const history = HISTORY_COLOURS[state - 2];
  return history
    ? colour(history)
    : mix(hue((state - 1) >> 1), state % 2 === 1 ? 100 : 40, colour('board'));
}

export function readPalette(element: HTMLElement, rule: RuleOutline, theme: Theme): Palette {
  const style = getComputedStyle(element);
  const colour: Colour = (name) => style.getPropertyValue(`--life-${name}`);
  const states = Array.from({ length: rule.states }, (_, state) =>
    colourOfState(state, rule, colour),
  );
  const hasFileColours = rule.checksum !== undefined && rule.legend?.colours.some(Boolean);
  const isAged = theme !== 'plain' && rule.states === 2 && !hasFileColours;
  return {
    board: hasFileColours ? rule.legend?.colours[0] || GOLLYS_BOARD : colour('board'),
    outside: style.getPropertyValue('--surface'),
    gridLine: hasFileColours ? '#8883' : colour('grid'),
    edge: colour('edge'),
    cursor: colour('cursor'),
    selection: colour('selection'),
    label: { text: style.color, background: colour('board'), font: style.fontFamily },
    states: asPixels(states),
    floatingStates: asPixels(states.with(1, colour('cursor'))),
    shades: isAged
      ? asPixels(Array.from({ length: OLDEST + 1 }, (_, shade) => colourOfShade(shade, colour)))
      : undefined,
  };
}

/** A trail is always far fainter than a live cell, so the two never differ by hue alone. */
function colourOfShade(shade: number, colour: Colour): string {
  if (shade < NEWBORN) {
    const freshness = shade / FRESH_TRAIL;
    const tint = mix(colour('fresh-trail'), 100 * freshness ** 2, colour('old-trail'));
    return mix(tint, STRONGEST_TRAIL * freshness, 'transparent');
  }
  return shade <= GROWN
    ? mix(colour('alive'), (100 * (shade - NEWBORN)) / (GROWN - NEWBORN), colour('born'))
    : mix(colour('old'), (100 * (shade - GROWN)) / (OLDEST - GROWN), colour('alive'));
}

/** Each is far from those of the numbers near it. */
function hue(number: number): string {
  return `oklch(0.68 0.16 ${165 + number * GOLDEN_ANGLE})`;
}

function mix(first: string, percent: number, second: string): string {
  return `color-mix(in srgb, ${first} ${percent.toFixed(2)}%, ${second})`;
}

/** Painting is the one way to turn any CSS colour into bytes. */
function asPixels(colours: string[]): Uint32Array {
  const swatches = new OffscreenCanvas(colours.length, 1).getContext('2d')!;
  for (const [at, colour] of colours.entries()) {
    swatches.fillStyle = colour;
    swatches.fillRect(at, 0, 1, 1);
  }
  return new Uint32Array(swatches.getImageData(0, 0, colours.length, 1).data.buffer);
}
