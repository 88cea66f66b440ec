// Written only back to a file that was in one of these formats. Neither has room for much.
import { message, Refusal } from '../../messages';
import { NO_AREA, type Rectangle } from '../geometry';
import { CONWAY } from '../rules/parse';
import { formatRule } from '../rules/rule';
import { boundsOf } from '../tree/measure';
import { forEachRun } from '../tree/runs';
import type { Tree } from '../tree/tree';
import type { Pattern } from './pattern';
import { checkTwoStates } from './plaintextWriter';

/** Life 1.05 allows lines of 80 characters. */
const BLOCK_WIDTH = 64;
const MOST_CELLS = 1_000_000;

export function writeLife105(pattern: Pattern): string {
  const lines = headingOf('1.05', pattern);
  const blocks = new Map<number, Map<number, string>>();
  const bounds = boundsOf(pattern.tree) ?? NO_AREA;
  forEachCell(pattern.tree, bounds, (x, y) => {
    const left = x - (x % BLOCK_WIDTH);
    const rows = blocks.get(left) ?? new Map<number, string>();
    blocks.set(left, rows.set(y, `${(rows.get(y) ?? '').padEnd(x - left, '.')}*`));
  });
  for (const [left, rows] of blocks) {
    for (const [y, row] of rows) {
      const starts = rows.has(y - 1)
        ? []
        : [`#P ${bounds.x + BigInt(left)} ${bounds.y + BigInt(y)}`];
      lines.push(...starts, row);
    }
  }
  return `${lines.join('\n')}\n`;
}

export function writeLife106(pattern: Pattern): string {
  const lines = headingOf('1.06', pattern);
  const bounds = boundsOf(pattern.tree) ?? NO_AREA;
  forEachCell(pattern.tree, bounds, (x, y) =>
    lines.push(`${bounds.x + BigInt(x)} ${bounds.y + BigInt(y)}`),
  );
  return `${lines.join('\n')}\n`;
}

function headingOf(version: string, { tree, generation, about }: Pattern): string[] {
  const rule = formatRule(tree.store.rule);
  checkTwoStates(`Life ${version}`, tree.store.rule);
  return [
    `#Life ${version}`,
    ...[about.name ?? [], about.author ?? [], about.comments].flat().map((text) => `#D ${text}`),
    ...(rule === formatRule(CONWAY) ? [] : [`#R ${rule}`]),
    ...(generation > 0n ? [`#G ${generation}`] : []),
  ];
}

function forEachCell(tree: Tree, bounds: Rectangle, visit: (x: number, y: number) => void): void {
  let cells = 0;
  forEachRun(tree, bounds, (x, y, length) => {
    cells += length;
    if (cells > MOST_CELLS) {
      throw new Refusal(message('The pattern has too many cells for this format. Use RLE.'));
    }
    for (let along = 0; along < length; along++) {
      visit(x + along, y);
    }
  });
}
