// What Identify and Census report. src/games/life/analysis says what each part means.
import * as v from 'valibot';
import { Count } from '../common';
import { AreaText, Fraction } from './places';

export const Question = v.picklist(['identify', 'census']);

const Identity = v.variant('kind', [
  v.object({ kind: v.literal('empty') }),
  v.object({ kind: v.literal('dies'), after: Count }),
  v.object({
    kind: v.literal('repeats'),
    after: Count,
    period: Count,
    x: v.number(),
    y: v.number(),
    apgcode: v.optional(v.string()),
  }),
  v.object({ kind: v.literal('settles'), after: Count, watched: Count }),
  v.object({ kind: v.literal('grows'), period: Count, growth: Count, watched: Count }),
  v.object({ kind: v.literal('unknown'), watched: Count }),
]);

const Census = v.object({
  objects: v.array(v.object({ apgcode: v.string(), count: Count, places: v.array(AreaText) })),
  unsettled: Count,
});

export type Census = v.InferOutput<typeof Census>;

export const Finding = v.variant('state', [
  v.object({ state: v.literal('working'), progress: Fraction }),
  v.object({ state: v.literal('identified'), identity: Identity }),
  v.object({ state: v.literal('counted'), census: Census }),
  v.object({ state: v.literal('refused'), reason: v.string() }),
]);
export type Finding = v.InferOutput<typeof Finding>;
