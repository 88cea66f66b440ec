// Choose Game, and Move Game To.
import { commands, type QuickPickItem, QuickPickItemKind, ThemeIcon } from 'vscode';
import { dailyKey } from '../saves/store/saveKind';
import type { Location } from '../surface/surface';
import { t } from '../ui/l10n';
import { labelOf } from '../ui/plainText';
import type { Daily, Game } from './game';
import { summaryOf } from './savedGames';
import type { Services } from './services';

interface Item extends QuickPickItem {
  open?: () => unknown;
}

/** Lists the games as they were left, the last one played first, and then today's daily games. */
export async function chooseGame(services: Services, games: Game[]): Promise<void> {
  const isLast = ({ entry }: Game): boolean => entry.id === services.lastGame;
  const inOrder = games.toSorted((one, other) => +isLast(other) - +isLast(one));
  const today = services.playerClock.today();
  const dailies = games.flatMap((game) =>
    (game.entry.dailies ?? []).map((daily) => dailyItemFor(game, daily, today)),
  );
  const items: Item[] = [
    ...(await Promise.all(inOrder.map((game) => itemFor(game, isLast(game))))),
    { label: t('Today'), kind: QuickPickItemKind.Separator },
    ...(await Promise.all(dailies)),
  ];
  const streak = await services.streak.lengthOn(today);
  const picked = await services.pickers.pick<Item>({
    title: t('Choose Game'),
    placeholder:
      streak > 0
        ? t('Your streak: {0} day(s) in a row with a daily game', streak)
        : t('Play a daily game to start a streak'),
    items,
  });
  await picked?.open?.();
}

async function itemFor(game: Game, isLast: boolean): Promise<Item> {
  const summary = await summaryOf(game);
  return {
    label: labelOf(game.entry.title(), summary?.title),
    description: isLast ? t('played last') : undefined,
    detail: summary?.text ?? game.entry.pitch(),
    open: () => game.page.show(),
  };
}

async function dailyItemFor(game: Game, daily: Daily, today: string): Promise<Item> {
  const { entry, saves } = game;
  const state = await saves.inTurn(() => saves.findDaily(dailyKey(today, daily.variant)));
  return {
    label: t('Daily {0}', daily.title()),
    iconPath: new ThemeIcon('calendar'),
    detail: state === undefined ? t('Not played yet') : game.describe(state).text,
    open: () => commands.executeCommand(`${entry.commands.prefix}.${daily.command}`),
  };
}

export async function askForLocation({ pickers, layout }: Services): Promise<Location | undefined> {
  const places: (QuickPickItem & { location: Location })[] = [
    { location: 'editor', label: t('Editor'), iconPath: new ThemeIcon('layout-centered') },
    { location: 'panel', label: t('Panel'), iconPath: new ThemeIcon('layout-panel') },
    { location: 'sidebar', label: t('Side Bar'), iconPath: new ThemeIcon('layout-sidebar-left') },
  ];
  const items = places.map((place) => ({
    ...place,
    description: place.location === layout.location ? t('now') : undefined,
  }));
  const placeholder = t('Games open there from now on');
  return (await pickers.pick({ title: t('Move Game To'), placeholder, items }))?.location;
}
