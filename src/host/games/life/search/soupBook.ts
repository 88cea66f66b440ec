import * as v from 'valibot';
import type { SoupSeries as Series } from '../../../../games/life/search/soups';
import { byNotability, rareKindsOf } from '../../../../games/life/search/tally';
import { Find, SoupSeries, Tally } from '../../../../protocol/life/search';
import { MergedBook } from '../../../saves/records/mergedBook';
import type { Storage } from '../../../saves/store/storage';

/** The book stands in `globalState`, which must stay small. */
const SEARCHES_KEPT = 2;
const FINDS_KEPT = 100;
/** So that a rule full of spaceships does not push out all the finds of another. */
const FINDS_KEPT_A_RULE = 40;

const Search = v.object({
  ...SoupSeries.entries,
  rule: v.string(),
  changedAt: v.number(),
  tally: Tally,
});
type Search = v.InferOutput<typeof Search>;

const Book = v.object({ searches: v.array(Search), finds: v.array(Find) });
type Book = v.InferOutput<typeof Book>;

/** The latest soup searches, so that they can go on, and the best finds of all. */
export class SoupBook extends MergedBook<Book> {
  constructor(storage: Storage) {
    super(
      storage,
      { game: 'soups', version: 1, schema: Book },
      { searches: [], finds: [] },
      merged,
    );
  }

  /** The latest under the rule, of the series if one is given. */
  searchOf(rule: string, series?: Series): Search | undefined {
    return this.book.searches.find(
      (search) => idOf(search) === idOf({ ...search, ...series, rule }),
    );
  }

  findsUnder(rule: string): Find[] {
    return this.book.finds.filter((find) => find.rule === rule);
  }

  note({ rule, seed, symmetry, tally }: Omit<Search, 'changedAt'>): void {
    const finds = rareKindsOf(tally).map(([apgcode, , soup]) => ({
      rule,
      seed,
      symmetry,
      apgcode,
      soup,
    }));
    this.add({
      searches: [{ rule, seed, symmetry, tally, changedAt: this.storage.clock.now() }],
      finds,
    });
  }
}

function idOf({ rule, symmetry, seed }: Series & { rule: string }): string {
  return `${rule} ${symmetry} ${seed}`;
}

function merged(first: Book, second: Book): Book {
  const inOrder = (one: string, other: string): number => Number(one > other) - Number(one < other);
  // A series always gives the same soups, so of two searches of it the longer has all that the other has.
  const searches = [...first.searches, ...second.searches]
    .sort((one, other) => other.tally.soups - one.tally.soups || other.changedAt - one.changedAt)
    .filter((search, at, all) => all.findIndex((other) => idOf(other) === idOf(search)) === at)
    .sort((one, other) => other.changedAt - one.changedAt || inOrder(idOf(one), idOf(other)));

  const byRule = new Map<string, Find[]>();
  const sorted = [...first.finds, ...second.finds].sort(
    (one, other) =>
      byNotability(one.apgcode, other.apgcode) ||
      inOrder(idOf(one), idOf(other)) ||
      one.soup - other.soup,
  );
  for (const find of sorted) {
    const kept = byRule.get(find.rule) ?? [];
    const isNew = kept.at(-1)?.apgcode !== find.apgcode;
    byRule.set(find.rule, isNew && kept.length < FINDS_KEPT_A_RULE ? [...kept, find] : kept);
  }
  // Each rule's best, then each rule's second best, and so on.
  const ranked = [...byRule.values()].flatMap((finds) =>
    finds.map((find, rank) => ({ find, rank })),
  );
  ranked.sort((one, other) => one.rank - other.rank || inOrder(one.find.rule, other.find.rule));
  return {
    searches: searches.slice(0, SEARCHES_KEPT),
    finds: ranked.slice(0, FINDS_KEPT).map(({ find }) => find),
  };
}
