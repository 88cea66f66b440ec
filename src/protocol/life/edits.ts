// The changes to a world, as JSON. A save can hold them, so what each one does must not change.
import * as v from 'valibot';
import { MOST_STATES } from '../../games/life/limits';
import { TURNS } from '../../games/life/orientation';
import { Count } from '../common';
import { AreaText, BigText, Fraction, PointText } from './places';

export const CellState = v.pipe(Count, v.maxValue(MOST_STATES - 1));

export const Orientation = v.object({
  transposes: v.boolean(),
  flipsX: v.boolean(),
  flipsY: v.boolean(),
});

const EditText = v.variant('kind', [
  v.object({ kind: v.literal('toggle'), cell: PointText, state: CellState }),
  v.object({ kind: v.literal('line'), from: PointText, to: PointText, state: CellState }),
  v.object({ kind: v.literal('clear'), area: AreaText, part: v.picklist(['inside', 'outside']) }),
  v.object({
    kind: v.literal('fill'),
    area: AreaText,
    density: Fraction,
    state: CellState,
    seed: Count,
  }),
  v.object({ kind: v.literal('turn'), area: AreaText, turn: v.picklist(TURNS) }),
  v.object({ kind: v.literal('move'), area: AreaText, corner: PointText }),
  v.object({
    kind: v.literal('paste'),
    text: v.string(),
    corner: PointText,
    orientation: Orientation,
  }),
  v.object({ kind: v.literal('rename'), name: v.string(), author: v.string() }),
]);
export type EditText = v.InferOutput<typeof EditText>;

export const DatedEdit = v.object({ generation: BigText, edit: EditText });
export type DatedEdit = v.InferOutput<typeof DatedEdit>;
