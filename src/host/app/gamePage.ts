// Joins a page to what every game needs around it: the pause, the banner and the saves.
import type { GenericSchema } from 'valibot';
import { commands, window } from 'vscode';
import type { GameSaves } from '../saves/store/gameSaves';
import { Page } from '../surface/page';
import { reportFailure, showError } from '../ui/notifications';
import type { PauseReasons } from '../waiting/pauseReasons';
import type { GameEntry } from './game';
import type { Services } from './services';

interface Saving {
  readonly saves: GameSaves<unknown>;
}

/** The page of a game itself. `isInput` tells what the player did from what a page sends by itself. */
export function createGamePage<ToHost, ToPanel>(
  services: Services,
  entry: GameEntry,
  schema: GenericSchema<unknown, ToHost>,
  { saves, pause }: Saving & { readonly pause: PauseReasons },
  isInput: (message: ToHost) => boolean = () => true,
): Page<ToHost, ToPanel> {
  const { pauses } = services;
  const page = new Page<ToHost, ToPanel>(services.editorTabOf(entry), schema, services.focus, true);
  const showWork = (): void => page.post({ type: 'work', work: pauses.view });
  connectPage(services, entry, page, pause);
  pauses.events.on('changed', showWork);
  page.events.on('ready', () => {
    pauses.setInView(entry.id, page.isReady);
    showWork();
  });
  page.events.on('loading', () => pauses.setInView(entry.id, true));
  page.events.on('message', (message) => isInput(message) && services.notePlaying(entry.id));
  page.events.on('shown', () => {
    pauses.dismiss();
    services.notePlaying(entry.id);
    saves.noteAbsence();
    reportFailure(saves.catchUp());
  });
  page.events.on('hidden', () => {
    saves.noteAbsence();
    pauses.setInView(entry.id, false);
  });
  const onWindowState = ({ focused }: { focused: boolean }): void => {
    if (!focused) {
      saves.noteAbsence();
    } else if (page.surface.isVisible) {
      reportFailure(saves.catchUp());
    }
  };
  services.extension.subscriptions.push(window.onDidChangeWindowState(onWindowState));
  return page;
}

/** What the page of a file's editor needs too. */
export function connectPage(
  { pauses, playerClock }: Services,
  entry: GameEntry,
  page: Page,
  pause: PauseReasons,
): void {
  pauses.add(pause);
  page.events.on('ready', (wallTime) => {
    playerClock.notePage(wallTime);
    pause.set('hidden', !page.isReady);
  });
  page.events.on('hidden', () => pause.set('hidden', true));
  page.events.on('refused', showError);
  page.events.on('command', (name) => {
    void commands.executeCommand(`recess.${name}`, { game: entry.id });
  });
}

/** Shows the page, and asks it for a dialog once it has been told about the game. */
export async function showDialog<ToPanel>(
  { page, saves }: Saving & { readonly page: Page<unknown, ToPanel> },
  dialog: () => ToPanel | Promise<ToPanel>,
): Promise<void> {
  page.show();
  await page.whenReady();
  page.post(await saves.inTurn(dialog));
}

/** Shows the page, since only a page knows the player's date. Gives nothing if it is closed first. */
export async function playersDate(services: Services, page: Page): Promise<string | undefined> {
  page.show();
  return (await page.whenReady()) ? services.playerClock.today() : undefined;
}
