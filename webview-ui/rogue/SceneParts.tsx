import type { ComponentChildren, VNode } from 'preact';
import type { AnyRun } from '../../src/games/rogue/ruleSets';
import { AdviceLine } from './Advice';
import { Belongings } from './classic/Belongings';
import { DescentBelongings } from './descent/Belongings';

interface Props {
  run: AnyRun;
  /** Who is there, and how they stand. */
  situation: ComponentChildren;
  /** For someone who is learning. */
  lesson?: string;
  /** What is to be decided. */
  children: ComponentChildren;
}

/** The two halves of every scene: one above the other, or side by side where height is short. */
export function SceneParts({ run, situation, lesson, children }: Props): VNode {
  return (
    <>
      <div class="situation">
        {run.mode === 'descent' ? <DescentBelongings run={run} /> : <Belongings run={run} />}
        {situation}
      </div>
      <div class="decision">
        {children}
        {run.mode === 'classic' && <AdviceLine run={run} />}
      </div>
      {/* Descent's choices leave no row for it, so it lies over the log's oldest lines. */}
      {run.mode === 'descent' && <AdviceLine run={run} lesson={lesson} />}
    </>
  );
}
