import { takeCensus } from '../../games/life/analysis/census';
import { identify } from '../../games/life/analysis/identify';
import { type Question, subjectOf } from '../../games/life/analysis/subject';
import type { Job } from '../../games/life/analysis/trial';
import type { Rectangle } from '../../games/life/geometry';
import type { Tree } from '../../games/life/tree/tree';
import type { World } from '../../games/life/world';
import type { Finding } from '../../protocol/life/findings';
import { areaToText } from '../../protocol/life/places';

/** A question about a copy of the cells, answered a slice at a time. */
export class Inquiry {
  private readonly subject: Tree;
  private readonly job: Job<Finding>;
  private progress = 0;

  constructor(world: World, question: Question, area: Rectangle | undefined) {
    this.subject = subjectOf(world.pattern.tree, question, area, world.spareMachine);
    this.job = answer(question, this.subject, world.generation);
  }

  workUntil(deadline: number): Finding {
    do {
      const { done, value } = this.job.next();
      if (done) {
        return value;
      }
      this.progress = Math.min(1, Math.max(this.progress, value));
    } while (this.subject.store.machine.now() < deadline);
    return { state: 'working', progress: this.progress };
  }
}

function* answer(question: Question, subject: Tree, generation: bigint): Job<Finding> {
  if (question === 'identify') {
    return { state: 'identified', identity: yield* identify(subject, generation) };
  }
  const census = yield* takeCensus(subject);
  const objects = census.objects.map((kind) => ({ ...kind, places: kind.places.map(areaToText) }));
  return { state: 'counted', census: { ...census, objects } };
}
