import type { Question } from '../../games/life/analysis/subject';
import { message, type Message, Refusal } from '../../games/messages';
import { Heading, type Reading } from '../../games/life/formats/heading';
import { readOwnMacrocell } from '../../games/life/formats/macrocell';
import { readPacked, writePacked } from '../../games/life/formats/packed';
import type { Format, Pattern } from '../../games/life/formats/pattern';
import { readPattern, readText } from '../../games/life/formats/read';
import { rewritten } from '../../games/life/formats/rewrite';
import { readSelection } from '../../games/life/formats/selection';
import { writePattern } from '../../games/life/formats/write';
import type { Rectangle } from '../../games/life/geometry';
import type { Machine } from '../../games/life/kernels';
import { checkFileSize, LARGEST_SAVE_SHARE } from '../../games/life/limits';
import { OutOfMemory } from '../../games/life/outOfMemory';
import { formatRule, parseRule } from '../../games/life/rules/rule';
import { type Viewport, viewportOver } from '../../games/life/tree/frame';
import { welcomePattern } from '../../games/life/welcome';
import { World } from '../../games/life/world';
import { gunzip, isGzipped } from '../../platform/gzip';
import { unpack } from '../../platform/life/patternFile';
import type { EditText } from '../../protocol/life/edits';
import type { LifeWorker, Replaced, Source, WorldSummary } from '../../protocol/life/worker';
import { copiedText, previewOf } from './clipboard';
import { applyEdit, replayEdits } from './edits';
import { Inquiry } from './inquiry';

/** Three cells in eight is near the density that stays lively longest. */
const SOUP_DENSITY = 3 / 8;
/** A busy worker hears no messages, so it comes up for air this often. */
const SLICE_MS = 20;
/** A followed pattern is drawn whole, in as many samples across as this or as the view has. */
const FOLLOWED_SAMPLES = 1024;

type Result<Name extends keyof LifeWorker> = ReturnType<LifeWorker[Name]>;

/** The one world of a worker. */
export class WorldService implements LifeWorker {
  private current: World | undefined;
  /** The cells at the end of the last step, and whether they have been tested for stillness. */
  private lastStep: { fingerprint: number; isTested: boolean } | undefined;
  private inquiry: Inquiry | undefined;
  private packedBytes = 0;

  constructor(private readonly machine: Machine) {}

  async open(source: Source, memoryLimit: number): Promise<Replaced> {
    const machine = { ...this.machine, memoryLimit };
    const opened = ({ notes, ...pattern }: Reading): Replaced =>
      this.replace(new World(pattern), notes);
    switch (source.kind) {
      case 'file':
        checkReadable(source.bytes.length, memoryLimit);
        return opened(readPattern(machine, await unpack(source.bytes, memoryLimit / 2)));
      case 'packed': {
        const world = new World(await unpacked(machine, source.bytes));
        replayEdits(world, source.edits);
        return this.replace(world, []);
      }
      case 'text':
        checkReadable(source.text.length, memoryLimit);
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

  edit(edit: EditText): boolean {
    this.lastStep = undefined;
    return applyEdit(this.world, edit);
  }

  advance(target: bigint): Result<'advance'> {
    const { world } = this;
    if (
      this.packedBytes > LARGEST_SAVE_SHARE * world.machine.memoryLimit &&
      target > world.generation
    ) {
      throw new OutOfMemory(world.machine.memoryLimit);
    }
    this.lastStep ??= { fingerprint: world.fingerprint, isTested: false };
    world.advanceRewindably(target, this.machine.now() + SLICE_MS);
    const { generation, footprint } = world;
    return { generation, footprint, isStill: generation === target && this.isStill() };
  }

  rewind(target: bigint): bigint | undefined {
    this.lastStep = undefined;
    this.packedBytes = 0;
    return this.world.rewind(target) ? this.world.generation : undefined;
  }

  look(viewport: Viewport, follows: boolean): Result<'look'> {
    const followed = follows ? this.world.bounds() : undefined;
    const mostAcross = Math.max(viewport.columns, viewport.rows, FOLLOWED_SAMPLES);
    const view = followed ? viewportOver(followed, viewport.scale, mostAcross) : viewport;
    return { summary: this.summary(), frame: this.world.frame(view), followed };
  }

  preview(bytes: Uint8Array): Result<'preview'> {
    checkReadable(bytes.length, this.world.machine.memoryLimit);
    return previewOf(this.world.spareMachine, bytes);
  }

  copy(area: Rectangle | undefined): string | undefined {
    return copiedText(this.world, area);
  }

  bounds(): Rectangle | undefined {
    return this.world.bounds();
  }

  pack(): Result<'pack'> {
    const bytes = writePacked(this.world.pattern);
    this.packedBytes = bytes.length;
    return { bytes, summary: this.summary() };
  }

  write(format: Format, area: Rectangle | undefined): Result<'write'> {
    const pattern = this.world.patternIn(area);
    if (area && pattern.tree.root === 0) {
      throw new Refusal(message('The selection has no cells to export.'));
    }
    return {
      bytes: new TextEncoder().encode(writePattern(pattern, format)),
      name: pattern.about.name,
    };
  }

  rewrite(text: string, formatIfBlank: Format): string {
    return rewritten(text, this.world.pattern, formatIfBlank, this.world.spareMachine);
  }

  beginInquiry(question: Question, area: Rectangle | undefined): void {
    this.inquiry = new Inquiry(this.world, question, area);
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
    this.packedBytes = 0;
    this.lastStep = undefined;
    const clipped = message('Cells outside the grid were left out: {0}.', world.clippedCells);
    return {
      summary: this.summary(),
      footprint: world.footprint,
      notes: world.clippedCells > 0n ? [...notes, clipped] : notes,
    };
  }

  private summary(): WorldSummary {
    const { rule, about, generation, population } = this.world;
    return {
      rule: formatRule(rule),
      name: about.name,
      author: about.author,
      generation,
      population,
    };
  }
}

/** Reading a file takes several times its size. */
function checkReadable(bytes: number, memoryLimit: number): void {
  checkFileSize(bytes);
  if (bytes > memoryLimit / 4) {
    throw new OutOfMemory(memoryLimit);
  }
}

/** Saves of version 2 hold their worlds as gzipped macrocell. */
async function unpacked(machine: Machine, bytes: Uint8Array): Promise<Pattern> {
  return isGzipped(bytes)
    ? readOwnMacrocell(new TextDecoder().decode(await gunzip(bytes)), new Heading(machine))
    : readPacked(machine, bytes);
}
