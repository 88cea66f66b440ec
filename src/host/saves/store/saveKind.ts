import type { Outline, SaveFormat } from './snapshot';
import type { Files } from './storage';

/** The worth from which a game is never deleted unasked. */
export const SUBSTANTIAL = 1;

/** What the saves need to know about a game. */
export interface SaveKind<State> extends SaveFormat<State> {
  /** Whether it is unfinished, and a player would miss it. Work is shelved when it is replaced. */
  isWork(state: State): boolean;
  /** How much play it holds, measured against `SUBSTANTIAL`. One of no worth is not listed. */
  worthOf(state: State): number;
  /** Whether `later` is the same line of play as `earlier`, and has come at least as far. */
  continues(
    later: Outline<State>,
    earlier: Outline<State>,
    files: Files,
  ): boolean | Promise<boolean>;
  /** The `dailyKey` of a daily game, and nothing for an ordinary one. */
  dailyOf?(state: State): string | undefined;
  /** A save names a run, not a moment, so that loading it cannot take back a turn. */
  hasOneLife?: boolean;
  /** Folders of its own, with files that its saves point to. */
  folders?: readonly string[];
}

/** For `dailyOf`, in a game that says what it was started from. */
export function dailyDateOf({ kind, text }: { kind: string; text?: string }): string | undefined {
  return kind === 'daily' ? text : undefined;
}

/** What tells one daily game from another: its date, and a name if the game has several each day. */
export function dailyKey(date: string, variant?: string): string {
  return variant ? `${date} ${variant}` : date;
}

export function dateInKey(key: string): string {
  return key.split(' ')[0]!;
}
