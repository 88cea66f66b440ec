import * as v from 'valibot';
import type { Advice } from '../../games/rogue/classic/advisor/advisor';
import type { Sight } from '../../games/rogue/classic/advisor/sight';
import { REASONS } from '../../games/rogue/classic/advisor/reasons';
import { CHOICES } from '../../games/rogue/classic/run';
import { Count, SeedText } from '../common';
import { HeroKind, Level, Relics, Run, Species } from './classicRun';

/** After the kind of choice changes, a key pressed within this time was meant for the last kind. */
export const KEY_LOCKOUT_MS = 400;

/** The last screen takes no key until the keys have rested this long: a fight is often tapped through. */
export const END_LOCKOUT_MS = 1000;

const AFTER_A_RUN = ['newRun', 'chooseHero', 'daily', 'copyResult'] as const;
const AFTER_THE_DAILY = ['play', 'chooseHero', 'retry', 'copyResult'] as const;
const REQUESTS = [
  ...AFTER_A_RUN,
  ...AFTER_THE_DAILY,
  'advise',
  'showHistory',
  'showBestiary',
] as const;
export type Request = (typeof REQUESTS)[number];
export type NextStep = (typeof AFTER_A_RUN | typeof AFTER_THE_DAILY)[number];

/** What the last screen offers, in the order of its keys. */
export function nextStepsAfter({ kind }: StartedFrom): readonly NextStep[] {
  return kind === 'daily' ? AFTER_THE_DAILY : AFTER_A_RUN;
}

/** `text` is the seed as it can be typed again. */
export const StartedFrom = v.object({
  kind: v.picklist(['random', 'seed', 'daily']),
  text: v.string(),
});
export type StartedFrom = v.InferOutput<typeof StartedFrom>;

export const Setup = v.object({
  hero: HeroKind,
  level: Level,
  seed: SeedText,
});
export type Setup = v.InferOutput<typeof Setup>;

/** A finished run, as the history keeps it. */
export const FinishedRun = v.object({
  origin: StartedFrom,
  hero: HeroKind,
  level: Level,
  hasWon: v.boolean(),
  stage: Count,
  /** The boss that was slain, or the monster that killed. */
  lastFoe: Species,
  turns: Count,
  relics: Relics,
  isAdvised: v.boolean(),
  endedAt: v.number(),
});
export type FinishedRun = v.InferOutput<typeof FinishedRun>;

const Standing = v.object({ hero: HeroKind, runs: Count, wins: Count, bestLevel: Count });
const Sighting = v.object({ species: Species, slain: Count, escaped: Count, died: Count });

export const RunHistory = v.object({
  standings: v.array(Standing),
  /** Newest first. */
  finishedRuns: v.array(FinishedRun),
  /** Only the species that have been met. */
  bestiary: v.array(Sighting),
});
export type RunHistory = v.InferOutput<typeof RunHistory>;

const View = v.object({
  id: v.string(),
  run: Run,
  origin: StartedFrom,
  highestOpenLevel: Level,
  /** A new run would put it under Load Saved Game for good. */
  isSubstantial: v.boolean(),
  /** Of a daily run that has ended. */
  shareText: v.optional(v.string()),
  advice: v.optional(
    v.object({
      choice: v.picklist(CHOICES),
      reason: v.object({ kind: v.picklist(REASONS), amount: Count }),
    }),
  ),
});
export type View = v.InferOutput<typeof View>;

const DialogName = v.picklist(['newRun', 'history', 'bestiary']);
export type DialogName = v.InferOutput<typeof DialogName>;

export const ToPanel = v.variant('type', [
  v.object({ type: v.literal('view'), view: View }),
  v.object({ type: v.literal('dialog'), name: DialogName, runHistory: RunHistory }),
  v.object({ type: v.literal('copied') }),
]);
export type ToPanel = v.InferOutput<typeof ToPanel>;

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('choose'), choice: v.picklist(CHOICES) }),
  v.object({ type: v.literal('start'), setup: Setup }),
  v.object({ type: v.literal('request'), request: v.picklist(REQUESTS) }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;

/** The advisor is sent what the player can see and nothing else, so it cannot know the dice. */
export interface AdvisorWorker {
  advise(sight: Sight): Advice | undefined;
}
