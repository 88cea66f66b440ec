// What a game is handed, and what it must offer.
import type { Translate } from '../../games/messages';
import type { WorkerContext } from '../base/worker';
import type { GameSaves } from '../saves/store/gameSaves';
import type { Storage } from '../saves/store/storage';
import type { Page } from '../surface/page';
import type { Courtesy } from '../waiting/courtesy';
import type { CommandTable } from './commandTable';
import type { Services } from './services';

/** All that activation knows of a game. The rest is loaded on first use. */
export interface GameEntry<Loaded extends Game = Game> {
  id: string;
  title(): string;
  /** What it is, in a line. */
  pitch(): string;
  opensBeside: boolean;
  /** The id of the command that opens it. */
  openingCommand: string;
  /** The names of its records and the like, which travel by Settings Sync. */
  bookNames?: readonly string[];
  dailies?: readonly Daily[];
  commands: CommandTable<Loaded>;
  load(services: Services): Promise<Loaded>;
}

export interface Daily {
  /** Its name in the table of commands. */
  command: string;
  title(): string;
  /** As in `dailyKey`. */
  variant?: string;
}

/** A game that is loaded, as the commands that all games share see it. */
export interface Game {
  readonly entry: GameEntry;
  readonly page: Page;
  readonly saves: GameSaves<unknown>;
  /** The page of an editor of one of the user's files, while that is in front. */
  readonly documentInFront?: Page;
  describe(state: unknown): GameSummary;
  /** Back to Work has closed the game's page, but leaves such editors open. */
  pauseDocuments?(): Promise<void>;
  dispose(): void;
}

/** A game in a few words. */
export interface GameSummary {
  /** A name from the user or their file. It may be shown only where VS Code reads no Markdown. */
  title?: string;
  text: string;
}

export interface Locale {
  readonly t: Translate;
  readonly language: string;
}

/** All that a session knows of the world outside it. A test hands in fakes. */
export interface SessionContext extends Locale, WorkerContext {
  readonly storage: Storage;
  readonly courtesy: Pick<Courtesy, 'isMakingRoom' | 'shareOfACore'>;
  /** `name` is what follows `recess.` in the setting's. */
  setting(name: string): unknown;
}
