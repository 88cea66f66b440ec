// Patterns on their way out of a world, and into it.
import { message, type Message, Refusal } from '../../games/messages';
import { NOTHING_ABOUT } from '../../games/life/formats/pattern';
import { readPattern } from '../../games/life/formats/read';
import { writePattern } from '../../games/life/formats/write';
import type { Point, Rectangle } from '../../games/life/geometry';
import type { Orientation } from '../../games/life/orientation';
import { UNBOUNDED } from '../../games/life/rules/grid';
import type { FindRule } from '../../games/life/rules/parse';
import { alternates, outlineOf, type Rule } from '../../games/life/rules/rule';
import { copyTo } from '../../games/life/tree/edit';
import { drawFrame, viewportOver } from '../../games/life/tree/frame';
import { boundsOf } from '../../games/life/tree/measure';
import { Store } from '../../games/life/tree/store';
import { placed } from '../../games/life/tree/transform';
import type { Tree } from '../../games/life/tree/tree';
import { World } from '../../games/life/world';
import type { LifeWorker, Preview } from '../../protocol/life/worker';

const LONGEST_PREVIEW_SIDE = 1024;

type Stepped = ReturnType<LifeWorker['stepArea']>;

/** Plain RLE as forums have it: the cells and their rule, with no place or grid. */
export function copiedText(
  world: World,
  area: Rectangle | undefined,
): ReturnType<LifeWorker['copy']> {
  const { tree, about } = world.patternIn(area);
  const cells = onThePlane(world, tree, world.rule);
  const corner = boundsOf(cells);
  const text = writePattern({ tree: cells, generation: 0n, about }, 'rle');
  return corner && { text: text.replace(/^#CXRLE.*\n/, ''), corner };
}

export function previewOf(world: World, bytes: Uint8Array, findRule: FindRule): Preview {
  const reading = readPattern(world.spareMachine, bytes, findRule);
  const { tree, namesRule, notes } = reading;
  const preview = previewOfCells(tree, notes);
  if (!preview) {
    throw new Refusal(message('The pattern has no cells to paste.'));
  }
  // A save may hold the paste, and must open when the rule's file has gone.
  const whole =
    tree.store.rule.file === undefined ? undefined : encoded(writePattern(reading, 'macrocell'));
  return { ...preview, rule: namesRule ? preview.rule : undefined, bytes: whole };
}

/** One that names no rule runs under the world's. */
export function steppedPattern(
  world: World,
  bytes: Uint8Array,
  orientation: Orientation,
  corner: Point,
): Stepped {
  const { tree, namesRule } = readPattern(world.spareMachine, bytes);
  const cells = onThePlane(world, tree, namesRule ? tree.store.rule : world.rule);
  return stepped(placed(cells, boundsOf(cells)!, orientation, corner), world.generation);
}

export function steppedArea(world: World, area: Rectangle): Stepped {
  return stepped(onThePlane(world, world.patternIn(area).tree, world.rule), world.generation);
}

/** Under an alternating rule it takes two steps, so that it means the same beside the world's cells. */
function stepped(start: Tree, generation: bigint): Stepped {
  const alone = new World({ tree: start, generation, about: NOTHING_ABOUT });
  alone.advanceTo(generation + (alternates(alone.rule) ? 2n : 1n));
  const preview = previewOfCells(alone.pattern.tree, []);
  return (
    preview && {
      ...preview,
      bytes: encoded(writePattern({ ...alone.pattern, generation: 0n }, 'macrocell')),
    }
  );
}

function previewOfCells(tree: Tree, notes: Message[]): Preview | undefined {
  const bounds = boundsOf(tree);
  const picture = bounds && drawFrame(tree, viewportOver(bounds, 0, LONGEST_PREVIEW_SIDE));
  return picture && { picture, bounds, rule: outlineOf(tree.store.rule), notes };
}

function onThePlane(world: World, tree: Tree, rule: Rule): Tree {
  return copyTo(new Store(world.spareMachine, { ...rule, grid: UNBOUNDED }), tree);
}

function encoded(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
