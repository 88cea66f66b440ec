import { message, Refusal } from '../../games/messages';
import { readPattern } from '../../games/life/formats/read';
import { writeRle } from '../../games/life/formats/rleWriter';
import type { Rectangle } from '../../games/life/geometry';
import type { Machine } from '../../games/life/kernels';
import { UNBOUNDED } from '../../games/life/rules/grid';
import { formatRule } from '../../games/life/rules/rule';
import { copyTo } from '../../games/life/tree/edit';
import { drawFrame, viewportOver } from '../../games/life/tree/frame';
import { boundsOf } from '../../games/life/tree/measure';
import { Store } from '../../games/life/tree/store';
import type { World } from '../../games/life/world';
import type { Preview } from '../../protocol/life/worker';

const LONGEST_PREVIEW_SIDE = 1024;

/** Plain RLE as forums have it: the cells and their rule, with no place or grid. */
export function copiedText(world: World, area: Rectangle | undefined): string | undefined {
  const { tree, about } = world.patternIn(area);
  const cells = copyTo(new Store(world.spareMachine, { ...world.rule, grid: UNBOUNDED }), tree);
  const text = writeRle({ tree: cells, generation: 0n, about });
  return cells.root === 0 ? undefined : text.replace(/^#CXRLE.*\n/, '');
}

export function previewOf(machine: Machine, bytes: Uint8Array): Preview {
  const { tree, namesRule, notes } = readPattern(machine, bytes);
  const bounds = boundsOf(tree);
  if (!bounds) {
    throw new Refusal(message('The pattern has no cells to paste.'));
  }
  return {
    picture: drawFrame(tree, viewportOver(bounds, 0, LONGEST_PREVIEW_SIDE)),
    bounds,
    rule: namesRule ? formatRule(tree.store.rule) : undefined,
    notes,
  };
}
