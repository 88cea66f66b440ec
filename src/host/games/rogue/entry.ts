import type { GameEntry } from '../../app/game';
import { t } from '../../ui/l10n';
import { COMMANDS } from './commands';
import type { RogueGame } from './game';

export const ENTRY: GameEntry<RogueGame> = {
  id: 'rogue',
  title: () => t('Roguelike'),
  pitch: () => t('One life: ten quick fights, or a Descent of three acts'),
  opensBeside: true,
  openingCommand: 'recess.rogue.play',
  bookNames: ['runs'],
  dailies: [
    { command: 'daily', title: () => t('Roguelike') },
    { command: 'dailyDescent', title: () => t('Descent'), variant: 'descent' },
  ],
  commands: COMMANDS,
  load: async (services) => new (await import('./game')).RogueGame(services, ENTRY),
};
