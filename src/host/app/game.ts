import type { Disposable, ViewColumn, WebviewPanel } from 'vscode';
import type { Transferable } from '../saves/transfer/archive';
import type { RecordsFormat } from '../saves/records/records';
import type { Services } from './services';

/** A game in a few words. */
export interface GameSummary {
  /** A name from the user or their file. It may be shown only where VS Code reads no Markdown. */
  title?: string;
  text: string;
}

/** One line of Load Saved Game. */
export interface SavedGame {
  name: string | undefined;
  summary: GameSummary;
  /** By the player's clock. */
  savedAt: Date;
  load(): Promise<void>;
  delete(): Promise<void>;
}

/** What the commands that all games share need of a controller. */
export interface GameController extends Disposable {
  /** Shows the game as it was left. */
  open(): Promise<void>;
  /** As `open`, but beside the work and without the focus. */
  openAside(): void;
  adoptPanel(panel: WebviewPanel): void;
  /** Which of its pages is the active editor, if any is. */
  readonly inFront: 'panel' | 'file' | undefined;
  /** Passes it on to the page that is in front. */
  tellPage(type: 'showHelp' | 'describe'): void;
  /** An editor of a file is the user's work, so Back to Work leaves it open. */
  pauseDocuments(): Promise<void>;
  flush(): Promise<void>;
  /** Describes the game in progress in a few words. */
  summary(): Promise<GameSummary | undefined>;
  saveAs(name: string): Promise<void>;
  savedGames(): Promise<SavedGame[]>;
  readonly transfer: Transferable;
}

/** All that activation knows of a game. The rest is loaded on first use. */
export interface Game {
  id: string;
  title(): string;
  /** What it is, in a line. */
  pitch(): string;
  column: ViewColumn;
  /** Its records travel by Settings Sync. */
  records?: RecordsFormat;
  load(services: Services): Promise<GameController>;
}

export interface GameWithCommands<Controller extends GameController> extends Game {
  load(services: Services): Promise<Controller>;
  /** Each is registered as `recess.<id>.<name>`. */
  commands: Record<string, (controller: Controller, argument: unknown) => unknown>;
}

export function viewTypeOf(game: Game): string {
  return `recess.${game.id}`;
}
