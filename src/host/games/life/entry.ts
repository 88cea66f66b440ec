import { ViewColumn, window } from 'vscode';
import { HOST_ACTIONS, SELECTION_ACTIONS, VIEW_ACTIONS } from '../../../protocol/life/actions';
import type { GameRegistry } from '../../app/registry';
import type { GameWithCommands } from '../../app/game';
import { t } from '../../ui/l10n';
import type { LifeController } from './controller';
import { EDITOR_TYPES, VIEWER_TYPE, viewWhatIsNotText } from './editor/providers';
import { StatusItem } from './statusItem';

export function addLife(registry: GameRegistry): void {
  const statusItem = registry.own(new StatusItem());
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
  const controller = registry.add(game);
  for (const viewType of EDITOR_TYPES) {
    registry.own(
      window.registerCustomEditorProvider(viewType, {
        resolveCustomTextEditor: async (document, panel) =>
          (await controller()).editDocument(document, panel),
      }),
    );
  }
  registry.own(
    window.registerCustomEditorProvider(VIEWER_TYPE, {
      openCustomDocument: (uri) => ({ uri, dispose() {} }),
      resolveCustomEditor: async ({ uri }, panel) => (await controller()).viewFile(uri, panel),
    }),
  );
  registry.own(viewWhatIsNotText((job) => void registry.reporting(job)));
}
