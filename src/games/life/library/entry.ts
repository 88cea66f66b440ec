import type { Cell } from '../geometry';

/** What an entry does. A test holds each to it, and the panel puts it into words. */
export type Behaviour =
  | { kind: 'stillLife' }
  /** A loop is an oscillator in which gliders travel between separate parts. */
  | { kind: 'oscillator' | 'loop'; period: number }
  /** It moves so many cells along each axis in a period. */
  | { kind: 'spaceship'; period: number; x: number; y: number }
  | { kind: 'gun'; period: number }
  /** In the long run its population gains so many cells in each period. */
  | { kind: 'puffer'; period: number; growth: number }
  /** Its population grows with the square of the time. */
  | { kind: 'quadratic' }
  | { kind: 'methuselah' | 'vanishes'; lifespan: number }
  | { kind: 'reflector'; degrees: 90 | 180 }
  /** `makes` is the name of another entry. */
  | { kind: 'synthesis'; gliders: number; makes: string }
  /** A copy of it first stands in another place after a period. */
  | { kind: 'replicator'; period: number };

export interface Entry {
  name: string;
  description: string;
  /** Who found it, and when. Only as far as a source in docs/life.md says so. */
  credit?: string;
  behaviour: Behaviour;
  /** B3/S23 if there is none. */
  rule?: string;
  /** LifeViewer commands, for one that is best watched at another speed or size. */
  view?: string;
  /** RLE, without a header. */
  runs: string;
}

export function fileOf({ name, credit, description, rule = 'B3/S23', view, runs }: Entry): string {
  const lines = [
    `#N ${name}`,
    credit && `#O ${credit}`,
    `#C ${description}`,
    view && `#C [[ ${view} ]]`,
    `x = 0, y = 0, rule = ${rule}`,
    runs,
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

/** Those in any state but 0. It needs no kernel, which the panel does not have. */
export function cellsOfEntry({ runs }: Entry): Cell[] {
  const spelledOut = runs.replace(/(\d+)(\D)/g, (_, count: string, symbol: string) =>
    symbol.repeat(Number(count)),
  );
  return spelledOut
    .split('$')
    .flatMap((row, y) => [...row.matchAll(/[oA-X]/g)].map(({ index }): Cell => [index, y]));
}
