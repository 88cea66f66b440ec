import type { GameEntry } from '../../app/game';
import { t } from '../../ui/l10n';
import { COMMANDS } from './commands';
import type { Game2048 } from './game';

export const ENTRY: GameEntry<Game2048> = {
  id: '2048',
  title: () => '2048',
  pitch: () => t('Slide and merge tiles, with a coach to learn from'),
  opensBeside: false,
  openingCommand: 'recess.2048.play',
  bookNames: ['records', 'lessons'],
  dailies: [{ command: 'daily', title: () => '2048' }],
  commands: COMMANDS,
  load: async (services) => new (await import('./game')).Game2048(services, ENTRY),
};
