// Save Game As and Load Saved Game.
import { type QuickPickItem, QuickPickItemKind, ThemeIcon, window } from 'vscode';
import type { Snapshot } from '../saves/store/snapshot';
import { t } from '../ui/l10n';
import { showBriefly, showError } from '../ui/notifications';
import { labelOf, withoutIcons, withoutLinks } from '../ui/plainText';
import type { Game, GameSummary } from './game';
import type { Services } from './services';

const LONGEST_NAME = 80;

interface SavedGame {
  game: Game;
  snapshot: Snapshot<unknown>;
}

interface Item extends QuickPickItem {
  saved?: SavedGame;
}

export async function saveGameAs({ pickers }: Services, game: Game | undefined): Promise<void> {
  const summary = game && (await summaryOf(game));
  if (!game || !summary) {
    void window.showInformationMessage(t('There is no game to save yet.'));
    return;
  }
  const text = await pickers.askForText({
    title: t('Save Game As'),
    prompt: withoutIcons(withoutLinks(inOneLine(summary))),
    placeholder: t('A name for this save'),
    problemWith: (name) =>
      name.trim() === '' || name.length > LONGEST_NAME
        ? t('A name has 1 to {0} characters.', LONGEST_NAME)
        : undefined,
  });
  const name = text?.trim();
  if (name) {
    await game.saves.inTurn(() => game.saves.saveAs(name));
    showBriefly(t('Saved "{0}"', withoutIcons(name)));
  }
}

export async function loadSavedGame(services: Services, games: Game[]): Promise<void> {
  const listItems = async (): Promise<Item[]> =>
    (await Promise.all(games.map((game) => sectionFor(services, game)))).flat();
  const items = await listItems();
  if (items.length === 0) {
    void window.showInformationMessage(
      t('There are no saved games. Games that you name, or replace unfinished, are kept here.'),
    );
    return;
  }
  const picked = await services.pickers.pick({
    title: t('Load Saved Game'),
    placeholder: t('Unfinished work that you replace is kept in this list'),
    items,
    onButton: ({ saved }) => deleteIfConfirmed(saved!).catch(showError).then(listItems),
  });
  if (picked?.saved) {
    await load(picked.saved);
  }
}

async function load({ game: { page, saves }, snapshot }: SavedGame): Promise<void> {
  // Shown first: after the writes, it would take the focus from whatever the user had turned to.
  page.show();
  if (!(await saves.inTurn(() => saves.load(snapshot)))) {
    throw new Error(t('That saved game is damaged or gone. Your current game is unchanged.'));
  }
}

async function deleteIfConfirmed({ game, snapshot }: SavedGame): Promise<void> {
  const answer = await window.showWarningMessage(
    t('Delete "{0}"?', withoutLinks(snapshot.name ?? inOneLine(game.describe(snapshot.state)))),
    { modal: true, detail: t('This cannot be undone.') },
    t('Delete'),
  );
  if (answer !== undefined) {
    await game.saves.inTurn(() => game.saves.delete(snapshot));
  }
}

async function sectionFor({ language, playerClock }: Services, game: Game): Promise<Item[]> {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const snapshots = await game.saves.inTurn(() => game.saves.listShelf());
  const items = snapshots.map((snapshot): Item => {
    const { name } = snapshot;
    const summary = game.describe(snapshot.state);
    const date = dates.format(playerClock.at(snapshot.savedAt));
    return {
      saved: { game, snapshot },
      label: name === undefined ? labelOf(inOneLine(summary)) : labelOf(name, summary.title),
      description: name === undefined ? date : `${summary.text} · ${date}`,
      iconPath: new ThemeIcon(name === undefined ? 'history' : 'bookmark'),
      buttons: [{ iconPath: new ThemeIcon('trash'), tooltip: t('Delete') }],
    };
  });
  const heading = { label: game.entry.title(), kind: QuickPickItemKind.Separator };
  return items.length > 0 ? [heading, ...items] : [];
}

export async function summaryOf(game: Game): Promise<GameSummary | undefined> {
  const saved = await game.saves.inTurn(() => game.saves.saveable.capture());
  return saved && game.describe(saved.state);
}

function inOneLine({ title, text }: GameSummary): string {
  return title === undefined ? text : t('{0}, {1}', title, text);
}
