import { env, type QuickPickItem, QuickPickItemKind, ThemeIcon, window } from 'vscode';
import { showBriefly, showError } from '../ui/notifications';
import type { Game, GameController, SavedGame, GameSummary } from './game';
import { t } from '../ui/l10n';
import { labelOf, withoutIcons, withoutLinks } from '../ui/plainText';
import { settledFocus } from '../focus/settledFocus';

const LONGEST_NAME = 80;

interface Item extends QuickPickItem {
  saved?: SavedGame;
}

export async function saveGameAs(controller: GameController | undefined): Promise<void> {
  const summary = await controller?.summary();
  if (!controller || summary === undefined) {
    void window.showInformationMessage(t('There is no game to save yet.'));
    return;
  }
  await settledFocus();
  const name = await window.showInputBox({
    title: t('Save Game As'),
    prompt: withoutIcons(withoutLinks(inOneLine(summary))),
    placeHolder: t('A name for this save'),
    validateInput: (text) =>
      text.trim() === '' || text.length > LONGEST_NAME
        ? t('A name has 1 to {0} characters.', LONGEST_NAME)
        : undefined,
  });
  if (name !== undefined) {
    await controller.saveAs(name.trim());
    showBriefly(t('Saved "{0}"', withoutIcons(name.trim())));
  }
}

export async function loadSavedGame(
  games: readonly Game[],
  controllerOf: (game: Game) => Promise<GameController>,
): Promise<void> {
  const listItems = async (): Promise<Item[]> => {
    const sections = games.map(async (game) =>
      sectionFor(game, await (await controllerOf(game)).savedGames()),
    );
    return (await Promise.all(sections)).flat();
  };
  const items = await listItems();
  if (items.length === 0) {
    void window.showInformationMessage(
      t('There are no saved games. Games that you name, or replace unfinished, are kept here.'),
    );
    return;
  }
  await settledFocus();
  const picked = await pickSavedGame(items, listItems);
  // The panel that had the focus would otherwise take it back from the game being loaded.
  await settledFocus();
  await picked?.load();
}

function pickSavedGame(
  items: Item[],
  listItems: () => Promise<Item[]>,
): Promise<SavedGame | undefined> {
  const picker = window.createQuickPick<Item>();
  picker.title = t('Load Saved Game');
  picker.placeholder = t('Unfinished work that you replace is kept in this list');
  picker.matchOnDescription = true;
  picker.items = items;

  picker.onDidTriggerItemButton(async ({ item }) => {
    // The question takes the focus, which would otherwise close the list.
    picker.ignoreFocusOut = true;
    try {
      if (item.saved && (await confirmDeletion(item.saved))) {
        await item.saved.delete();
        picker.items = await listItems();
      }
    } catch (error) {
      showError(error);
    }
    picker.ignoreFocusOut = false;
    if (picker.items.length === 0) {
      picker.hide();
    }
  });
  return new Promise((resolve) => {
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]?.saved);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
  });
}

async function confirmDeletion(saved: SavedGame): Promise<boolean> {
  const answer = await window.showWarningMessage(
    t('Delete "{0}"?', withoutLinks(saved.name ?? inOneLine(saved.summary))),
    { modal: true, detail: t('This cannot be undone.') },
    t('Delete'),
  );
  return answer !== undefined;
}

function inOneLine({ title, text }: GameSummary): string {
  return title === undefined ? text : t('{0}, {1}', title, text);
}

function sectionFor(game: Game, savedGames: SavedGame[]): Item[] {
  const dates = new Intl.DateTimeFormat(env.language, { dateStyle: 'medium', timeStyle: 'short' });
  const items = savedGames.map((saved): Item => {
    const { name, summary } = saved;
    const date = dates.format(saved.savedAt);
    return {
      saved,
      label: name === undefined ? labelOf(inOneLine(summary)) : labelOf(name, summary.title),
      description: name === undefined ? date : `${summary.text} · ${date}`,
      iconPath: new ThemeIcon(name === undefined ? 'history' : 'bookmark'),
      buttons: [{ iconPath: new ThemeIcon('trash'), tooltip: t('Delete') }],
    };
  });
  const heading = { label: game.title(), kind: QuickPickItemKind.Separator };
  return items.length > 0 ? [heading, ...items] : [];
}
