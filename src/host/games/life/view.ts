import { createNanoEvents } from 'nanoevents';
import { commands, env, type Uri, window } from 'vscode';
import { formatGrid, plainGrid } from '../../../games/life/rules/grid';
import type { Message } from '../../../games/messages';
import { THEMES, type ToHost, type ToPanel } from '../../../protocol/life/panel';
import { type BoardSize, fromText } from '../../../protocol/life/places';
import type { Source } from '../../../protocol/life/worker';
import type { Command } from '../../app/commandTable';
import type { Services } from '../../app/services';
import { changeSetting } from '../../app/settings';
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
  readPatternFile,
} from './dialogs';
import type { LiveWorld } from './liveWorld';
import { LifePresenter } from './presenter';
import type { SoupBook } from './search/soupBook';
import { SoupSearch } from './search/soupSearch';
import type { LifeSession } from './session';
import { themeOf } from './status';
import { Studies } from './studies';

/** Joins one session to its page, and does what needs VS Code: dialogs, files and the clipboard. */
export class LifeView {
  /** `open` asks for another pattern, which is for Life's own page to show. */
  readonly events = createNanoEvents<{ open(source: Source, file?: Uri): void }>();
  readonly presenter: LifePresenter;
  private readonly world: LiveWorld;
  /** The board that would fill the page. */
  private room: BoardSize = { columns: 48, rows: 64 };
  private readonly studies: Studies;
  /** Only Life's own page has one. */
  private readonly search: SoupSearch | undefined;
  private isFilling = false;

  constructor(
    private readonly services: Services,
    readonly session: LifeSession,
    private readonly page: Page<ToHost, ToPanel>,
    soupBook?: SoupBook,
  ) {
    const world = (this.world = session.world);
    const presenter = (this.presenter = new LifePresenter(services, session, page));
    const studies = (this.studies = new Studies(session, page));
    this.search = soupBook && new SoupSearch(services, world, soupBook);
    this.search?.events.on('changed', (search) => page.post({ type: 'search', search }));
    world.events.on('failed', showError);
    world.events.on('notes', showNotes);
    page.events.on('message', (message) => void world.reporting(this.receive(message)));
    page.events.on('ready', () => {
      void world.reporting(session.load(() => this.usualRule).then(() => presenter.showAll()));
    });
    // The page may have gone in the middle of a study or a stroke.
    page.events.on('hidden', () => {
      void world.reporting(
        Promise.all([studies.endInquiry(), studies.endFilm(), session.finishEdit()]),
      );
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

  paste(isInPlace = false): Promise<void> {
    return this.session.float(
      async () => new TextEncoder().encode(await env.clipboard.readText()),
      isInPlace,
    );
  }

  nextTheme(): Promise<void> {
    // In turn, so that quick key presses add up.
    return this.session.store.inTurn(() => {
      const next = (THEMES.indexOf(themeOf(this.services)) + 1) % THEMES.length;
      return changeSetting('life.theme', THEMES[next]);
    });
  }

  async openPattern(): Promise<void> {
    const file = await askForPatternFile(this.services.pickers);
    this.openBytes(file && (await readPatternFile(file)), file);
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
    const { session, presenter, studies, search } = this;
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
        return this.openBytes(session.clipboard.floating);
      case 'stepFloating':
        return session.stepFloating(message.orientation, fromText(message.corner));
      case 'inquire':
        return studies.beginInquiry(message);
      case 'endInquiry':
        return studies.endInquiry();
      case 'film':
        return studies.film(message);
      case 'endFilm':
        return studies.endFilm();
      case 'startSearch':
        return Promise.all([
          session.setRunning(() => false),
          session.store.inTurn(() => search?.start(message.series)),
        ]);
      case 'stopSearch':
        return session.store.inTurn(() => search?.stop());
      case 'openSoup': {
        const { seed, symmetry, soup } = message.find;
        return session.openSoup(
          message.find,
          soup,
          t('Soup {0} of seed {1}, {2}', soup, seed, symmetry),
        );
      }
      case 'rule':
        return this.changeRule(message);
      case 'copyText':
        return copyToClipboard(message.text, t('Copied'));
      case 'image':
        return exportFile(
          this.services.pickers,
          message.bytes,
          this.world.remote.summary?.name,
          message.extension,
        );
      default:
        return session.edit(message);
    }
  }

  /** The page's dialog waits to hear how it went, as only the host can look for a rule file. */
  private async changeRule(message: ToHost & { type: 'rule' }): Promise<void> {
    const problem = await this.session.edit(message).then(() => undefined, causeOf);
    this.page.post({ type: 'ruleChanged', problem });
  }

  private openBytes(bytes: Uint8Array | undefined, file?: Uri): void {
    if (bytes) {
      this.events.emit('open', { kind: 'file', bytes }, file);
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
