import * as v from 'valibot';
import { RELIC_KINDS } from '../../games/rogue/classic/relics';
import { DESCENT_HERO_KINDS } from '../../games/rogue/descent/content/heroes';
import { DESCENT_RELIC_KINDS } from '../../games/rogue/descent/content/relics/relics';
import { type Advice, REASONS } from '../../games/rogue/reasons';
import { ALL_CHOICES, type AnySight, type Mode, MODES } from '../../games/rogue/ruleSets';
import { Count, SeedText } from '../common';
import { ClassicRun } from './classicRun';
import { DescentRun } from './descentRun';
import { Level, Species } from './fight';

/** After the kind of choice changes, a key pressed within this time was meant for the last kind. */
export const KEY_LOCKOUT_MS = 400;

/** The last screen takes no key until the keys have rested this long: a fight is often tapped through. */
export const END_LOCKOUT_MS = 1000;

const AFTER_A_RUN = ['newRun', 'chooseHero', 'daily', 'copyResult'] as const;
const AFTER_A_DESCENT = ['newRun', 'chooseHero', 'dailyDescent', 'copyResult'] as const;
const AFTER_THE_DAILY = ['play', 'chooseHero', 'retry', 'copyResult'] as const;
const REQUESTS = [
  ...AFTER_A_RUN,
  ...AFTER_A_DESCENT,
  ...AFTER_THE_DAILY,
  'advise',
  'showHistory',
  'showBestiary',
] as const;
export type Request = (typeof REQUESTS)[number];
export type NextStep = (
  typeof AFTER_A_RUN | typeof AFTER_A_DESCENT | typeof AFTER_THE_DAILY
)[number];

/** What the last screen offers, in the order of its keys. */
export function nextStepsAfter({ kind }: StartedFrom, mode: Mode): readonly NextStep[] {
  return kind === 'daily'
    ? AFTER_THE_DAILY
    : { classic: AFTER_A_RUN, descent: AFTER_A_DESCENT }[mode];
}

export const EitherRun = v.union([DescentRun, ClassicRun]);
const RuleSet = v.picklist(MODES);
const HeroKind = v.picklist(DESCENT_HERO_KINDS);

/** `text` is the seed as it can be typed again. */
export const StartedFrom = v.object({
  kind: v.picklist(['random', 'seed', 'daily']),
  text: v.string(),
});
export type StartedFrom = v.InferOutput<typeof StartedFrom>;

export const Setup = v.object({
  mode: RuleSet,
  hero: HeroKind,
  level: Level,
  seed: SeedText,
});
export type Setup = v.InferOutput<typeof Setup>;

/** A finished run, as the history keeps it. */
export const FinishedRun = v.object({
  mode: v.optional(RuleSet, 'classic'),
  origin: StartedFrom,
  hero: HeroKind,
  level: Level,
  hasWon: v.boolean(),
  stage: Count,
  /** The boss that was slain, or the monster that killed. */
  lastFoe: Species,
  turns: Count,
  relics: v.array(v.picklist([...RELIC_KINDS, ...DESCENT_RELIC_KINDS])),
  isAdvised: v.boolean(),
  endedAt: v.number(),
});
export type FinishedRun = v.InferOutput<typeof FinishedRun>;

const Standing = v.object({ hero: HeroKind, runs: Count, wins: Count, bestLevel: Count });
const Sighting = v.object({ species: Species, slain: Count, escaped: Count, died: Count });

/** Of one rule set. */
export const RunHistory = v.object({
  mode: RuleSet,
  standings: v.array(Standing),
  /** Newest first. */
  finishedRuns: v.array(FinishedRun),
  /** Only the species that have been met. */
  bestiary: v.array(Sighting),
  /** The ids of the relics, potions and events that have been found. */
  finds: v.array(v.string()),
});
export type RunHistory = v.InferOutput<typeof RunHistory>;

const View = v.object({
  id: v.string(),
  run: EitherRun,
  origin: StartedFrom,
  highestOpenLevel: Level,
  /** The heroes that this run has opened. */
  unlocked: v.array(HeroKind),
  /** The player has never got through an act of Descent, and so is given its lessons. */
  isLearning: v.boolean(),
  /** Of a daily run that has ended. */
  shareText: v.optional(v.string()),
  advice: v.optional(
    v.object({
      choice: v.picklist(ALL_CHOICES),
      reason: v.object({ kind: v.picklist(REASONS), amount: Count }),
    }),
  ),
});
export type View = v.InferOutput<typeof View>;

const Open = v.object({ highestLevel: Level, heroes: v.array(HeroKind) });

export const NewRunForm = v.object({
  setup: Setup,
  open: v.object({ classic: Open, descent: Open }),
  /** A new run would put the present one under Load Saved Game for good. */
  isSubstantial: v.boolean(),
});
export type NewRunForm = v.InferOutput<typeof NewRunForm>;

const DialogName = v.picklist(['newRun', 'history', 'bestiary']);
export type DialogName = v.InferOutput<typeof DialogName>;

export const ToPanel = v.variant('type', [
  v.object({ type: v.literal('view'), view: View }),
  v.object({
    type: v.literal('dialog'),
    name: DialogName,
    runHistory: RunHistory,
    form: NewRunForm,
  }),
  // There is no run yet, and the player is to choose a rule set.
  v.object({ type: v.literal('welcome') }),
  v.object({ type: v.literal('copied') }),
]);
export type ToPanel = v.InferOutput<typeof ToPanel>;

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('choose'), choice: v.picklist(ALL_CHOICES) }),
  v.object({ type: v.literal('start'), setup: Setup }),
  v.object({ type: v.literal('request'), request: v.picklist(REQUESTS) }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;

/** The advisor is sent what the player can see and nothing else, so it cannot know the dice. */
export interface AdvisorWorker {
  advise(sight: AnySight): Advice | undefined;
}
