import type { Job } from '../../games/life/analysis/trial';
import type { Machine } from '../../games/life/kernels';
import type { Rule } from '../../games/life/rules/rule';
import { Searcher } from '../../games/life/search/searcher';
import { soupOf, type SoupSeries } from '../../games/life/search/soups';

/** Goes through a series of soups, a slice at a time. A long soup lasts several. */
export class SoupRun {
  private readonly searcher: Searcher;
  private open: { name: string; job: Job<string[]> } | undefined;

  constructor(
    private readonly machine: Machine,
    rule: Rule,
  ) {
    this.searcher = new Searcher(machine, rule);
  }

  /** Gives the objects of each soup that it has finished, from number `first` on. */
  workUntil(series: SoupSeries, first: number, deadline: number): string[][] {
    const results: string[][] = [];
    do {
      const number = first + results.length;
      const name = `${number} ${series.symmetry} ${series.seed}`;
      if (this.open?.name !== name) {
        this.open = { name, job: this.searcher.objectsFrom(soupOf(series, number)) };
      }
      const { done, value } = this.open.job.next();
      if (done) {
        results.push(value);
        this.open = undefined;
      }
    } while (this.machine.now() < deadline);
    return results;
  }
}
