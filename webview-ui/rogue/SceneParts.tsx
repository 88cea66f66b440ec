import type { ComponentChildren, VNode } from 'preact';
import type { Run } from '../../src/games/rogue/classic/run';
import { AdviceLine } from './Advice';
import { Belongings } from './classic/Belongings';

interface Props {
  run: Run;
  /** Who is there, and how they stand. */
  situation: ComponentChildren;
  /** What is to be decided. */
  children: ComponentChildren;
}

/** The two halves of every scene: one above the other, or side by side where height is short. */
export function SceneParts({ run, situation, children }: Props): VNode {
  return (
    <>
      <div class="situation">
        <Belongings run={run} />
        {situation}
      </div>
      <div class="decision">
        {children}
        <AdviceLine run={run} />
      </div>
    </>
  );
}
