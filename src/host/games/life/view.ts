import { createNanoEvents } from 'nanoevents';
import { commands, env, window } from 'vscode';
import { formatGrid, plainGrid } from '../../../games/life/rules/grid';
import type { Message } from '../../../games/messages';
import type { Finding } from '../../../protocol/life/findings';
import type { ToHost, ToPanel } from '../../../protocol/life/panel';
import { areaFromText, type BoardSize, fromText } from '../../../protocol/life/places';
import type { Source } from '../../../protocol/life/worker';
import type { Command } from '../../app/commandTable';
import type { Services } from '../../app/services';
import type { Page } from '../../surface/page';
import { t } from '../../ui/l10n';
import { causeOf, copyToClipboard, showBriefly, showError } from '../../ui/notifications';
import { withoutLinks } from '../../ui/plainText';
import { VIEW_COMMANDS } from './commands';
import {
  askForGeneration,
  askForPatternFile,
  confirmReplacing,
  exportFile,
  exportPattern,
} from './dialogs';
import type { LiveWorld } from './liveWorld';
import { LifePresenter } from './presenter';
import type { LifeSession } from './session';

type Inquiry = ToHost & { type: 'inquire' };

/** Joins one session to its page, and does what needs VS Code: dialogs, files and the clipboard. */
export class LifeView {
  /** `open` asks for another pattern, which is for Life's own page to show. */
  readonly events = createNanoEvents<{ open(source: Source): void }>();
  readonly presenter: LifePresenter;
  private readonly world: LiveWorld;
  /** The board that would fill the page. */
  private room: BoardSize = { columns: 48, rows: 64 };
  private inquiry: Inquiry | undefined;
  private isFilling = false;

  constructor(
    private readonly services: Services,
    readonly session: LifeSession,
    private readonly page: Page<ToHost, ToPanel>,
  ) {
    const world = (this.world = session.world);
    const presenter = (this.presenter = new LifePresenter(services, session, page));
    world.events.on('failed', showError);
    world.events.on('notes', showNotes);
    page.events.on('message', (message) => void world.reporting(this.receive(message)));
    page.events.on('ready', () => {
      void world.reporting(session.load(() => this.usualRule).then(() => presenter.showAll()));
    });
    // The page may have gone in the middle of an inquiry or a stroke.
    page.events.on('hidden', () => {
      void world.reporting(Promise.all([this.endInquiry(), session.finishEdit()]));
    });
  }

  async run(command: Command<LifeView>): Promise<void> {
    await this.world.reporting(Promise.resolve(command.run(this, undefined)));
    this.world.releaseIfIdle();
  }

  async goToGeneration(): Promise<void> {
    const { session, world } = this;
    await session.setRunning(() => false);
    await world.remote.settle();
    const target = await askForGeneration(
      this.services.pickers,
      world.generation,
      session.earliest,
    );
    await (target !== undefined && session.goTo(target));
  }

  reset(): Promise<void> {
    return this.replaceCells(() => this.session.reset(this.usualRule));
  }

  /** A held key must not queue up fills that nobody will see. */
  async randomFill(): Promise<void> {
    if (!this.isFilling) {
      this.isFilling = true;
      const filled = this.replaceCells(() => this.session.randomFill(this.presenter.viewport));
      await filled.finally(() => (this.isFilling = false));
    }
  }

  paste(): Promise<void> {
    return this.session.float(async () => new TextEncoder().encode(await env.clipboard.readText()));
  }

  async openPattern(): Promise<void> {
    this.openBytes(await askForPatternFile(this.services.pickers));
  }

  exportPattern(): Promise<void> {
    return exportPattern(this.services.pickers, this.world, this.presenter.selection);
  }

  async reopenAsText(): Promise<void> {
    await commands.executeCommand('workbench.action.reopenTextEditor');
  }

  /** B3/S23 on a board that fills the page. */
  private get usualRule(): string {
    return `B3/S23${formatGrid(plainGrid('plane', this.room.columns, this.room.rows))}`;
  }

  private async receive(message: ToHost): Promise<unknown> {
    const { session, presenter } = this;
    switch (message.type) {
      case 'room':
        return (this.room = message.size);
      case 'viewport':
        return presenter.setView(
          { ...message.viewport, ...fromText(message.viewport) },
          message.camera,
        );
      case 'frameDrawn':
        return presenter.noteFrameDrawn();
      case 'readCell':
        return presenter.readCell(message.cell);
      case 'toolState':
        return presenter.setToolState(message.toolState);
      case 'action':
        return this.run(VIEW_COMMANDS[message.action]!);
      case 'speed':
        return session.setSpeed(message.speed);
      case 'open':
        return this.events.emit('open', { kind: 'text', text: message.text });
      case 'copy':
        return session.copy(message.area, message.cuts, copyCells);
      case 'paste':
        return session.float(() => message.bytes);
      case 'openFloating':
        return this.openBytes(session.floating);
      case 'inquire':
        // It begins in turn, so that it asks about the world that the user saw.
        return session.store.inTurn(() => void this.inquire(message));
      case 'endInquiry':
        return this.endInquiry();
      case 'copyText':
        return copyToClipboard(message.text, t('Copied'));
      case 'image':
        return exportFile(
          this.services.pickers,
          message.png,
          this.world.remote.summary?.name,
          'png',
        );
      default:
        return session.edit(message);
    }
  }

  private openBytes(bytes: Uint8Array | undefined): void {
    if (bytes) {
      this.events.emit('open', { kind: 'file', bytes });
    }
  }

  /** All of a file's cells go only once the user has said so. */
  private async replaceCells(replace: () => Promise<void>): Promise<void> {
    if (this.session.lock === 'readOnly') {
      this.world.events.emit('locked');
    } else if (!this.session.store.document || (await confirmReplacing())) {
      await replace();
    }
  }

  /** Runs Identify or Census in the worker, a slice at a time, until it answers or is ended. */
  private async inquire(request: Inquiry): Promise<void> {
    const { inquiry, question, area } = request;
    const { remote } = this.world;
    const post = (finding: Finding): void => this.page.post({ type: 'finding', inquiry, finding });
    this.inquiry = request;
    try {
      await remote.ask('beginInquiry', question, area && areaFromText(area));
      while (this.inquiry === request) {
        const finding = await remote.ask('inquire');
        post(finding);
        if (finding.state !== 'working' && this.inquiry === request) {
          await this.dropInquiry();
        }
      }
    } catch (error) {
      post({ state: 'refused', reason: causeOf(error) });
    }
  }

  private endInquiry(): Promise<void> {
    return this.session.store.inTurn(() => this.dropInquiry());
  }

  private async dropInquiry(): Promise<void> {
    if (this.inquiry) {
      this.inquiry = undefined;
      await this.world.remote.ask('endInquiry');
    }
  }
}

async function copyCells(text?: string): Promise<void> {
  await (text === undefined
    ? showBriefly(t('There are no cells to copy'))
    : copyToClipboard(text, t('Copied as RLE')));
}

function showNotes(notes: Message[]): void {
  if (notes.length > 0) {
    void window.showWarningMessage(withoutLinks(notes.map((note) => t(note)).join(' ')));
  }
}
