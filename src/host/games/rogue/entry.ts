import { ViewColumn } from 'vscode';
import type { GameRegistry } from '../../app/registry';
import type { GameWithCommands } from '../../app/game';
import { t } from '../../ui/l10n';
import type { RogueController } from './controller';
import { RECORDS } from './recordsFormat';

export function addRogue(registry: GameRegistry): void {
  const game: GameWithCommands<RogueController> = {
    id: 'rogue',
    title: () => t('Roguelike'),
    pitch: () => t('Ten fights and one life, in five to ten minutes'),
    column: ViewColumn.Beside,
    records: RECORDS,
    load: async (services) => new (await import('./controller')).RogueController(services, game),
    commands: {
      play: (controller) => controller.request('play'),
      newRun: (controller) => controller.request('newRun'),
      chooseHero: (controller) => controller.request('chooseHero'),
      daily: (controller) => controller.request('daily'),
      advise: (controller) => controller.request('advise'),
      showHistory: (controller) => controller.request('showHistory'),
      showBestiary: (controller) => controller.request('showBestiary'),
      copyResult: (controller) => controller.request('copyResult'),
      choose1: (controller) => controller.pressKey(1),
      choose2: (controller) => controller.pressKey(2),
      choose3: (controller) => controller.pressKey(3),
      choose4: (controller) => controller.pressKey(4),
    },
  };
  registry.add(game);
}
