import { ViewColumn, window } from 'vscode';
import { HOST_ACTIONS, SELECTION_ACTIONS, VIEW_ACTIONS } from '../../protocol/life/actions';
import type { Arcade } from '../arcade';
import type { GameWithCommands } from '../game';
import { t } from '../l10n';
import type { LifeController } from './controller';
import { EDITOR_TYPES, VIEWER_TYPE, viewWhatIsNotText } from './editorTypes';
import { StatusItem } from './statusItem';

export function addLife(arcade: Arcade): void {
  const statusItem = arcade.own(new StatusItem());
  const game: GameWithCommands<LifeController> = {
    id: 'life',
    title: () => t('Life'),
    pitch: () => t('Draw cells, or open a famous pattern, and watch it evolve'),
    column: ViewColumn.Beside,
    load: async (services) =>
      new (await import('./controller')).LifeController(services, game, statusItem),
    commands: {
      open: (controller) => controller.open(),
      toggle: (controller) => controller.toggle(),
      close: (controller) => controller.close(),
      openSelection: (controller) => controller.openSelection(),
    },
  };
  for (const action of [...HOST_ACTIONS, ...VIEW_ACTIONS, ...SELECTION_ACTIONS]) {
    game.commands[action] = (controller) => controller.act(action);
  }
  const controller = arcade.add(game);
  for (const viewType of EDITOR_TYPES) {
    arcade.own(
      window.registerCustomEditorProvider(viewType, {
        resolveCustomTextEditor: async (document, panel) =>
          (await controller()).editDocument(document, panel),
      }),
    );
  }
  arcade.own(
    window.registerCustomEditorProvider(VIEWER_TYPE, {
      openCustomDocument: (uri) => ({ uri, dispose() {} }),
      resolveCustomEditor: async ({ uri }, panel) => (await controller()).viewFile(uri, panel),
    }),
  );
  arcade.own(viewWhatIsNotText((job) => void arcade.reporting(job)));
}
