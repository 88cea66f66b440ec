import type { Clock } from '../../base/clock';

/** What the save modules need from VS Code. Tests supply it from memory. */
export interface Storage {
  state: KeyValues;
  files: Files;
  /** Tells this window's files from those of other windows, and of earlier runs. */
  windowId: string;
  /** The same in all windows of one VS Code. */
  installationId: string;
  clock: Clock;
  log(text: string): void;
  report(notice: Notice): void;
}

export interface KeyValues {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** Paths are relative to the storage folder. A missing file or folder is not an error. */
export interface Files {
  list(folder: string): Promise<string[]>;
  read(path: string): Promise<Uint8Array | undefined>;
  modifiedAt(path: string): Promise<number | undefined>;
  write(path: string, bytes: Uint8Array): Promise<void>;
  delete(path: string): Promise<void>;
}

export type Notice =
  | { kind: 'damaged'; game: string }
  | { kind: 'historyLost'; game: string }
  | { kind: 'newer'; game: string }
  /** Two windows played apart, or only pressed a few keys at the same time. */
  | { kind: 'forked' | 'overlapped'; game: string }
  | { kind: 'unreadable'; game: string; cause: unknown }
  | { kind: 'writeFailed'; game: string; cause: unknown }
  | { kind: 'writeRecovered'; game: string };

/** Where `globalState` holds a game's current snapshot. */
export function stateKeyOf(game: string): string {
  return `save.${game}`;
}

/** The name of the records of daily play, which belong to no one game. */
export const STREAK_RECORDS = 'dailies';

export const LAST_GAME_KEY = 'lastGame';
