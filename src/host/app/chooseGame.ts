import { window } from 'vscode';
import type { Game, GameController } from './game';
import { t } from '../ui/l10n';
import { labelOf } from '../ui/plainText';
import { settledFocus } from '../focus/settledFocus';

/** Lists the games as they were left, the last one played first. */
export async function chooseGame(
  games: readonly Game[],
  lastGame: unknown,
  controllerOf: (game: Game) => Promise<GameController>,
): Promise<GameController | undefined> {
  const inOrder = games.toSorted((one, other) => +(other.id === lastGame) - +(one.id === lastGame));
  const items = inOrder.map(async (game) => {
    const controller = await controllerOf(game);
    const summary = await controller.summary();
    return {
      controller,
      label: labelOf(game.title(), summary?.title),
      description: game.id === lastGame ? t('played last') : undefined,
      detail: summary?.text ?? game.pitch(),
    };
  });
  await settledFocus();
  const picked = await window.showQuickPick(Promise.all(items), { title: t('Choose Game') });
  // The panel that had the focus would otherwise take it back from the chosen game.
  await settledFocus();
  return picked?.controller;
}
