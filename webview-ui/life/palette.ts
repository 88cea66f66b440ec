import type { Rule } from '../../src/games/life/rules/rule';

export interface Palette {
  board: string;
  outside: string;
  gridLine: string;
  edge: string;
  cursor: string;
  selection: string;
  /** By state, as the four bytes of a pixel. */
  states: Uint32Array;
  /** The same for a pattern that has not yet landed. */
  floatingStates: Uint32Array;
}

/** LifeHistory's states 2 to 6: history, marked alive, marked dead, first alive, boundary. */
const HISTORY_COLOURS = ['trace', 'marked', 'marked-dead', 'first', 'edge'];

/** As CSS. `colour` gives one of those that style.css works out from the theme. */
export function colourOfState(
  state: number,
  rule: Rule,
  colour = (name: string): string => `var(--life-${name})`,
): string {
  if (state <= 1) {
    return state === 1 ? colour('alive') : 'transparent';
  }
  if (rule.family === 'history') {
    return colour(HISTORY_COLOURS[state - 2]!);
  }
  const strength = 20 + (60 * (rule.states - state)) / (rule.states - 2);
  return `color-mix(in srgb, ${colour('dying')} ${strength}%, ${colour('board')})`;
}

export function readPalette(element: HTMLElement, rule: Rule): Palette {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(`--life-${name}`);
  const states = Array.from({ length: rule.states }, (_, state) =>
    colourOfState(state, rule, colour),
  );
  return {
    board: colour('board'),
    outside: style.getPropertyValue('--surface'),
    gridLine: colour('grid'),
    edge: colour('edge'),
    cursor: colour('cursor'),
    selection: colour('selection'),
    states: asPixels(states),
    floatingStates: asPixels(states.with(1, colour('cursor'))),
  };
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
