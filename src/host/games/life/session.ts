import type { Point } from '../../../games/life/geometry';
import type { Orientation } from '../../../games/life/orientation';
import type { SoupSeries } from '../../../games/life/search/soups';
import type { Viewport } from '../../../games/life/tree/frame';
import type { EditText } from '../../../protocol/life/edits';
import type { EditMessage } from '../../../protocol/life/panel';
import { areaFromText, type AreaText } from '../../../protocol/life/places';
import { type Speed, speedNear, SPEEDS } from '../../../protocol/life/speeds';
import type { Source } from '../../../protocol/life/worker';
import { randomSeed } from '../../base/ids';
import { Clipboard } from './clipboard';
import { Editing } from './editing';
import type { LiveWorld } from './liveWorld';
import type { RuleFinder } from './ruleFinder';
import { fillArea } from './viewAreas';
import type { WorldStore } from './worldStore';

/** All that a player can do to one world, wherever it is kept. Each method takes its own turn. */
export class LifeSession {
  private readonly editing: Editing;
  readonly clipboard: Clipboard;
  private lentSpeed: { own: Speed; asked: Speed } | undefined;

  constructor(
    readonly world: LiveWorld,
    readonly store: WorldStore,
  ) {
    this.editing = new Editing(world, store);
    this.clipboard = new Clipboard(world, this.editing);
  }

  /** The first generation that it can go back to. */
  get earliest(): bigint {
    return this.world.history.origins[0]?.summary.generation ?? this.world.generation;
  }

  get canGoBack(): boolean {
    return this.world.generation > this.earliest;
  }

  /** A file takes an edit only while it can be written, and holds what is shown. */
  get lock(): 'readOnly' | 'hasRun' | undefined {
    const { document } = this.store;
    if (document?.readOnlyReason !== undefined) {
      return 'readOnly';
    }
    return document && this.hasLeftStart ? 'hasRun' : undefined;
  }

  /** The world waits meanwhile, so that it cannot run before it has a start. */
  async load(firstRule: () => string): Promise<void> {
    const isNewDocument = this.store.document && !this.world.remote.summary;
    await this.world.runner.holdDuring(() => this.store.load(firstRule));
    await (isNewDocument && this.takePatternsSpeed());
  }

  /** `decide` is asked in turn, so that quick key presses add up. */
  setRunning(decide: (isGoing: boolean) => boolean): Promise<void> {
    const { runner } = this.world;
    return this.controlTime(async () => {
      if (!decide(runner.isGoing)) {
        runner.stop();
      } else if (!runner.isRunning) {
        await this.editing.markMoment();
        runner.start();
      }
    });
  }

  setSpeed(speed: Speed): Promise<void> {
    return this.controlTime(() => this.world.runner.setSpeed(speed));
  }

  shiftSpeed(notches: -1 | 1): Promise<void> {
    const { runner } = this.world;
    return this.controlTime(() =>
      runner.setSpeed(SPEEDS[SPEEDS.indexOf(runner.speed) + notches] ?? runner.speed),
    );
  }

  step(): Promise<void> {
    return this.controlTime(() => this.world.runner.jumpBy(1n));
  }

  stepBack(): Promise<void> {
    return this.controlTime(() => {
      const { jump } = this.world.runner;
      // A jump that is catching up after an earlier step back counts as done.
      const from = jump?.isReplay ? jump.target : this.world.generation;
      return this.moveTo(from > this.earliest ? from - 1n : from);
    });
  }

  rewind(): Promise<void> {
    return this.controlTime(() => this.leapTo(this.earliest));
  }

  goTo(generation: bigint): Promise<void> {
    return this.controlTime(() => this.leapTo(generation));
  }

  edit(message: EditMessage): Promise<void> {
    return this.inEditTurn(() =>
      message.type === 'strokeEnd'
        ? this.editing.finish()
        : this.unlessLocked(() => this.apply(message)),
    );
  }

  /** `deliver` is given the cells as RLE, if there are any. A cut clears them only after that. */
  copy(
    area: AreaText | undefined,
    cuts: boolean,
    deliver: (text?: string) => Promise<void>,
  ): Promise<void> {
    const copy = async (): Promise<void> => {
      const text = await this.clipboard.copy(area && areaFromText(area));
      await deliver(text);
      if (cuts && area && text !== undefined) {
        await this.apply({ type: 'clear', area, part: 'inside' });
      }
    };
    return this.inEditTurn(() => (cuts ? this.unlessLocked(copy) : copy()));
  }

  /** `read` is called in turn, so that the keys that follow find the pattern floating. */
  float(read: () => Uint8Array | Promise<Uint8Array>, isInPlace = false): Promise<void> {
    return this.inEditTurn(async () => this.clipboard.float(await read(), isInPlace));
  }

  stepFloating(orientation: Orientation, corner: Point): Promise<void> {
    return this.inEditTurn(() => this.clipboard.stepFloating(orientation, corner));
  }

  finishEdit(): Promise<void> {
    return this.edit({ type: 'strokeEnd' });
  }

  /** In a document a run is no change to the text, so it is taken back first, and alone. */
  undo(): Promise<void> {
    return this.inEditTurn(async () => {
      if (this.store.document && this.hasLeftStart) {
        await this.leapTo(this.earliest);
        this.world.events.emit('changed');
      } else {
        await this.editing.undoOrRedo('undo');
      }
    });
  }

  redo(): Promise<void> {
    return this.inEditTurn(() => this.editing.undoOrRedo('redo'));
  }

  writeGeneration(): Promise<void> {
    return this.inEditTurn(async () => {
      if (this.lock === 'hasRun') {
        await this.editing.writeGeneration();
      } else if (this.lock) {
        this.world.events.emit('locked');
      }
    });
  }

  /** The pattern may say that it is to start. */
  async open(source: Source, findRule?: RuleFinder): Promise<void> {
    await this.replaceWith((remote) => remote.open(source, findRule));
    await (this.world.remote.summary?.script?.starts && this.setRunning(() => true));
  }

  openSoup(series: SoupSeries, number: number, name: string): Promise<void> {
    return this.replaceWith((remote) => remote.remake('startSoup', series, number, name));
  }

  /** A document keeps its own rule and grid. */
  reset(usualRule: string): Promise<void> {
    return this.replaceWith((remote) =>
      this.store.document
        ? remote.remake('scatter', undefined, 0)
        : remote.open({ kind: 'empty', rule: usualRule }),
    );
  }

  randomFill(inView: Viewport | undefined): Promise<void> {
    return this.inEditTurn(() => this.editing.scatter(fillArea(this.world.rule.grid, inView)));
  }

  private async replaceWith(change: Parameters<Editing['replaceWith']>[0]): Promise<void> {
    await this.inEditTurn(() => this.editing.replaceWith(change));
    await this.takePatternsSpeed();
  }

  /** A speed that a pattern asks for lasts only as long as the pattern, unless the user changes it. */
  private async takePatternsSpeed(): Promise<void> {
    const { runner, remote } = this.world;
    const own = this.lentSpeed?.asked === runner.speed ? this.lentSpeed.own : runner.speed;
    const rate = remote.summary?.script?.generationsASecond;
    this.lentSpeed = rate ? { own, asked: speedNear(rate) } : undefined;
    const speed = this.lentSpeed?.asked ?? own;
    await (speed !== runner.speed && this.setSpeed(speed));
  }

  /** It is past its start, or on its way. */
  private get hasLeftStart(): boolean {
    const { isRunning, jump } = this.world.runner;
    return this.canGoBack || isRunning || (jump !== undefined && jump.target > this.earliest);
  }

  private async apply(message: Exclude<EditMessage, { type: 'strokeEnd' }>): Promise<void> {
    const { editing, clipboard } = this;
    const once = (edit: EditText): Promise<void> => editing.asOne(() => editing.add(edit));
    switch (message.type) {
      case 'toggle':
        return editing.add({ kind: 'toggle', cell: message.cell, state: message.state });
      case 'line':
        return editing.add({ kind: 'line', ...message.line, state: message.state });
      case 'clear':
        return once({ kind: 'clear', area: message.area, part: message.part });
      case 'fill': {
        const { area, density, state } = message;
        return once({ kind: 'fill', area, density, state, seed: randomSeed() });
      }
      case 'turn':
        return once({ kind: 'turn', area: message.area, turn: message.turn });
      case 'move':
        return once({ kind: 'move', area: message.area, corner: message.corner });
      case 'stepArea':
        return editing.asOne(() => clipboard.stepArea(message.area));
      case 'rename':
        return once({ kind: 'rename', name: message.name, author: message.author });
      case 'rule':
        return editing.asOne(() => editing.changeRule(message.rule));
      case 'land':
        return editing.asOne(() => clipboard.land(message));
    }
  }

  /** As `moveTo`, but Undo comes back from it. */
  private async leapTo(target: bigint): Promise<void> {
    await this.editing.markMoment();
    const isBackToStart = target === this.earliest && this.canGoBack;
    await this.moveTo(target);
    if (isBackToStart) {
      this.world.events.emit('backAtStart');
    }
  }

  private async moveTo(target: bigint): Promise<void> {
    const { runner, remote, history } = this.world;
    runner.stop();
    await this.editing.finish();
    await remote.settle();
    const origin = history.originFor(target);
    const isBack = target < this.world.generation;
    if (origin && isBack) {
      await remote.rewind(target, origin);
      runner.noteChange();
    }
    runner.jumpTo(target, isBack);
  }

  private controlTime(step: () => void | Promise<void>): Promise<void> {
    const { events } = this.world;
    return this.store.inTurn(async () => {
      if (!this.hasLeftStart) {
        events.emit('leavingStart');
      }
      await step();
      events.emit('changed');
      this.store.noteAction();
    });
  }

  /** The world waits, so that the parts of a stroke do not each wait for it. */
  private inEditTurn(step: () => Promise<void>): Promise<void> {
    const { world, store } = this;
    return world.runner.holdDuring(() => store.inTurn(step).finally(() => world.releaseIfIdle()));
  }

  private async unlessLocked(step: () => Promise<void>): Promise<void> {
    await (this.lock ? this.world.events.emit('locked') : step());
  }
}
