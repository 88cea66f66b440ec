import type { PlainAction } from '../../fight/state';
import type { Species } from '../../monsters';
import type { Build } from '../build';
import { type Choice, type FightScene, openChoices, type Run, type Scene } from '../run';

/** What the panel shows of a run. The seed and the generator are not in it. */
export interface Sight {
  mode: 'classic';
  build: Build;
  boss: Species;
  scene: Exclude<Scene, FightScene> | Pick<FightScene, 'kind' | 'fight'>;
  choices: readonly Choice[];
  /** An action that the advisor must do without, now and in its plans. */
  banned: PlainAction | undefined;
}

export function sightOf(run: Run, banned?: PlainAction): Sight {
  const { stage, level, heroKind, hero, item, relics, boss, scene } = run;
  const escapesLeft = banned === 'run' ? 0 : run.escapesLeft;
  return {
    mode: 'classic',
    build: { stage, level, heroKind, hero, item, relics, escapesLeft },
    boss,
    scene: scene.kind === 'fight' ? { kind: 'fight', fight: scene.fight } : scene,
    choices: openChoices(run).filter((choice) => choice !== banned),
    banned,
  };
}
