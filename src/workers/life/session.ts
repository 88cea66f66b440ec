import type { Question } from '../../games/life/analysis/subject';
import { message, type Message, Refusal } from '../../games/messages';
import { Heading, type Reading } from '../../games/life/formats/heading';
import { readOwnMacrocell } from '../../games/life/formats/macrocell';
import type { Format } from '../../games/life/formats/pattern';
import { readPattern, readText } from '../../games/life/formats/read';
import { rewritten } from '../../games/life/formats/rewrite';
import { readSelection } from '../../games/life/formats/selection';
import { writePattern } from '../../games/life/formats/write';
import type { Rectangle } from '../../games/life/geometry';
import type { Machine } from '../../games/life/kernels';
import { formatRule, parseRule } from '../../games/life/rules/rule';
import { type Viewport, viewportOver } from '../../games/life/tree/frame';
import { welcomePattern } from '../../games/life/welcome';
import { World } from '../../games/life/world';
import { gunzip, gzip } from '../../platform/gzip';
import { checkFileSize, unpack } from '../../platform/life/patternFile';
import type { LifeWorker, Replaced, Source, Summary, WorkerEdit } from '../../protocol/life/worker';
import { copiedText, previewOf } from './clipboard';
import { Inquiry } from './inquiry';

/** Three cells in eight is near the density that stays lively longest. */
const SOUP_DENSITY = 3 / 8;
/** A busy worker hears no messages, so it comes up for air this often. */
const SLICE_MS = 20;
/** A followed pattern is drawn whole, in as many samples across as this or as the view has. */
const FOLLOWED_SAMPLES = 1024;

type Result<Name extends keyof LifeWorker> = ReturnType<LifeWorker[Name]>;

/** The one world of a worker. */
export class Session implements LifeWorker {
  private current: World | undefined;
  /** The cells at the end of the last step, and whether they have been tested for stillness. */
  private lastStep: { fingerprint: number; isTested: boolean } | undefined;
  private inquiry: Inquiry | undefined;

  constructor(private readonly machine: Machine) {}

  async open(source: Source, memoryLimit: number): Promise<Replaced> {
    const machine = { ...this.machine, memoryLimit };
    const opened = ({ notes, ...pattern }: Reading): Replaced =>
      this.replace(new World(pattern), notes);
    switch (source.kind) {
      case 'file':
        return opened(readPattern(machine, await unpack(source.bytes)));
      case 'packed': {
        const text = new TextDecoder().decode(await gunzip(source.bytes));
        return opened(readOwnMacrocell(text, new Heading(machine)));
      }
      case 'text':
        checkFileSize(source.text.length);
        return opened(readText(machine, source.text));
      case 'selection':
        return opened(readSelection(machine, source.text, source.tabSize));
      case 'welcome':
        return this.replace(new World(welcomePattern(machine, parseRule(source.rule))), []);
      case 'empty':
        return this.replace(World.empty(machine, parseRule(source.rule)), []);
    }
  }

  scatter(area: Rectangle, seed: number): Replaced {
    const world = World.empty(this.world.machine, this.world.rule);
    world.edit({ kind: 'fill', area, density: SOUP_DENSITY, state: 1, seed });
    return this.replace(world, []);
  }

  changeRule(rule: string): Replaced {
    return this.replace(this.world.withRule(parseRule(rule)), []);
  }

  edit(edit: WorkerEdit): boolean {
    const { world } = this;
    this.lastStep = undefined;
    return world.edit(
      edit.kind === 'paste' ? { ...edit, pattern: readText(world.machine, edit.text).tree } : edit,
    );
  }

  advance(target: bigint): Result<'advance'> {
    const { world } = this;
    this.lastStep ??= { fingerprint: world.fingerprint, isTested: false };
    world.advanceRewindably(target, this.machine.now() + SLICE_MS);
    return { generation: world.generation, isStill: world.generation === target && this.isStill() };
  }

  rewind(target: bigint): bigint | undefined {
    this.lastStep = undefined;
    return this.world.rewind(target) ? this.world.generation : undefined;
  }

  look(viewport: Viewport, follows: boolean): Result<'look'> {
    const followed = follows ? this.world.bounds() : undefined;
    const mostAcross = Math.max(viewport.columns, viewport.rows, FOLLOWED_SAMPLES);
    const view = followed ? viewportOver(followed, viewport.scale, mostAcross) : viewport;
    return { summary: this.summary(), frame: this.world.frame(view), followed };
  }

  preview(text: string): Result<'preview'> {
    checkFileSize(text.length);
    return previewOf(this.world.machine, text);
  }

  copy(area: Rectangle | undefined): string | undefined {
    return copiedText(this.world.pattern, area);
  }

  bounds(): Rectangle | undefined {
    return this.world.bounds();
  }

  async write(format: Format, isGzipped: boolean): Result<'write'> {
    const summary = this.summary();
    const bytes = new TextEncoder().encode(writePattern(this.world.pattern, format));
    return { bytes: isGzipped ? await gzip(bytes) : bytes, summary };
  }

  rewrite(text: string, formatIfBlank: Format): string {
    return rewritten(text, this.world.pattern, formatIfBlank);
  }

  beginInquiry(question: Question, area: Rectangle | undefined): void {
    this.inquiry = new Inquiry(this.world.pattern, question, area);
  }

  inquire(): Result<'inquire'> {
    if (!this.inquiry) {
      throw new Refusal(message('It was interrupted.'));
    }
    return this.inquiry.workUntil(this.machine.now() + SLICE_MS);
  }

  endInquiry(): void {
    this.inquiry = undefined;
  }

  private get world(): World {
    if (!this.current) {
      throw new Error('No world is open.');
    }
    return this.current;
  }

  /** An oscillator whose period divides the step looks unchanged too. It is tested just once. */
  private isStill(): boolean {
    const { fingerprint } = this.world;
    if (this.lastStep?.fingerprint !== fingerprint) {
      this.lastStep = { fingerprint, isTested: false };
      return this.world.population === 0n;
    }
    const isStill = !this.lastStep.isTested && this.world.isStill();
    this.lastStep.isTested = !isStill;
    return isStill;
  }

  private replace(world: World, notes: Message[]): Replaced {
    this.current = world;
    this.lastStep = undefined;
    const clipped = message('Cells outside the grid were left out: {0}.', world.clippedCells);
    return {
      summary: this.summary(),
      notes: world.clippedCells > 0n ? [...notes, clipped] : notes,
    };
  }

  private summary(): Summary {
    const { rule, about, generation, population } = this.world;
    return { rule: formatRule(rule), name: about.name, generation, population };
  }
}
