import * as v from 'valibot';
import { TOPOLOGIES } from '../../games/life/rules/grid';
import { FAMILIES, LATTICES } from '../../games/life/rules/rule';
import { Count } from '../common';

const Grid = v.object({
  topology: v.picklist(TOPOLOGIES),
  width: Count,
  height: Count,
  shiftX: v.number(),
  shiftY: v.number(),
  twistsTop: v.boolean(),
});

const Colour = v.pipe(v.string(), v.regex(/^(#[\da-f]{6})?$/));

export const RuleOutline = v.object({
  name: v.string(),
  grid: Grid,
  family: v.picklist(FAMILIES),
  states: Count,
  lattice: v.picklist(LATTICES),
  legend: v.optional(v.object({ colours: v.array(Colour), names: v.array(v.string()) })),
  checksum: v.optional(v.number()),
});
