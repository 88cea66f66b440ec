import { renamed } from '../../games/life/credit';
import type { Edit, Paste } from '../../games/life/edits';
import { readText } from '../../games/life/formats/read';
import type { World } from '../../games/life/world';
import type { DatedEdit, EditText } from '../../protocol/life/edits';
import { areaFromText, fromText } from '../../protocol/life/places';

/** Gives whether anything changed. */
export function applyEdit(world: World, edit: EditText): boolean {
  if (edit.kind !== 'rename') {
    return world.edit(editOfCells(world, edit));
  }
  const { name, author } = world.about;
  world.about = renamed(world.about, edit.name, edit.author);
  return world.about.name !== name || world.about.author !== author;
}

export function replayEdits(world: World, edits: readonly DatedEdit[]): void {
  for (const { generation, edit } of edits) {
    world.advanceTo(BigInt(generation));
    applyEdit(world, edit);
  }
}

function editOfCells(world: World, edit: Exclude<EditText, { kind: 'rename' }>): Edit | Paste {
  switch (edit.kind) {
    case 'toggle':
      return { ...edit, cell: fromText(edit.cell) };
    case 'line':
      return { ...edit, from: fromText(edit.from), to: fromText(edit.to) };
    case 'move':
      return { ...edit, area: areaFromText(edit.area), corner: fromText(edit.corner) };
    case 'paste':
      return {
        ...edit,
        corner: fromText(edit.corner),
        pattern: readText(world.spareMachine, edit.text).tree,
      };
    default:
      return { ...edit, area: areaFromText(edit.area) };
  }
}
