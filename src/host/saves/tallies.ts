// The sums behind the records. Merging gives the same answer in any order, however often.
import * as v from 'valibot';
import { Count } from '../../protocol/common';

/** Anything that a game counts, by a name of its own. */
const Counts = v.optional(v.record(v.string(), Count));

/** One game. It may be reported many times as it goes on, and counts once. */
export const Result = v.object({
  /** What it is counted under, such as `2048.4`. */
  table: v.string(),
  /** Assisted games are counted apart. */
  isAssisted: v.boolean(),
  /** It was won or finished without help, which later help cannot change. */
  stands: v.boolean(),
  /** The installation that played it. */
  origin: v.string(),
  startedAt: v.number(),
  score: Count,
  /** How far it got: in 2048, the largest tile. */
  peak: Count,
  /** The playing time to the win, if it was won. */
  winMs: v.optional(Count),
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
  winMs: v.optional(Count),
  counts: Counts,
});
export type Tally = v.InferOutput<typeof Tally>;

export const Book = v.object({
  /** By game id. */
  results: v.record(v.string(), Result),
  /** By installation: its games that began up to `through`, which are kept only as sums. */
  totals: v.record(
    v.string(),
    v.object({ through: v.number(), tallies: v.record(v.string(), Tally) }),
  ),
});
export type Book = v.InferOutput<typeof Book>;

export const NO_GAMES: Tally = { games: 0, wins: 0, score: 0, peak: 0 };

export function keyOf(table: string, isAssisted: boolean): string {
  return isAssisted ? `${table}.assisted` : table;
}

export function merged(first: Book, second: Book, resultsKept: number): Book {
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
    results[id] = mergedResult(results[id] ?? theirs, theirs);
  }
  return folded({ results, totals }, resultsKept);
}

/** Whatever the order of their keys. */
export function isSameBook(first: Book, second: Book): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return JSON.stringify(first, inOrder) === JSON.stringify(second, inOrder);
}

export function tallyOf({ results, totals }: Book, key: string): Tally {
  const old = Object.values(totals).map(({ tallies }) => tallies[key] ?? NO_GAMES);
  const recent = Object.values(results).filter(
    ({ table, isAssisted }) => keyOf(table, isAssisted) === key,
  );
  return [...old, ...recent.map(tallyOfOne)].reduce(added, NO_GAMES);
}

function mergedResult(first: Result, second: Result): Result {
  const standing = [first, second].find(({ stands }) => stands);
  if (standing && first.isAssisted !== second.isAssisted) {
    return standing;
  }
  if (first.story !== undefined) {
    // A story is told once, at the end. If two windows both ended the game, the first one counts.
    return first.startedAt <= second.startedAt ? first : second;
  }
  const isAssisted = first.isAssisted || second.isAssisted;
  return { ...withBests(first, second), isAssisted, stands: standing !== undefined };
}

/** Moves the oldest results into the totals. One that is in them already can only raise a best. */
function folded(book: Book, resultsKept: number): Book {
  const totals = { ...book.totals };
  const inOrder = Object.entries(book.results).sort(
    ([, first], [, second]) => first.startedAt - second.startedAt,
  );
  const isCounted = ({ origin, startedAt }: Result): boolean =>
    startedAt <= (book.totals[origin]?.through ?? -Infinity);
  const uncounted = inOrder.filter(([, result]) => !isCounted(result));
  const results = Object.fromEntries(uncounted.slice(-resultsKept));

  for (const [, result] of inOrder.filter(([id]) => !(id in results))) {
    const { through = result.startedAt, tallies = {} } = totals[result.origin] ?? {};
    const key = keyOf(result.table, result.isAssisted);
    const tally = (isCounted(result) ? withBests : added)(
      tallies[key] ?? NO_GAMES,
      tallyOfOne(result),
    );
    totals[result.origin] = {
      through: Math.max(through, result.startedAt),
      tallies: { ...tallies, [key]: tally },
    };
  }
  return { results, totals };
}

function tallyOfOne({ score, peak, winMs, counts }: Result): Tally {
  const tally = { games: 1, wins: winMs === undefined ? 0 : 1, score, peak, winMs };
  return counts ? { ...tally, counts } : tally;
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

function withBests<Own extends Result | Tally>(own: Own, other: Result | Tally): Own {
  const winMs = Math.min(own.winMs ?? Infinity, other.winMs ?? Infinity);
  return {
    ...own,
    score: Math.max(own.score, other.score),
    peak: Math.max(own.peak, other.peak),
    winMs: winMs < Infinity ? winMs : undefined,
  };
}
