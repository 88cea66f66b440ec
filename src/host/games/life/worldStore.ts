import type { ToPanel } from '../../../protocol/life/panel';
import type { Source } from '../../../protocol/life/worker';

/** Where a world is kept: in the saves, or in a text document. */
export interface Home {
  /** A document has VS Code's own undo, and its text is always the start. */
  readonly isDocument: boolean;
  /** Why no edit could be kept, if none could. */
  readonly readOnlyReason: string | undefined;
  post(message: ToPanel): void;
  /** Runs a step after all earlier ones, and reports its failure. */
  perform(step: () => void | Promise<void>): Promise<void>;
  /** The user changed the cells, or how they run. */
  noteAction(): void;
  noteAdvance(): void;
  noteCamera(): void;
  /** An edit is complete. */
  keepEdit(): Promise<void>;
  /** Keeps the world, if it is work, before `change` may lose it. */
  guardLoss(change: () => Promise<void | 'nothingLost'>): Promise<void>;
  /** Shows another pattern, which is always in the Life panel and never in a document. */
  openInPanel(source: Source): Promise<void>;
}
