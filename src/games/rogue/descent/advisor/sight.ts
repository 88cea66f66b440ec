import type { Build } from '../build';
import type { ActMap } from '../map';
import { openInDescent } from '../run';
import type { DescentChoice, DescentFight, DescentRun, DescentScene } from '../state';

/** What the panel shows of a run. The seed and the generator are not in it. */
export interface DescentSight {
  mode: 'descent';
  build: Build;
  map: ActMap;
  scene: Exclude<DescentScene, DescentFight> | Pick<DescentFight, 'kind' | 'fight'>;
  choices: readonly DescentChoice[];
}

export function sightOfDescent(run: DescentRun): DescentSight {
  const { heroKind, level, vein, act, hero, item, relics, potions, gold, escapesLeft, map, scene } =
    run;
  return {
    mode: 'descent',
    build: { heroKind, level, vein, act, hero, item, relics, potions, gold, escapesLeft },
    map,
    scene: scene.kind === 'fight' ? { kind: 'fight', fight: scene.fight } : scene,
    choices: openInDescent(run),
  };
}
