import { NO_AREA } from '../geometry';
import { formatRule } from '../rules/rule';
import { boundsOf } from '../tree/measure';
import { forEachRun } from '../tree/runs';
import type { About, Pattern } from './pattern';
import { STATES_PER_PREFIX } from './rleCells';

const LINE_WIDTH = 70;

export function writeRle({ tree, generation, about }: Pattern): string {
  const { rule } = tree.store;
  const bounds = boundsOf(tree) ?? NO_AREA;
  const lines = [
    `#CXRLE Pos=${bounds.x},${bounds.y}${generation > 0n ? ` Gen=${generation}` : ''}`,
    ...commentLines(about),
    `x = ${bounds.width}, y = ${bounds.height}, rule = ${formatRule(rule)}`,
  ];
  let line = '';
  const write = (count: number, symbol: string): void => {
    const run = count === 0 ? '' : `${count > 1 ? count : ''}${symbol}`;
    if (line.length + run.length > LINE_WIDTH) {
      lines.push(line);
      line = '';
    }
    line += run;
  };

  const next = { x: 0, y: 0 };
  forEachRun(tree, bounds, (x, y, length, state) => {
    write(y - next.y, '$');
    write(y === next.y ? x - next.x : x, symbolOf(0, rule.states));
    write(length, symbolOf(state, rule.states));
    next.x = x + length;
    next.y = y;
  });
  write(1, '!');
  return `${[...lines, line].join('\n')}\n`;
}

/** The name, author and comments as RLE and macrocell files have them. */
export function commentLines({ name, author, comments }: About): string[] {
  return [
    ...(name ? [`#N ${name}`] : []),
    ...(author ? [`#O ${author}`] : []),
    ...comments.map((comment) => `#C ${comment}`.trimEnd()),
  ];
}

function symbolOf(state: number, states: number): string {
  if (states === 2) {
    return state === 0 ? 'b' : 'o';
  }
  if (state === 0) {
    return '.';
  }
  const prefix = Math.floor((state - 1) / STATES_PER_PREFIX);
  const letter = String.fromCharCode('A'.charCodeAt(0) + ((state - 1) % STATES_PER_PREFIX));
  return prefix === 0 ? letter : String.fromCharCode('p'.charCodeAt(0) + prefix - 1) + letter;
}
