import type { Question } from '../../games/life/analysis/subject';
import { message, type Message, Refusal } from '../../games/messages';
import { writePacked } from '../../games/life/formats/packed';
import type { Format } from '../../games/life/formats/pattern';
import { readPattern } from '../../games/life/formats/read';
import { rewritten } from '../../games/life/formats/rewrite';
import { writePattern } from '../../games/life/formats/write';
import type { Point, Rectangle } from '../../games/life/geometry';
import type { Machine } from '../../games/life/kernels';
import { LARGEST_SAVE_SHARE } from '../../games/life/limits';
import type { Orientation } from '../../games/life/orientation';
import { OutOfMemory } from '../../games/life/outOfMemory';
import { UNBOUNDED } from '../../games/life/rules/grid';
import { parseRule, ruleWithFile } from '../../games/life/rules/parse';
import { outlineOf } from '../../games/life/rules/rule';
import { soupOf, type SoupSeries } from '../../games/life/search/soups';
import { treeOfCells } from '../../games/life/tree/canvas';
import { copyTo } from '../../games/life/tree/edit';
import { type Viewport, viewportOver } from '../../games/life/tree/frame';
import { Store } from '../../games/life/tree/store';
import { World } from '../../games/life/world';
import type { EditText } from '../../protocol/life/edits';
import type {
  LifeWorker,
  Replaced,
  RuleFiles,
  Source,
  WorldSummary,
} from '../../protocol/life/worker';
import { copiedText, previewOf, steppedArea, steppedPattern } from './clipboard';
import { applyEdit } from './edits';
import { Inquiry } from './inquiry';
import { checkReadable, openSource } from './opening';
import { ownRuleFirst, withRuleFiles } from './ruleFiles';
import { SoupRun } from './soupRun';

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
  private filmed: { copy: World; start: bigint } | undefined;
  private soupRun: SoupRun | undefined;
  private packedBytes = 0;

  constructor(private readonly machine: Machine) {}

  open(files: RuleFiles, source: Source, memoryLimit: number): Result<'open'> {
    return withRuleFiles(files, async (findRule) => {
      const { world, notes } = await openSource({ ...this.machine, memoryLimit }, source, findRule);
      return this.replace(world, notes);
    });
  }

  scatter(area: Rectangle | undefined, seed: number): Replaced {
    const world = World.empty(this.world.machine, this.world.rule);
    if (area) {
      world.edit({ kind: 'fill', area, density: SOUP_DENSITY, state: 1, seed });
    }
    return this.replace(world, []);
  }

  startSoup(series: SoupSeries, number: number, name: string): Replaced {
    const { machine, rule } = this.world;
    const tree = treeOfCells(
      new Store(machine, { ...rule, grid: UNBOUNDED }),
      soupOf(series, number),
    );
    return this.replace(new World({ tree, generation: 0n, about: { name, comments: [] } }), []);
  }

  changeRule(files: RuleFiles, text: string, lender?: Uint8Array): Result<'changeRule'> {
    const { world } = this;
    return withRuleFiles(files, (findRule) => {
      const rule = lender
        ? ruleWithFile(text, readPattern(world.spareMachine, lender).tree.store.rule.file)
        : parseRule(text, ownRuleFirst(world.rule, findRule));
      return this.replace(world.withRule(rule), []);
    });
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

  preview(files: RuleFiles, bytes: Uint8Array): Result<'preview'> {
    const { world } = this;
    checkReadable(bytes.length, world.machine.memoryLimit);
    return withRuleFiles(files, (findRule) =>
      previewOf(world, bytes, ownRuleFirst(world.rule, findRule)),
    );
  }

  stepPattern(bytes: Uint8Array, orientation: Orientation, corner: Point): Result<'stepPattern'> {
    return steppedPattern(this.world, bytes, orientation, corner);
  }

  stepArea(area: Rectangle): Result<'stepArea'> {
    return steppedArea(this.world, area);
  }

  copy(area: Rectangle | undefined): Result<'copy'> {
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

  rewrite(files: RuleFiles, text: string, formatIfBlank: Format): Result<'rewrite'> {
    const { pattern, spareMachine } = this.world;
    return withRuleFiles(files, (findRule) =>
      rewritten(text, pattern, formatIfBlank, spareMachine, findRule),
    );
  }

  beginInquiry(question: Question, area: Rectangle | undefined): void {
    this.inquiry = new Inquiry(this.world, question, area);
  }

  inquire(): Result<'inquire'> {
    return (this.inquiry ?? interrupted()).workUntil(this.machine.now() + SLICE_MS);
  }

  endInquiry(): void {
    this.inquiry = undefined;
  }

  beginFilm(): void {
    const { pattern, spareMachine, rule, generation } = this.world;
    const tree = copyTo(new Store(spareMachine, rule), pattern.tree);
    this.filmed = { copy: new World({ ...pattern, tree }), start: generation };
  }

  film(viewport: Viewport, ahead: number): Result<'film'> {
    const { copy, start } = this.filmed ?? interrupted();
    const target = start + BigInt(ahead);
    copy.advanceTo(target, this.machine.now() + SLICE_MS);
    return copy.generation >= target ? copy.frame(viewport) : undefined;
  }

  endFilm(): void {
    this.filmed = undefined;
  }

  searchSoups(series: SoupSeries, first: number): string[][] {
    this.soupRun ??= new SoupRun(this.world.spareMachine, this.world.rule);
    return this.soupRun.workUntil(series, first, this.machine.now() + SLICE_MS);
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
    this.soupRun = undefined;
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
      rule: outlineOf(rule),
      script: about.script,
      name: about.name,
      author: about.author,
      generation,
      population,
    };
  }
}

/** The worker was ended in the middle of a job, and this one knows nothing of it. */
function interrupted(): never {
  throw new Refusal(message('It was interrupted.'));
}
