import { createNanoEvents } from 'nanoevents';
import type { Format } from '../../../games/life/formats/pattern';
import { message } from '../../../games/messages';
import type { DatedEdit, EditText } from '../../../protocol/life/edits';
import type {
  LifeWorker,
  Method,
  Preview,
  Replaced,
  Source,
  WorldSummary,
} from '../../../protocol/life/worker';
import { Queue } from '../../base/queue';
import {
  type Answer as AnswerOf,
  ManagedWorker,
  type WorkerContext,
  WorkerDied,
} from '../../base/worker';
import { NO_RULE_FILES, type RuleFinder, withRuleFiles } from './ruleFinder';

type Answer<Name extends Method> = AnswerOf<LifeWorker, Name>;

export interface PackedWorld {
  bytes: Uint8Array;
  /** What was done after it was packed. The summary is of the world after these. */
  edits?: readonly DatedEdit[];
  summary: WorldSummary;
}

/** The methods that leave the world as it is. */
type Query = Extract<
  Method,
  | 'bounds'
  | 'stepPattern'
  | 'stepArea'
  | 'copy'
  | 'write'
  | 'beginInquiry'
  | 'inquire'
  | 'endInquiry'
  | 'beginFilm'
  | 'film'
  | 'endFilm'
  | 'searchSoups'
>;

interface RemoteEvents {
  /** Any change to the cells other than running: as an edit, if it can be made again. */
  edited(edit: DatedEdit | undefined): void;
  /** The worker has died, and the world is back at its last packed copy. */
  died(): void;
}

/** A worker that has taken more than this share of the limit is ended before it opens another world. */
const REUSABLE_SHARE = 1 / 8;

/** A world that lives in a worker while it is used, and as its last packed copy otherwise. */
export class RemoteWorld {
  /** Its generation is always current. Its population is that of the last look. */
  summary: WorldSummary | undefined;
  isDisposed = false;
  readonly events = createNanoEvents<RemoteEvents>();
  private readonly calls = new Queue();
  private readonly worker: ManagedWorker<LifeWorker>;
  private isOpenInWorker = false;
  private packed: PackedWorld | undefined;
  private isPackedStale = false;
  private footprint = 0;

  constructor(
    context: WorkerContext,
    private readonly memoryLimit: () => number,
    private readonly findRule = NO_RULE_FILES,
  ) {
    const notice = message(
      'Life stopped unexpectedly ({0}). The world is back from its last save.',
    );
    this.worker = new ManagedWorker(context, 'life', notice);
    // If it cannot be packed the worker stays, and the next save reports why.
    this.worker.onIdle = () => void this.release().catch(() => undefined);
  }

  /** Takes a packed world. The worker hears of it when it is next needed. */
  restore(packed: PackedWorld): Promise<void> {
    return this.calls.run(() => this.fallBackTo(packed));
  }

  /** Starts the worker ahead of need. If that fails, so will the next call, which reports it. */
  warmUp(): void {
    this.worker.warmUp();
    this.withWorld(() => Promise.resolve()).catch(() => undefined);
  }

  open(source: Source, findRule = this.findRule): Promise<Replaced> {
    this.makeRoom();
    return this.withWorker(async () => {
      const replaced = await this.openInWorker(source, findRule);
      this.isOpenInWorker = true;
      this.footprint += replaced.footprint;
      this.noteChange(replaced.summary);
      return replaced;
    });
  }

  remake<Name extends 'scatter' | 'startSoup'>(
    method: Name,
    ...args: Parameters<LifeWorker[Name]>
  ): Promise<Replaced> {
    return this.replaceBy(() => this.worker.call(method, ...args));
  }

  changeRule(rule: string, lender?: Uint8Array): Promise<Replaced> {
    return this.replaceBy(() =>
      withRuleFiles(this.findRule, (files) => this.worker.call('changeRule', files, rule, lender)),
    );
  }

  edit(edit: EditText): Promise<boolean> {
    return this.withWorld(async ({ generation }) => {
      const hasChanged = await this.worker.call('edit', edit);
      if (hasChanged) {
        this.isPackedStale = true;
        this.events.emit('edited', { generation: String(generation), edit });
      }
      return hasChanged;
    });
  }

  /** `targetFrom` is asked when the call's turn comes, so that it sees the world it will move. */
  advance(targetFrom: (generation: bigint) => bigint): Promise<Answer<'advance'>> {
    return this.withWorld(async (summary) => {
      this.isPackedStale = true;
      const advanced = await this.worker.call('advance', targetFrom(summary.generation));
      this.summary = { ...summary, generation: advanced.generation };
      this.footprint = Math.max(this.footprint, advanced.footprint);
      return advanced;
    });
  }

  /** Goes back to the target or to before it. `origin` is for when the worker knows no way. */
  rewind(target: bigint, origin: PackedWorld): Promise<void> {
    return this.calls.run(async () => {
      const { summary, isOpenInWorker } = this;
      const generation = isOpenInWorker
        ? await this.guarded(() => this.worker.call('rewind', target))
        : undefined;
      if (summary && generation !== undefined) {
        this.noteChange({ ...summary, generation });
      } else {
        this.fallBackTo(origin);
      }
    });
  }

  ask<Name extends Query>(
    method: Name,
    ...args: Parameters<LifeWorker[Name]>
  ): Promise<Answer<Name>> {
    return this.withWorld(() => this.worker.call(method, ...args));
  }

  preview(bytes: Uint8Array): Promise<Preview> {
    return this.withWorld(() =>
      withRuleFiles(this.findRule, (files) => this.worker.call('preview', files, bytes)),
    );
  }

  rewrite(text: string, formatIfBlank: Format): Promise<string> {
    return this.withWorld(() =>
      withRuleFiles(this.findRule, (files) =>
        this.worker.call('rewrite', files, text, formatIfBlank),
      ),
    );
  }

  look(...args: Parameters<LifeWorker['look']>): Promise<Answer<'look'>> {
    return this.withWorld(async () => {
      const seen = await this.worker.call('look', ...args);
      this.summary = seen.summary;
      return seen;
    });
  }

  /** Waits for the calls under way, after which the summary is up to date. */
  settle(): Promise<void> {
    return this.calls.run(() => undefined);
  }

  pack(): Promise<PackedWorld | undefined> {
    return this.calls.run(() => this.guarded(() => this.packIfStale()));
  }

  /** Packs the world and ends its worker. */
  release(): Promise<void> {
    return this.calls.run(async () => {
      await this.guarded(() => this.packIfStale());
      this.stopWorker();
    });
  }

  /** The calls under way, and any later ones, fail. */
  dispose(): void {
    this.isDisposed = true;
    this.stopWorker();
  }

  /** A kernel gives back no memory until it is collected, which only the end of its thread makes sure of. */
  private makeRoom(): void {
    if (this.isCrowded) {
      // If it cannot be packed the worker stays, and the next call reports why.
      this.release().catch(() => undefined);
    }
  }

  private get isCrowded(): boolean {
    return this.footprint > REUSABLE_SHARE * this.memoryLimit();
  }

  private stopWorker(): void {
    this.footprint = 0;
    this.worker.stop();
    this.isOpenInWorker = false;
  }

  private async packIfStale(): Promise<PackedWorld | undefined> {
    if (this.isPackedStale && this.isOpenInWorker) {
      this.packed = await this.worker.call('pack');
      this.summary = this.packed.summary;
      this.isPackedStale = false;
    }
    return this.packed;
  }

  private noteChange(summary: WorldSummary): void {
    this.summary = summary;
    this.isPackedStale = true;
    this.events.emit('edited', undefined);
  }

  private fallBackTo(packed: PackedWorld | undefined): void {
    this.packed = packed;
    this.summary = packed?.summary;
    this.isPackedStale = false;
    this.isOpenInWorker = false;
    if (this.isCrowded) {
      this.stopWorker();
    }
    this.events.emit('edited', undefined);
  }

  private openInWorker(source: Source, findRule: RuleFinder): Promise<Replaced> {
    return withRuleFiles(findRule, (files) =>
      this.worker.call('open', files, source, this.memoryLimit()),
    );
  }

  private replaceBy(call: () => Promise<Replaced>): Promise<Replaced> {
    this.makeRoom();
    return this.withWorld(async () => {
      const replaced = await call();
      this.footprint += replaced.footprint;
      this.noteChange(replaced.summary);
      return replaced;
    });
  }

  private withWorld<Result>(use: (summary: WorldSummary) => Promise<Result>): Promise<Result> {
    return this.withWorker(async () => {
      if (!this.isOpenInWorker && this.packed) {
        const { bytes, edits = [] } = this.packed;
        const opened = await this.openInWorker({ kind: 'packed', bytes, edits }, NO_RULE_FILES);
        this.footprint += opened.footprint;
        this.isOpenInWorker = true;
        this.isPackedStale = edits.length > 0;
      }
      if (!this.summary) {
        throw new Error('No world is open.');
      }
      return use(this.summary);
    });
  }

  private withWorker<Result>(use: () => Promise<Result>): Promise<Result> {
    return this.calls.run(() => {
      if (this.isDisposed) {
        throw new Error('The world is closed.');
      }
      return this.guarded(use);
    });
  }

  private async guarded<Result>(job: () => Promise<Result>): Promise<Result> {
    try {
      return await job();
    } catch (error) {
      if (error instanceof WorkerDied) {
        this.stopWorker();
        this.fallBackTo(this.packed);
        this.events.emit('died');
      }
      throw error;
    }
  }
}
