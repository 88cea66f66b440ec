import { message, Refusal } from '../../games/messages';
import { NOTHING_ABOUT, type Pattern } from '../../games/life/formats/pattern';
import { readText } from '../../games/life/formats/read';
import { writeRle } from '../../games/life/formats/rleWriter';
import type { Rectangle } from '../../games/life/geometry';
import type { Machine } from '../../games/life/kernels';
import { UNBOUNDED } from '../../games/life/rules/grid';
import { formatRule } from '../../games/life/rules/rule';
import { clip, copyTo } from '../../games/life/tree/edit';
import { drawFrame, viewportOver } from '../../games/life/tree/frame';
import { boundsOf } from '../../games/life/tree/measure';
import { Store } from '../../games/life/tree/store';
import type { Preview } from '../../protocol/life/worker';

const LONGEST_PREVIEW_SIDE = 1024;

/** Plain RLE as forums have it: the cells and their rule, with no place or grid. */
export function copiedText(
  { tree, about }: Pattern,
  area: Rectangle | undefined,
): string | undefined {
  const { machine, rule } = tree.store;
  const store = new Store(machine, { ...rule, grid: UNBOUNDED });
  const cells = copyTo(store, area ? clip(tree, area) : tree);
  const text = writeRle({ tree: cells, generation: 0n, about: area ? NOTHING_ABOUT : about });
  return cells.root === 0 ? undefined : text.replace(/^#CXRLE.*\n/, '');
}

export function previewOf(machine: Machine, text: string): Preview {
  const { tree, namesRule } = readText(machine, text);
  const bounds = boundsOf(tree);
  if (!bounds) {
    throw new Refusal(message('The pattern has no cells to paste.'));
  }
  return {
    picture: drawFrame(tree, viewportOver(bounds, 0, LONGEST_PREVIEW_SIDE)),
    bounds,
    rule: namesRule ? formatRule(tree.store.rule) : undefined,
  };
}
