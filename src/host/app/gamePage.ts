// Joins a page to what every game needs around it: the pause, the banner and the saves.
import type { GenericSchema } from 'valibot';
import { commands, Uri, window, workspace } from 'vscode';
import { ANY_GAME } from '../focus/keyGuard';
import type { GameSaves } from '../saves/store/gameSaves';
import { Page } from '../surface/page';
import { reportFailure, showError } from '../ui/notifications';
import type { PauseReasons } from '../waiting/pauseReasons';
import { COMMANDS } from './commands';
import type { GameEntry } from './game';
import type { Services } from './services';
import { userKeysIn } from './userKeys';

/** As VS Code hands it over, with the titles translated. */
interface Manifest {
  contributes: { commands: { command: string; title: string | { value: string } }[] };
}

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
  const page = new Page<ToHost, ToPanel>(services.layout.surfaceOf(entry), schema, services.focus);
  const showWork = (): void => page.post({ type: 'work', work: pauses.view });
  connectPage(services, entry, page, pause);
  pauses.events.on('changed', showWork);
  saves.events.on('dailyPlayed', (date) => reportFailure(services.streak.noteDay(date)));
  page.events.on('ready', () => {
    pauses.setInView(entry.id, page.isReady);
    showWork();
  });
  page.events.on('loading', () => pauses.setInView(entry.id, true));
  page.events.on('message', (message) => isInput(message) && services.notePlaying(entry.id));
  page.events.on('shown', () => {
    pauses.noteArrival();
    services.guard.holdDuring(page.whenReady());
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
  services: Services,
  entry: GameEntry,
  page: Page,
  pause: PauseReasons,
): void {
  const { pauses, playerClock, guard } = services;
  pauses.add(pause);
  page.events.on('ready', (wallTime) => {
    playerClock.notePage(wallTime);
    pause.set('hidden', !page.isReady);
    reportFailure(tellUserKeys(services, entry, page));
  });
  page.events.on('hidden', () => pause.set('hidden', true));
  page.events.on('refused', showError);
  page.events.on('shortcut', () => guard.end());
  page.events.on('strayKey', () => guard.noteKey(ANY_GAME));
  page.events.on('command', (name) => {
    if (Object.hasOwn(entry.commands.commands, name)) {
      void commands.executeCommand(`${entry.commands.prefix}.${name}`);
    } else if (Object.hasOwn(COMMANDS.commands, name)) {
      void commands.executeCommand(`${COMMANDS.prefix}.${name}`, { game: entry.id });
    }
  });
}

async function tellUserKeys({ extension }: Services, entry: GameEntry, page: Page): Promise<void> {
  const file = Uri.joinPath(extension.globalStorageUri, '../../keybindings.json');
  const bytes = await workspace.fs.readFile(file).then(undefined, () => undefined);
  const { contributes } = extension.extension.packageJSON as Manifest;
  const titleOf = (id: string): string => {
    const { title } = contributes.commands.find(({ command }) => command === id)!;
    return typeof title === 'string' ? title : title.value;
  };
  const keys =
    bytes && userKeysIn(new TextDecoder().decode(bytes), [COMMANDS, entry.commands], titleOf);
  if (keys) {
    page.post({ type: 'keys', ...keys });
  }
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
