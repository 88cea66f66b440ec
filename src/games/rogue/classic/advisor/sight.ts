import type { Build } from '../build';
import type { Species } from '../monsters';
import { type Choice, type FightScene, openChoices, type Run, type Scene } from '../run';
import type { Action } from '../../fight/state';

/** What the panel shows of a run. The seed and the generator are not in it. */
export interface Sight {
  build: Build;
  boss: Species;
  scene: Exclude<Scene, FightScene> | Pick<FightScene, 'kind' | 'fight'>;
  choices: readonly Choice[];
  /** An action that the advisor must do without, now and in its plans. */
  banned: Action | undefined;
}

export function sightOf(run: Run, banned?: Action): Sight {
  const { stage, level, heroKind, hero, item, relics, boss, scene } = run;
  const escapesLeft = banned === 'run' ? 0 : run.escapesLeft;
  return {
    build: { stage, level, heroKind, hero, item, relics, escapesLeft },
    boss,
    scene: scene.kind === 'fight' ? { kind: 'fight', fight: scene.fight } : scene,
    choices: openChoices(run).filter((choice) => choice !== banned),
    banned,
  };
}
