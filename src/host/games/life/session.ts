import { commands, type Disposable, env } from 'vscode';
import { formatGrid, plainGrid } from '../../../games/life/rules/grid';
import {
  type Action,
  type HostAction,
  isAmong,
  SELECTION_ACTIONS,
  VIEW_ACTIONS,
} from '../../../protocol/life/actions';
import type { EditText } from '../../../protocol/life/edits';
import type { EditMessage, Lock, ToHost } from '../../../protocol/life/panel';
import {
  areaToText,
  type BoardSize,
  fromText,
  type PointText,
} from '../../../protocol/life/places';
import { showBriefly } from '../../ui/notifications';
import { randomSeed } from '../../base/ids';
import { t } from '../../ui/l10n';
import type { Services } from '../../app/services';
import { Clipboard } from './clipboard';
import { askForPatternFile, confirmReplacing, exportFile, exportPattern } from './dialogs';
import { Editing } from './editing';
import { History } from './history';
import type { Home } from './worldStore';
import { Inquiries } from './inquiries';
import { memoryLimit } from './settings';
import { TimeControls } from './timeControls';
import { WorldController } from './presenter';

/** Of the memory limit, for what Undo and going back hold. */
const HISTORY_SHARE = 1 / 8;

/** Hears a Life page and Life's commands, and hands each request to the part that meets it. */
export class Lab implements Disposable {
  readonly history = new History(() => HISTORY_SHARE * memoryLimit());
  readonly shown: WorldController;
  readonly editing: Editing;
  readonly time: TimeControls;
  private readonly clipboard: Clipboard;
  private readonly inquiries: Inquiries;
  private room: BoardSize = { columns: 48, rows: 64 };
  private isScattering = false;

  constructor(
    { context, pauses }: Services,
    private readonly home: Home,
  ) {
    this.shown = new WorldController(context, {
      post: (message) => home.post(message),
      onAdvance: () => home.noteAdvance(),
      isWorkRunning: () => pauses.isBusy,
      abilities: (generation) => ({
        isDocument: home.isDocument,
        lock: this.lock,
        canGoBack: this.time.canGoBack,
        canUndo: home.isDocument || this.history.canUndo(generation),
        canRedo: home.isDocument || this.history.canRedo(generation),
      }),
    });
    this.editing = new Editing(home, this.shown, this.history);
    this.time = new TimeControls(home, this.shown, this.history, this.editing);
    this.clipboard = new Clipboard(home, this.shown.world, this.editing);
    this.inquiries = new Inquiries(home, this.shown);
  }

  /** B3/S23 on a board that fills the panel. */
  get defaultRule(): string {
    return `B3/S23${formatGrid(plainGrid('plane', this.room.columns, this.room.rows))}`;
  }

  async act(action: Action): Promise<void> {
    if (isAmong(VIEW_ACTIONS, action)) {
      this.home.post({ type: 'viewAction', action });
    } else if (isAmong(SELECTION_ACTIONS, action)) {
      await this.home.perform(() => this.home.post({ type: 'viewAction', action }));
    } else {
      await this.reporting(this.actionsByName[action]());
      this.shown.releaseIfIdle();
    }
  }

  receive(message: ToHost): void {
    const { shown, home } = this;
    switch (message.type) {
      case 'room':
        this.room = message.size;
        return;
      case 'viewport':
        if (JSON.stringify(message.camera) !== JSON.stringify(shown.camera)) {
          shown.camera = message.camera;
          home.noteCamera();
        }
        return shown.setViewport({ ...message.viewport, ...fromText(message.viewport) });
      case 'frameDrawn':
        return shown.noteFrameDrawn();
      case 'readCell':
        return void home.perform(() => this.readCell(message.cell));
      case 'toolState':
        return shown.setToolState(message.toolState);
      case 'action':
        return void this.act(message.action);
      case 'speed':
        return void this.time.setSpeed(() => message.speed);
      case 'open':
        return void home.openInPanel({ kind: 'text', text: message.text });
      case 'openFloating':
        return void this.clipboard.openFloating();
      case 'inquire':
        return void home.perform(() => void this.inquiries.begin(message));
      case 'endInquiry':
        return void home.perform(() => this.inquiries.end());
      case 'copyText':
        return void this.reporting(this.copyText(message.text));
      case 'image':
        return void this.reporting(exportFile(message.png, shown.world.summary?.name, 'png'));
      default:
        return void this.editing.inTurn(() => this.edit(message));
    }
  }

  /** Its page is gone, maybe in the middle of a stroke or an inquiry. */
  async losePage(): Promise<void> {
    this.shown.setWatched(false);
    await this.editing.inTurn(async () => {
      await this.inquiries.end();
      await this.editing.finish();
    });
  }

  dispose(): void {
    this.shown.dispose();
  }

  private readonly actionsByName: Record<HostAction, () => PromiseLike<unknown>> = {
    startOrStop: () => this.time.setRunning((isGoing) => !isGoing),
    step: () => this.time.step(),
    stepBack: () => this.time.stepBack(),
    rewind: () => this.time.rewind(),
    goToGeneration: () => this.time.askWhereToGo(),
    faster: () => this.time.shiftSpeed(1),
    slower: () => this.time.shiftSpeed(-1),
    reset: () => this.replaceCells(() => this.reset()),
    randomFill: () => this.scatter(),
    undo: () => this.editing.inTurn(() => this.undo()),
    writeGeneration: () => this.editing.inTurn(() => this.writeGeneration()),
    redo: () => this.editing.inTurn(() => this.editing.undoOrRedo('redo')),
    paste: () =>
      this.home.perform(async () =>
        this.clipboard.float(new TextEncoder().encode(await env.clipboard.readText())),
      ),
    selectAll: () => this.home.perform(() => this.selectAll()),
    fit: () => this.home.perform(() => this.shown.fit()),
    openPattern: () => this.openPattern(),
    exportPattern: () => exportPattern(this.shown.world, this.shown.selection),
    reopenAsText: () => commands.executeCommand('workbench.action.reopenTextEditor'),
  };

  /** A file takes an edit only while it holds what is shown. */
  private get lock(): Lock | undefined {
    const { isDocument, readOnlyReason } = this.home;
    if (readOnlyReason !== undefined) {
      return { cause: 'readOnly', reason: readOnlyReason };
    }
    return isDocument && this.time.hasLeftStart
      ? {
          cause: 'hasRun',
          reason: t(
            'The file still holds the start. To edit it, rewind, or write this generation to it.',
          ),
        }
      : undefined;
  }

  private async edit(message: EditMessage): Promise<void> {
    const { editing, clipboard } = this;
    const once = (edit: EditText): Promise<void> => editing.asOne(() => editing.add(edit));
    if (this.lock && changesWorld(message)) {
      return this.home.post({ type: 'locked' });
    }
    switch (message.type) {
      case 'toggle':
        return editing.add({ kind: 'toggle', cell: message.cell, state: message.state });
      case 'line':
        return editing.add({ kind: 'line', ...message.line, state: message.state });
      case 'strokeEnd':
        return editing.finish();
      case 'clear':
        return once({ kind: 'clear', area: message.area, part: message.part });
      case 'fill': {
        const { area, density, state } = message;
        return once({ kind: 'fill', area, density, state, seed: randomSeed() });
      }
      case 'turn':
        return once({ kind: 'turn', area: message.area, turn: message.turn });
      case 'rename':
        return once({ kind: 'rename', name: message.name, author: message.author });
      case 'rule':
        return editing.asOne(() => editing.changeRule(message.rule));
      case 'copy':
        return clipboard.copy(message.area, message.cuts);
      case 'paste':
        return clipboard.float(message.bytes);
      case 'land':
        return clipboard.land(message);
    }
  }

  /** In a document a run is no change to the text, so it is taken back first, and alone. */
  private undo(): Promise<void> {
    return this.home.isDocument && this.time.hasLeftStart
      ? this.time.rewindNow()
      : this.editing.undoOrRedo('undo');
  }

  private async writeGeneration(): Promise<void> {
    if (this.lock?.cause === 'hasRun') {
      await this.editing.writeGeneration();
    } else if (this.lock) {
      this.home.post({ type: 'locked' });
    }
  }

  /** All of a file's cells go only once the user has said so. */
  private async replaceCells(replace: () => Promise<void>): Promise<void> {
    if (this.lock?.cause === 'readOnly') {
      this.home.post({ type: 'locked' });
    } else if (!this.home.isDocument || (await confirmReplacing())) {
      await this.editing.inTurn(replace);
    }
  }

  /** A document keeps its rule and grid. */
  private reset(): Promise<void> {
    const ownRule = this.home.isDocument ? this.shown.world.summary?.rule : undefined;
    return this.editing.replaceWith({ kind: 'empty', rule: ownRule ?? this.defaultRule });
  }

  /** A held key must not queue up fills that nobody will see. */
  private async scatter(): Promise<void> {
    if (!this.isScattering) {
      this.isScattering = true;
      await this.replaceCells(() => this.editing.scatter());
      this.isScattering = false;
    }
  }

  private async readCell(cell: PointText): Promise<void> {
    const oneCell = { ...fromText(cell), scale: 0, columns: 1, rows: 1 };
    const { frame } = await this.shown.world.look(oneCell, false);
    this.home.post({ type: 'cell', cell, state: frame.samples[0]! });
  }

  private async selectAll(): Promise<void> {
    const bounds = await this.shown.world.ask('bounds');
    this.home.post({ type: 'select', area: bounds && areaToText(bounds) });
  }

  private async openPattern(): Promise<void> {
    const bytes = await askForPatternFile();
    if (bytes) {
      await this.home.openInPanel({ kind: 'file', bytes });
    }
  }

  private async copyText(text: string): Promise<void> {
    await env.clipboard.writeText(text);
    showBriefly(t('Copied'));
  }

  private async reporting(job: PromiseLike<unknown>): Promise<void> {
    await job.then(undefined, (error: unknown) => this.shown.report(error));
  }
}

function changesWorld(message: EditMessage): boolean {
  return message.type === 'copy' ? message.cuts : !['strokeEnd', 'paste'].includes(message.type);
}
