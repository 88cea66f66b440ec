// Apart from the rule sets, so that only the advisor's worker has to load it.
import { advise } from './classic/advisor/advisor';
import { adviseInDescent } from './descent/advisor/advisor';
import type { Advice } from './reasons';
import type { AnySight } from './ruleSets';

/** Gives nothing once the run has ended. */
export function adviseOn(sight: AnySight): Advice | undefined {
  return sight.mode === 'descent' ? adviseInDescent(sight) : advise(sight);
}
