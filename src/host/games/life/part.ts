// How a save describes one of the packed worlds in its bulk.
import * as v from 'valibot';
import { outlineOfPacked } from '../../../games/life/formats/packed';
import { formatRule } from '../../../games/life/rules/rule';
import { DatedEdit } from '../../../protocol/life/edits';
import { BigText } from '../../../protocol/life/places';
import type { PackedWorld } from './remoteWorld';

const LONGEST_NAME = 80;

export const Part = v.object({
  rule: v.string(),
  name: v.optional(v.string()),
  generation: BigText,
  population: BigText,
  /** What was done after it was packed. The rest describes the world after these. */
  edits: v.optional(v.pipe(v.array(DatedEdit), v.readonly())),
});
export type Part = v.InferOutput<typeof Part>;

export function partOf({ summary, edits }: Pick<PackedWorld, 'summary' | 'edits'>): Part {
  const { rule, name, generation, population } = summary;
  const counts = { generation: String(generation), population: String(population) };
  return { rule: formatRule(rule), name: name?.slice(0, LONGEST_NAME), ...counts, edits };
}

export function worldOf(
  { rule, name, generation, population, edits }: Part,
  bytes: Uint8Array,
): PackedWorld {
  const counts = { generation: BigInt(generation), population: BigInt(population) };
  return { bytes, edits, summary: { rule: outlineOfPacked(bytes, rule), name, ...counts } };
}
