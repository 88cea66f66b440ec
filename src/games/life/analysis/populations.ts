/** A pattern that has kept a rhythm for this many generations, and periods, is taken to have one. */
const SHORTEST_PROOF = 1000;
const FEWEST_PERIODS = 5;

/** From `since` on, each population is that of `period` generations before, plus `growth`. */
interface Rhythm {
  since: number;
  period: number;
  growth: number;
}

export function rhythmOf(populations: number[]): Rhythm | undefined {
  const last = populations.length - 1;
  for (let period = 1; period * FEWEST_PERIODS <= last; period++) {
    const growthFrom = (start: number): number =>
      populations[start + period]! - populations[start]!;
    const growth = growthFrom(last - period);
    let since = last - period;
    while (since > 0 && growthFrom(since - 1) === growth) {
      since--;
    }
    if (growth >= 0 && last - since >= Math.max(SHORTEST_PROOF, FEWEST_PERIODS * period)) {
      return { since, period, growth };
    }
  }
  return undefined;
}
