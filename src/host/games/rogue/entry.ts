import type { GameEntry } from '../../app/game';
import { t } from '../../ui/l10n';
import { COMMANDS } from './commands';
import type { RogueGame } from './game';

export const ENTRY: GameEntry<RogueGame> = {
  id: 'rogue',
  title: () => t('Roguelike'),
  pitch: () => t('Ten fights and one life, in five to ten minutes'),
  opensBeside: true,
  openingCommand: 'recess.rogue.play',
  recordsName: 'runs',
  commands: COMMANDS,
  load: async (services) => new (await import('./game')).RogueGame(services, ENTRY),
};
