import type { Rule } from '../../src/games/life/rules/rule';

export interface Palette {
  board: string;
  gridLine: string;
  edge: string;
  cursor: string;
  /** By state, as the four bytes of a pixel. */
  states: Uint32Array;
}

/** LifeHistory's states 2 to 6: history, marked alive, marked dead, first alive, boundary. */
const HISTORY_COLOURS = ['trace', 'marked', 'marked-dead', 'first', 'edge'];

/** Reads the colours that style.css works out from the theme. */
export function readPalette(element: HTMLElement, rule: Rule): Palette {
  const style = getComputedStyle(element);
  const colour = (name: string): string => style.getPropertyValue(`--life-${name}`);
  const colourOfState = (state: number): string => {
    if (state <= 1) {
      return state === 1 ? colour('alive') : 'transparent';
    }
    if (rule.family === 'history') {
      return colour(HISTORY_COLOURS[state - 2]!);
    }
    const strength = 20 + (60 * (rule.states - state)) / (rule.states - 2);
    return `color-mix(in srgb, ${colour('dying')} ${strength}%, ${colour('board')})`;
  };

  // Painting is the one way to turn any CSS colour into bytes.
  const swatches = new OffscreenCanvas(rule.states, 1).getContext('2d')!;
  for (let state = 0; state < rule.states; state++) {
    swatches.fillStyle = colourOfState(state);
    swatches.fillRect(state, 0, 1, 1);
  }
  return {
    board: colour('board'),
    gridLine: colour('grid'),
    edge: colour('edge'),
    cursor: colour('cursor'),
    states: new Uint32Array(swatches.getImageData(0, 0, rule.states, 1).data.buffer),
  };
}
