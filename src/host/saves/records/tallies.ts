// The sums behind the records. Merging gives the same answer in any order, however often.
import * as v from 'valibot';
import { Count } from '../../../protocol/common';

/** Anything that a game counts, by a name of its own. */
const Counts = v.optional(v.record(v.string(), Count));

/** One game. It may be reported many times as it goes on, and counts once. */
export const Result = v.object({
  /** What it is counted under, such as `2048.4`. */
  table: v.string(),
  /** The part of a game after help is a result of its own, and is counted apart. */
  isAssisted: v.boolean(),
  /** It was won or finished without help, which later help cannot change. */
  stands: v.boolean(),
  /** Help was had, but no move has used it yet, so it is no game of its own. */
  isPending: v.optional(v.boolean()),
  /** The installation that played it. */
  origin: v.string(),
  startedAt: v.number(),
  score: Count,
  /** How far it got: in 2048, the largest tile. */
  peak: Count,
  /** The playing time to the win, if it was won. */
  winMs: v.optional(Count),
  /** What had to be reached to win. Times are compared only for the same goal. */
  goal: v.optional(v.string()),
  counts: Counts,
  /** What the game shows in its history. It goes when the result is folded into the totals. */
  story: v.optional(v.unknown()),
});
export type Result = v.InferOutput<typeof Result>;

const Tally = v.object({
  games: Count,
  wins: Count,
  score: Count,
  peak: Count,
  /** The fastest of the wins that name no goal. */
  winMs: v.optional(Count),
  winMsByGoal: Counts,
  counts: Counts,
});
export type Tally = v.InferOutput<typeof Tally>;

export const RecordBook = v.object({
  /** By the key that `resultKeyOf` gives. */
  results: v.record(v.string(), Result),
  /** By installation: its games that began up to `through`, which are kept only as sums. */
  totals: v.record(
    v.string(),
    v.object({ through: v.number(), tallies: v.record(v.string(), Tally) }),
  ),
});
export type RecordBook = v.InferOutput<typeof RecordBook>;

const HELPED = '-assisted';

const NO_GAMES: Tally = { games: 0, wins: 0, score: 0, peak: 0 };

export function keyOf(table: string, isAssisted: boolean): string {
  return isAssisted ? `${table}.assisted` : table;
}

export function merged(first: RecordBook, second: RecordBook, resultsKept: number): RecordBook {
  const totals = { ...first.totals };
  for (const [origin, theirs] of Object.entries(second.totals)) {
    const ours = totals[origin] ?? theirs;
    const [earlier, later] = ours.through <= theirs.through ? [ours, theirs] : [theirs, ours];
    const tallies = { ...later.tallies };
    for (const [key, tally] of Object.entries(earlier.tallies)) {
      tallies[key] = withBests(tallies[key] ?? NO_GAMES, tally);
    }
    totals[origin] = { through: later.through, tallies };
  }
  const results = { ...first.results };
  for (const [id, theirs] of Object.entries(second.results)) {
    const key = resultKeyOf(id, theirs);
    results[key] = mergedResult(results[key] ?? theirs, theirs);
  }
  return folded({ results, totals }, resultsKept);
}

/**
 * The helped part of a game has a key of its own, and so has each ending of a run that was played
 * twice. It also brings up to date the keys of version 2, which had the bare id for these.
 */
export function resultKeyOf(id: string, { isAssisted, story, origin, startedAt }: Result): string {
  if (story !== undefined) {
    return `${id.replace(/@.*/, '').replace(`-${origin}`, '')}@${startedAt}`;
  }
  return isAssisted && !id.endsWith(HELPED) ? id + HELPED : id;
}

/** Oldest first. A game that went on with help is counted as a helped one, unless it stands. */
export function countedResults({ results }: RecordBook): Result[] {
  return Object.keys(results)
    .filter((key) => isGame(results, key))
    .map((key) => results[key]!)
    .sort((first, second) => first.startedAt - second.startedAt);
}

export function tallyOf({ results, totals }: RecordBook, key: string): Tally {
  const old = Object.values(totals).map(({ tallies }) => tallies[key] ?? NO_GAMES);
  const recent = Object.entries(results)
    .filter(([, { table, isAssisted }]) => keyOf(table, isAssisted) === key)
    .map(([id]) => tallyOfOne(results, id));
  return [...old, ...recent].reduce(added, NO_GAMES);
}

function isGame(results: RecordBook['results'], key: string): boolean {
  const { stands, isPending } = results[key]!;
  const helped = results[key + HELPED];
  return !isPending && (stands || !helped || helped.isPending === true);
}

/** Nothing in it can go down. */
function mergedResult(first: Result, second: Result): Result {
  return {
    ...first,
    stands: first.stands || second.stands,
    isPending: (first.isPending && second.isPending) || undefined,
    score: Math.max(first.score, second.score),
    peak: Math.max(first.peak, second.peak),
    winMs: fastest(first.winMs, second.winMs),
    goal: first.goal ?? second.goal,
  };
}

/** Moves the oldest results into the totals. One that is in them already can only raise a best. */
function folded(book: RecordBook, resultsKept: number): RecordBook {
  const totals = { ...book.totals };
  const inOrder = Object.entries(book.results).sort(
    ([, first], [, second]) => first.startedAt - second.startedAt,
  );
  const isCounted = ({ origin, startedAt }: Result): boolean =>
    startedAt <= (book.totals[origin]?.through ?? -Infinity);
  const uncounted = inOrder.filter(([, result]) => !isCounted(result));
  // Results of one time go together, as the totals could not tell them apart.
  const cutAt = uncounted.at(-resultsKept - 1)?.[1].startedAt ?? -Infinity;
  const results = Object.fromEntries(uncounted.filter(([, { startedAt }]) => startedAt > cutAt));

  for (const [id, result] of inOrder.filter(([key]) => !(key in results))) {
    const { through = result.startedAt, tallies = {} } = totals[result.origin] ?? {};
    const key = keyOf(result.table, result.isAssisted);
    const tally = (isCounted(result) ? withBests : added)(
      tallies[key] ?? NO_GAMES,
      tallyOfOne(book.results, id),
    );
    totals[result.origin] = {
      through: Math.max(through, result.startedAt),
      tallies: { ...tallies, [key]: tally },
    };
  }
  return { results, totals };
}

function tallyOfOne(results: RecordBook['results'], key: string): Tally {
  const { score, peak, winMs, goal, counts } = results[key]!;
  const tally = { games: Number(isGame(results, key)), wins: 0, score, peak, counts };
  if (winMs === undefined) {
    return tally;
  }
  return { ...tally, wins: 1, ...(goal ? { winMsByGoal: { [goal]: winMs } } : { winMs }) };
}

function added(first: Tally, second: Tally): Tally {
  const sum = {
    ...withBests(first, second),
    games: first.games + second.games,
    wins: first.wins + second.wins,
  };
  for (const [name, count] of Object.entries(second.counts ?? {})) {
    sum.counts = { ...sum.counts, [name]: (sum.counts?.[name] ?? 0) + count };
  }
  return sum;
}

function withBests(own: Tally, other: Tally): Tally {
  const best = {
    ...own,
    score: Math.max(own.score, other.score),
    peak: Math.max(own.peak, other.peak),
    winMs: fastest(own.winMs, other.winMs),
  };
  for (const [goal, winMs] of Object.entries(other.winMsByGoal ?? {})) {
    const known = best.winMsByGoal?.[goal] ?? winMs;
    best.winMsByGoal = { ...best.winMsByGoal, [goal]: Math.min(known, winMs) };
  }
  return best;
}

function fastest(first: number | undefined, second: number | undefined): number | undefined {
  return first === undefined || second === undefined ? (first ?? second) : Math.min(first, second);
}
