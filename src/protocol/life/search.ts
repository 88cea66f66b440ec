// The soup search, as the page and the saves have it.
import * as v from 'valibot';
import { SYMMETRIES } from '../../games/life/search/soups';
import { Count } from '../common';

export const LONGEST_SEED = 40;

export const SoupSeries = v.object({
  seed: v.pipe(v.string(), v.maxLength(LONGEST_SEED)),
  symmetry: v.picklist(SYMMETRIES),
});

export const Tally = v.object({
  soups: Count,
  objects: Count,
  kinds: v.array(v.tuple([v.string(), Count, Count])),
});

/** An object, and the soup that made it. */
export const Find = v.object({
  ...SoupSeries.entries,
  rule: v.string(),
  apgcode: v.string(),
  soup: Count,
});
export type Find = v.InferOutput<typeof Find>;

export const SearchView = v.object({
  ...SoupSeries.entries,
  rule: v.string(),
  isRunning: v.boolean(),
  soupsASecond: Count,
  tally: Tally,
  /** Of all searches under this rule, the most notable first. */
  finds: v.array(Find),
  /** Why it has stopped. */
  problem: v.optional(v.string()),
});
export type SearchView = v.InferOutput<typeof SearchView>;
