import { ViewColumn } from 'vscode';
import { formatGrid, plainGrid } from '../../games/life/rules/grid';
import { parseRule } from '../../games/life/rules/rule';
import type { HostAction, ViewAction } from '../../protocol/life/actions';
import {
  type BoardSize,
  type CameraText,
  fromText,
  type Speed,
  SPEEDS,
  ToHost,
  type ToPanel,
} from '../../protocol/life/panel';
import type { Source } from '../../protocol/life/worker';
import { Controller } from '../controller';
import type { Game } from '../game';
import { randomSeed } from '../ids';
import type { Saved } from '../saves/snapshot';
import type { Services } from '../services';
import { askForGeneration, askForPatternFile, exportPattern } from './dialogs';
import { fillArea } from './fillArea';
import type { RemoteWorld } from './remoteWorld';
import type { Runner } from './runner';
import { SAVE_KIND, type State, toPacked, toSaved } from './saveKind';
import type { Activity, StatusItem } from './statusItem';
import { describeWorld, showNotes } from './wording';
import { WorldController } from './worldController';

const RUNNING_SAVE_INTERVAL_MS = 5000;
const CAMERA_SAVE_DELAY_MS = 700;

/** The Life of the panel and the status bar: one world, kept in the saves. */
export class LifeController extends Controller<State, ToHost, ToPanel> {
  private readonly shown: WorldController;
  private readonly world: RemoteWorld;
  private readonly runner: Runner;
  private isEdited = false;
  private isFilling = false;
  private camera: CameraText | undefined;
  private room: BoardSize = { columns: 48, rows: 64 };
  private savedAt = 0;
  private cameraTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    services: Services,
    game: Game,
    private readonly statusItem: StatusItem,
  ) {
    super(services, game, SAVE_KIND, ToHost);
    this.shown = new WorldController(services.context, {
      post: (message) => this.panel.post(message),
      onAdvance: () => this.afterAdvance(),
    });
    this.world = this.shown.world;
    this.runner = this.shown.runner;
  }

  toggle(): Promise<void> {
    // A jump goes on while hidden, and then the status bar item shows Life as running.
    const isComingIntoView = !this.panel.isVisible && !this.runner.jump;
    if (isComingIntoView) {
      this.panel.show(ViewColumn.Beside);
    }
    return this.perform(() => this.setRunning(isComingIntoView || !this.isGoing));
  }

  close(): void {
    this.panel.close();
  }

  async act(action: HostAction): Promise<void> {
    try {
      await this.actionsByName[action]();
    } catch (error) {
      this.report(error);
    }
  }

  actOnView(action: ViewAction): void {
    this.panel.post({ type: 'viewAction', action });
  }

  async capture(): Promise<Saved<State> | undefined> {
    const { isEdited, camera } = this;
    const packed = await this.world.pack();
    this.savedAt = performance.now();
    return packed && toSaved(packed, { isEdited, camera, speed: this.runner.speed });
  }

  async restore(saved: Saved<State>): Promise<void> {
    const { state } = saved;
    this.runner.stop();
    this.runner.setSpeed(state.speed);
    await this.world.restore(toPacked(saved));
    this.isEdited = state.isEdited;
    this.camera = state.camera;
    await this.showWorld();
  }

  override dispose(): void {
    clearTimeout(this.cameraTimer);
    super.dispose();
    this.shown.dispose();
  }

  protected async showOrStart(): Promise<void> {
    if (!this.world.summary) {
      await this.world.open({ kind: 'welcome', rule: this.defaultRule });
      this.saves.noteAction();
    }
    this.shown.setWatched(this.panel.isReady);
    await this.showWorld();
  }

  protected receive(message: ToHost): void {
    switch (message.type) {
      case 'room':
        this.room = message.size;
        return;
      case 'viewport':
        this.noteCamera(message.camera);
        return this.shown.setViewport({ ...message.viewport, ...fromText(message.viewport) });
      case 'frameDrawn':
        return this.shown.noteFrameDrawn();
      case 'toggle':
        return this.edit(() => this.world.edit('toggle', fromText(message.cell)));
      case 'stroke': {
        const { line, mode } = message;
        return this.edit(() =>
          this.world.edit('drawLine', fromText(line.from), fromText(line.to), mode),
        );
      }
      case 'action':
        return void this.act(message.action);
      case 'speed':
        return void this.changeSpeed(() => message.speed);
      case 'rule':
        return void this.perform(() => this.changeRule(message.rule));
      case 'paste':
        return void this.replaceWith({
          kind: 'file',
          bytes: new TextEncoder().encode(message.text),
        });
    }
  }

  protected describe(state: State): string {
    return describeWorld(state);
  }

  protected override report(error: unknown): void {
    this.shown.report(error);
  }

  protected override onHidden(): void {
    if (this.runner.isBusy) {
      this.saves.noteProgress();
    }
    if (!this.panel.isOpen && this.runner.jump) {
      this.runner.stop();
    }
    this.shown.setWatched(false);
    this.showActivity();
  }

  private readonly actionsByName: Record<HostAction, () => void | Promise<void>> = {
    startOrStop: () => this.perform(() => this.setRunning(!this.isGoing)),
    step: () => this.jump(() => this.runner.jumpBy(1n)),
    reset: () => this.replaceWith({ kind: 'empty', rule: this.defaultRule }),
    randomFill: () => this.randomFill(),
    fit: () => this.perform(() => this.shown.fit()),
    faster: () => this.changeSpeed((now) => SPEEDS.find((speed) => speed > now)),
    slower: () => this.changeSpeed((now) => SPEEDS.findLast((speed) => speed < now)),
    openPattern: () => this.openPattern(),
    exportPattern: () => exportPattern(this.world),
    goToGeneration: () => this.goToGeneration(),
  };

  private get isGoing(): boolean {
    return this.runner.isRunning || this.runner.jump !== undefined;
  }

  private get defaultRule(): string {
    return `B3/S23${formatGrid(plainGrid('plane', this.room.columns, this.room.rows))}`;
  }

  private async showWorld(): Promise<void> {
    this.shown.noteChange();
    this.showActivity();
    if (this.camera) {
      this.panel.post({ type: 'camera', camera: this.camera });
    } else if (this.panel.isReady) {
      await this.shown.fit();
    }
  }

  private setRunning(isRunning: boolean): void {
    if (isRunning) {
      this.runner.start();
    } else {
      this.runner.stop();
    }
    this.afterControl();
  }

  private jump(begin: () => void): Promise<void> {
    return this.perform(() => {
      begin();
      this.afterControl();
    });
  }

  private afterControl(): void {
    this.shown.postStatus();
    this.showActivity();
    this.saves.noteAction();
  }

  private afterAdvance(): void {
    this.showActivity();
    // Only the window last played in advances the world.
    if (this.saves.isChangedElsewhere()) {
      void this.perform(() => undefined);
    }
    if (!this.runner.isBusy || performance.now() - this.savedAt > RUNNING_SAVE_INTERVAL_MS) {
      this.savedAt = performance.now();
      this.saves.noteProgress();
    }
  }

  private showActivity(): void {
    const { isRunning, isStill, isBusy } = this.runner;
    let activity: Activity = this.panel.isOpen ? 'paused' : 'closed';
    if (isBusy || (isRunning && this.panel.isVisible)) {
      activity = isStill && !isBusy ? 'still' : 'running';
    }
    this.statusItem.show(activity, this.world.summary?.generation ?? 0n);
  }

  /** `choose` is asked in turn, so that quick key presses add up. */
  private changeSpeed(choose: (current: Speed) => Speed | undefined): Promise<void> {
    return this.perform(() => {
      this.runner.setSpeed(choose(this.runner.speed) ?? this.runner.speed);
      this.afterControl();
    });
  }

  private noteCamera(camera: CameraText): void {
    if (JSON.stringify(camera) !== JSON.stringify(this.camera)) {
      this.camera = camera;
      clearTimeout(this.cameraTimer);
      this.cameraTimer = setTimeout(() => this.saves.noteProgress(), CAMERA_SAVE_DELAY_MS);
    }
  }

  private edit(change: () => Promise<boolean>): void {
    const apply = async (): Promise<void> => {
      if (await change()) {
        this.isEdited = true;
        this.shown.noteChange();
        this.saves.noteAction();
      }
    };
    void this.runner.holdDuring(() => this.perform(apply));
  }

  private changeRule(rule: string): Promise<void> {
    return this.saves.replaceGame(async () => {
      const { population, rule: oldRule = rule } = (await this.world.pack())?.summary ?? {};
      const { summary } = await this.world.changeRule(rule);
      const gridOf = (text: string): string => formatGrid(parseRule(text).grid);
      if (gridOf(rule) !== gridOf(oldRule) && gridOf(rule) !== '') {
        this.camera = undefined;
      }
      await this.showWorld();
      const keepsStates = parseRule(oldRule).states === 2;
      return summary.population === population && keepsStates ? 'nothingLost' : undefined;
    });
  }

  /** It goes on running, if it was, and the view stays. */
  private async randomFill(): Promise<void> {
    // A held key must not queue up fills that nobody will see.
    if (this.isFilling) {
      return;
    }
    this.isFilling = true;
    await this.perform(() =>
      this.saves.replaceGame(async () => {
        const rule = this.world.summary?.rule ?? this.defaultRule;
        const area = fillArea(parseRule(rule).grid, this.shown.viewport);
        if (this.runner.jump) {
          this.runner.stop();
        }
        await this.world.open({ kind: 'random', rule, area, seed: randomSeed() });
        this.isEdited = false;
        this.shown.noteChange();
      }),
    );
    this.isFilling = false;
  }

  /** A source that cannot be read changes nothing: the world even goes on running. */
  private replaceWith(source: Source, onOpened?: () => void): Promise<void> {
    return this.perform(() =>
      this.saves.replaceGame(async () => {
        const replaced = await this.world.open(source);
        this.runner.stop();
        this.isEdited = false;
        this.camera = undefined;
        onOpened?.();
        showNotes(replaced.notes);
        await this.showWorld();
      }),
    );
  }

  private async openPattern(): Promise<void> {
    const bytes = await askForPatternFile();
    if (bytes) {
      await this.replaceWith({ kind: 'file', bytes }, () => this.panel.show());
    }
  }

  private async goToGeneration(): Promise<void> {
    await this.perform(() => this.setRunning(false));
    const target = await askForGeneration(() => this.world.summary?.generation ?? 0n);
    if (target !== undefined) {
      await this.jump(() => this.runner.jumpTo(target));
    }
  }
}
