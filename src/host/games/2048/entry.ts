import { ViewColumn } from 'vscode';
import { ACTIONS } from '../../../protocol/2048/actions';
import type { GameRegistry } from '../../app/registry';
import type { GameWithCommands } from '../../app/game';
import { t } from '../../ui/l10n';
import type { Controller2048 } from './controller';
import { RECORDS } from './recordsFormat';

export function add2048(registry: GameRegistry): void {
  const game: GameWithCommands<Controller2048> = {
    id: '2048',
    title: () => '2048',
    pitch: () => t('Slide and merge tiles, with a coach to learn from'),
    column: ViewColumn.Active,
    records: RECORDS,
    load: async (services) => new (await import('./controller')).Controller2048(services, game),
    commands: {
      play: (controller, argument) => controller.play(argument),
      moveUp: (controller) => controller.move('up'),
      moveDown: (controller) => controller.move('down'),
      moveLeft: (controller) => controller.move('left'),
      moveRight: (controller) => controller.move('right'),
      cursorUp: (controller) => controller.moveCursor('up'),
      cursorDown: (controller) => controller.moveCursor('down'),
      cursorLeft: (controller) => controller.moveCursor('left'),
      cursorRight: (controller) => controller.moveCursor('right'),
    },
  };
  for (const action of ACTIONS) {
    game.commands[action] = (controller) => controller.act(action);
  }
  registry.add(game);
}
