import { createNanoEvents } from 'nanoevents';
import type { Disposable, Uri } from 'vscode';
import type { Format } from '../../../../games/life/formats/pattern';
import type { Source } from '../../../../protocol/life/worker';
import { Queue } from '../../../base/queue';
import type { LiveWorld } from '../liveWorld';
import type { WorldStore } from '../worldStore';

/** The user's file behind an editor. */
export interface PatternFile {
  readonly uri: Uri;
  /** Known once it has been read. */
  readonly readOnlyReason: string | undefined;
  watch(listener: PatternFileListener): Disposable;
  /** Gives nothing if it is as it was when last read or written. */
  readIfChanged(): Promise<Source | undefined>;
  /** It then counts as changed. */
  forget(): void;
  /** After a failure, it counts as changed. */
  write(rewrite: (text: string, formatIfBlank: Format) => Promise<string>): Promise<void>;
  undoOrRedo(action: 'undo' | 'redo'): Promise<void>;
}

export interface PatternFileListener {
  onChange(): void;
  /** Settles once all that the user has drawn so far is in the file's text. */
  finishEdits(): Promise<void>;
}

/** Keeps a world in a pattern file. The file is the truth: each edit writes it, and each change is read. */
export class FileWorld implements WorldStore {
  /** `read` tells why the file cannot be read, or nothing if it can. */
  readonly events = createNanoEvents<{ read(problem: unknown): void }>();
  private readonly turns = new Queue();
  private problem: unknown;

  constructor(
    private readonly world: LiveWorld,
    readonly document: PatternFile,
  ) {}

  load(): Promise<void> {
    return this.turns.run(() => this.readIfChanged());
  }

  /** For when rule files have changed. A world whose rule is in notation has nothing to do with them. */
  reloadIfRuleMayDiffer(): Promise<void> {
    return this.turns.run(async () => {
      if (this.problem || this.world.rule.legend) {
        this.document.forget();
        await this.readIfChanged();
      }
    });
  }

  /** Nothing is done to a file that cannot be read, so nothing can overwrite it. */
  inTurn(step: () => void | Promise<void>): Promise<void> {
    return this.turns.run(() => (this.world.remote.summary && !this.problem ? step() : undefined));
  }

  /** Only a whole edit is written. */
  noteAction(): void {}

  /** VS Code's undo keeps what a change replaces. */
  async guardLoss(change: () => Promise<unknown>): Promise<void> {
    await change();
  }

  async keepEdit(): Promise<void> {
    try {
      await this.document.write((text, format) => this.world.remote.rewrite(text, format));
    } catch (error) {
      // The world must not show what the file does not hold.
      await this.readIfChanged();
      throw error;
    }
  }

  /** Ends the world once the edits under way are in the file. */
  close(): Promise<void> {
    return this.turns.run(() => this.world.dispose());
  }

  private async readIfChanged(): Promise<void> {
    try {
      const source = await this.document.readIfChanged();
      await (source && this.open(source));
    } catch (error) {
      this.problem = error;
    }
    this.events.emit('read', this.problem);
  }

  private async open(source: Source): Promise<void> {
    const { world } = this;
    const isFirst = !world.remote.summary;
    world.runner.stop();
    world.events.emit('reloaded');
    const { notes } = await world.remote.open(source);
    world.history.begin(await world.packed());
    this.problem = undefined;
    // Notes would pop up at each key while the text is typed.
    world.events.emit('notes', isFirst ? notes : []);
    world.events.emit('replaced', isFirst ? 'new' : 'same');
    if (world.camera) {
      world.noteChange();
    } else {
      world.setCamera(undefined);
    }
  }
}
