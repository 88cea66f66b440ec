import * as v from 'valibot';

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const RandomState = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.readonly(),
);

export const LONGEST_SEED = 100;
/** As the player typed it. Empty asks for a random one. */
export const SeedText = v.pipe(v.string(), v.maxLength(LONGEST_SEED));

/** By command: its keys, as a keybinding writes them. `mod` is Ctrl, or Cmd on macOS. */
const Keys = v.record(v.string(), v.array(v.string()));

/** What the user's own keybindings make of the defaults. */
export const UserKeys = v.object({
  /** A default that was taken away leaves its place to the key that replaced it, or empty. */
  keys: Keys,
  /** The keys that replaced none, each with its command's title. */
  added: v.array(v.object({ key: v.string(), title: v.string() })),
});
export type UserKeys = v.InferOutput<typeof UserKeys>;

/** What a page knows before its first message. */
export const PageData = v.object({
  version: v.string(),
  keys: Keys,
  translations: v.record(v.string(), v.string()),
});
export type PageData = v.InferOutput<typeof PageData>;

/** `controls` is anything in the page but the board: the toolbar, the menu, a dialog. */
export const FocusPlace = v.picklist(['board', 'controls', 'outside']);
export type FocusPlace = v.InferOutput<typeof FocusPlace>;

/** A key pressed within this time of a banner's appearing was meant for the game. */
export const BANNER_LOCKOUT_MS = 700;

/**
 * `done`: an agent has finished its turn. `stopped`: it has finished, or has a question.
 * `noError`: the exit code was 0, where that may hide a signal or Ctrl+C. `ended`: no more is known.
 */
export const Outcome = v.picklist([
  'needsYou',
  'done',
  'stopped',
  'passed',
  'noError',
  'failed',
  'ended',
]);
export type Outcome = v.InferOutput<typeof Outcome>;

/** What the user is waiting for, the most urgent first. While there are notices, a banner shows them. */
export const WorkView = v.object({
  running: v.array(
    v.object({
      label: v.string(),
      isAgent: v.boolean(),
      needsYou: v.boolean(),
      /** For which it has been working, or else has needed the user. */
      elapsedMs: v.number(),
      usualMs: v.optional(v.number()),
    }),
  ),
  notices: v.array(
    v.object({
      label: v.string(),
      outcome: Outcome,
      durationMs: v.number(),
      exitCode: v.optional(v.number()),
      isInTerminal: v.boolean(),
    }),
  ),
});
export type WorkView = v.InferOutput<typeof WorkView>;

/** What a clock on this machine shows, in milliseconds as if it were UTC. */
export function wallTimeOf(date: Date): number {
  return date.getTime() - date.getTimezoneOffset() * 60_000;
}

export const CommonToHost = v.variant('type', [
  v.object({ type: v.literal('ready'), wallTime: v.number() }),
  v.object({ type: v.literal('keysReleased') }),
  /** The page has refused some input by itself. `reason` is in the user's language. */
  v.object({ type: v.literal('refused'), reason: v.string() }),
  v.object({ type: v.literal('focus'), place: FocusPlace, isByPointer: v.boolean() }),
  /** The answer to `reportFocus`. */
  v.object({ type: v.literal('focusReport'), round: Count, hasFocus: v.boolean() }),
  v.object({ type: v.literal('command'), command: v.string() }),
  v.object({ type: v.literal('shortcut') }),
  v.object({ type: v.literal('strayKey') }),
]);
export type CommonToHost = v.InferOutput<typeof CommonToHost>;

export const CommonToPanel = v.variant('type', [
  v.object({ type: v.picklist(['focusBoard', 'showHelp', 'describe', 'awaitKeysReleased']) }),
  v.object({ type: v.literal('reportFocus'), round: Count }),
  /** The answer to `focus`. It travels behind the context keys that the game's keys depend on. */
  v.object({ type: v.literal('focusHeard') }),
  v.object({ type: v.literal('keys'), ...UserKeys.entries }),
  v.object({ type: v.literal('work'), work: WorkView }),
]);
export type CommonToPanel = v.InferOutput<typeof CommonToPanel>;
