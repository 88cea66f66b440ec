// The colours and names that a rule file gives its states. What makes no sense is passed over, as in Golly.
import type { Legend } from '../rule';
import type { RuleLine } from './section';

const LONGEST_NAME = 40;

export function readLegend(colourLines: RuleLine[], nameLines: RuleLine[], states: number): Legend {
  const colours = Array<string>(states).fill('');
  const names = Array<string>(states).fill('');
  for (const { text } of colourLines) {
    const leading = /^(?:color|gradient)?[\s=]*([\d\s,]*)/.exec(text)![1]!;
    const numbers = leading
      .split(/[\s,]+/, 6)
      .filter(Boolean)
      .map(Number);
    if (numbers.length === 6) {
      for (let state = 1; state < states; state++) {
        const share = (state - 1) / Math.max(1, states - 2);
        const mix = (from: number, at: number): number => from + share * (numbers[at + 3]! - from);
        colours[state] = hexOf(numbers.slice(0, 3).map(mix));
      }
    } else if (numbers.length >= 4 && numbers[0]! < states) {
      colours[numbers[0]!] = hexOf(numbers.slice(1, 4));
    }
  }
  for (const { text } of nameLines) {
    const [, state, name = ''] = /^(\d+)\s+(.*)/.exec(text) ?? [];
    if (Number(state) < states) {
      names[Number(state)] = name.slice(0, LONGEST_NAME);
    }
  }
  return { colours, names };
}

function hexOf(channels: number[]): string {
  const bytes = channels.map((value) => Math.min(255, Math.round(value)));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}
