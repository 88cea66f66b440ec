// The two rule sets behind one set of functions. A seed is a contract: what a rule set deals never changes,
// and new content goes into a new rule set with pools of its own.
import type { Message } from '../messages';
import { type Sight, sightOf } from './classic/advisor/sight';
import { HERO_KINDS, type HeroKind } from './classic/heroes';
import { type Relic, RELICS } from './classic/relics';
import {
  type Choice,
  CHOICES,
  choose,
  offeredChoices,
  openChoices,
  type Run,
  startRun,
} from './classic/run';
import { type DescentSight, sightOfDescent } from './descent/advisor/sight';
import { DESCENT_HERO_KINDS, type DescentHero } from './descent/content/heroes';
import { DESCENT_RELICS, type DescentRelic } from './descent/content/relics/relics';
import { chooseInDescent, offeredInDescent, openInDescent, startDescent } from './descent/run';
import { DESCENT_CHOICES, type DescentChoice, type DescentRun, stageOf } from './descent/state';

export const MODES = ['classic', 'descent'] as const;
export type Mode = (typeof MODES)[number];

export type AnyRun = Run | DescentRun;
export type AnyChoice = Choice | DescentChoice;
export type AnySight = Sight | DescentSight;
export const ALL_CHOICES = [...new Set([...CHOICES, ...DESCENT_CHOICES])];

/** Descent has all of Classic's heroes, under rules of its own. */
export const HEROES_IN: Record<Mode, readonly DescentHero[]> = {
  classic: HERO_KINDS,
  descent: DESCENT_HERO_KINDS,
};

export function startAny(mode: Mode, seed: number, hero: DescentHero, level: number): AnyRun {
  return mode === 'descent'
    ? startDescent(seed, hero, level)
    : startRun(seed, hero as HeroKind, level);
}

export function offeredIn(run: AnyRun): readonly AnyChoice[] {
  return run.mode === 'descent' ? offeredInDescent(run) : offeredChoices(run);
}

export function openIn(run: AnyRun): AnyChoice[] {
  return run.mode === 'descent' ? openInDescent(run) : openChoices(run);
}

/** Gives nothing for a choice that is not open. */
export function chooseIn(run: AnyRun, choice: string): AnyRun | undefined {
  return run.mode === 'descent' ? chooseInDescent(run, choice) : choose(run, choice);
}

export function sightIn(run: AnyRun): AnySight {
  return run.mode === 'descent' ? sightOfDescent(run) : sightOf(run);
}

export function stageIn(run: AnyRun): number {
  return run.mode === 'descent' ? stageOf(run) : run.stage;
}

/** The relics to choose from, in the order of their choices. None in any other scene. */
export function relicsOfferedIn({ scene }: AnyRun): readonly string[] {
  if (scene.kind !== 'relic') {
    return [];
  }
  return 'offer' in scene ? scene.offer : scene.offers.flatMap(({ change }) => change.relic ?? []);
}

export function relicNameIn(mode: Mode, relic: Relic | DescentRelic): Message {
  return (mode === 'descent' ? DESCENT_RELICS[relic] : RELICS[relic as Relic]).name;
}
