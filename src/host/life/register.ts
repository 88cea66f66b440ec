import { l10n, ViewColumn } from 'vscode';
import { HOST_ACTIONS, VIEW_ACTIONS } from '../../protocol/life/actions';
import type { Arcade } from '../arcade';
import type { GameWithCommands } from '../game';
import type { LifeController } from './controller';
import { StatusItem } from './statusItem';

export function addLife(arcade: Arcade): void {
  const statusItem = arcade.own(new StatusItem());
  const game: GameWithCommands<LifeController> = {
    id: 'life',
    title: () => l10n.t('Life'),
    column: ViewColumn.Beside,
    load: async (services) =>
      new (await import('./controller')).LifeController(services, game, statusItem),
    commands: {
      open: (controller) => controller.open(),
      toggle: (controller) => controller.toggle(),
      close: (controller) => controller.close(),
    },
  };
  for (const action of HOST_ACTIONS) {
    game.commands[action] = (controller) => controller.act(action);
  }
  for (const action of VIEW_ACTIONS) {
    game.commands[action] = (controller) => controller.actOnView(action);
  }
  arcade.add(game);
}
