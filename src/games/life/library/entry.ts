import type { Cell } from '../geometry';

/** What an entry does under B3/S23. A test holds each to it, and the panel puts it into words. */
export type Behaviour =
  | { kind: 'stillLife' }
  | { kind: 'oscillator'; period: number }
  /** It moves so many cells along each axis in a period. */
  | { kind: 'spaceship'; period: number; x: number; y: number }
  | { kind: 'gun'; period: number }
  /** In the long run its population gains so many cells in each period. */
  | { kind: 'puffer'; period: number; growth: number }
  | { kind: 'methuselah' | 'vanishes'; lifespan: number };

export interface Entry {
  name: string;
  description: string;
  /** Who found it, and when. */
  credit: string;
  behaviour: Behaviour;
  /** Two-state RLE, without a header. */
  runs: string;
}

export function fileOf({ name, credit, description, runs }: Entry): string {
  return `#N ${name}\n#O ${credit}\n#C ${description}\nx = 0, y = 0, rule = B3/S23\n${runs}\n`;
}

/** Without a kernel, which the panel does not have. */
export function cellsOfEntry({ runs }: Entry): Cell[] {
  const spelledOut = runs.replace(/(\d+)(\D)/g, (_, count: string, symbol: string) =>
    symbol.repeat(Number(count)),
  );
  return spelledOut
    .split('$')
    .flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index }): Cell => [index, y]));
}
