import { message, type Message } from '../../games/life/errors';
import { readPattern } from '../../games/life/formats/read';
import { type Format, writePattern } from '../../games/life/formats/write';
import type { Point, Rectangle } from '../../games/life/geometry';
import type { Machine } from '../../games/life/kernels';
import { formatRule, parseRule } from '../../games/life/rules/rule';
import type { Viewport } from '../../games/life/tree/frame';
import { welcomePattern } from '../../games/life/welcome';
import { World } from '../../games/life/world';
import { gzip, unpack } from '../../platform/life/gzip';
import type { LifeWorker, Replaced, Source, Summary } from '../../protocol/life/worker';

/** A busy worker hears no messages, so it comes up for air this often. */
const SLICE_MS = 20;

type Result<Name extends keyof LifeWorker> = ReturnType<LifeWorker[Name]>;

/** The one world of a worker. */
export class Session implements LifeWorker {
  private current: World | undefined;
  /** The cells at the end of the last step, and whether they have been tested for stillness. */
  private lastStep: { fingerprint: number; isTested: boolean } | undefined;

  constructor(private readonly machine: Machine) {}

  async open(source: Source, memoryLimit: number): Promise<Replaced> {
    const machine = { ...this.machine, memoryLimit };
    if (source.kind === 'file') {
      const reading = readPattern(machine, await unpack(source.bytes));
      return this.replace(new World(reading), reading.notes);
    }
    const rule = parseRule(source.rule);
    const world =
      source.kind === 'welcome'
        ? new World(welcomePattern(machine, rule))
        : World.empty(machine, rule);
    if (source.kind === 'random') {
      world.fillAtRandom(source.area, source.seed);
    }
    return this.replace(world, []);
  }

  changeRule(rule: string): Replaced {
    return this.replace(this.world.withRule(parseRule(rule)), []);
  }

  toggle(cell: Point): boolean {
    this.lastStep = undefined;
    return this.world.toggle(cell);
  }

  drawLine(from: Point, to: Point, mode: 'paint' | 'erase'): boolean {
    this.lastStep = undefined;
    return this.world.drawLine(from, to, mode);
  }

  advance(target: bigint): Result<'advance'> {
    const { world } = this;
    this.lastStep ??= { fingerprint: world.fingerprint, isTested: false };
    world.advanceTo(target, this.machine.now() + SLICE_MS);
    return { generation: world.generation, isStill: world.generation === target && this.isStill() };
  }

  look(viewport: Viewport): Result<'look'> {
    return { summary: this.summary(), frame: this.world.frame(viewport) };
  }

  bounds(): Rectangle | undefined {
    return this.world.bounds();
  }

  async write(format: Format, isGzipped: boolean): Result<'write'> {
    const summary = this.summary();
    const bytes = new TextEncoder().encode(writePattern(this.world.pattern, format));
    return { bytes: isGzipped ? await gzip(bytes) : bytes, summary };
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
