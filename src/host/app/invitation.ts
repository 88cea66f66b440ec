import { commands, env, type Memento, UIKind, window } from 'vscode';
import { IS_MAC } from '../../platform/system';
import { t } from '../ui/l10n';
import type { GameEntry } from './game';

const INVITED_KEY = 'invited';

/** In a browser the host may be on another system than the keyboard. */
export const TOGGLE_KEY =
  env.uiKind === UIKind.Web ? 'Ctrl/⌘+Shift+8' : `${IS_MAC ? '⌘' : 'Ctrl'}+Shift+8`;

/** Once after installing, it offers the games and names the key. */
export async function inviteOnce(state: Memento, games: readonly GameEntry[]): Promise<void> {
  if (state.get(INVITED_KEY)) {
    return;
  }
  await state.update(INVITED_KEY, true);
  const picked = await window.showInformationMessage(
    t('Waiting for something? {0} brings a game, and takes you back to work.', TOGGLE_KEY),
    ...games.map((game) => ({ game, title: game.title() })),
  );
  await (picked && commands.executeCommand(picked.game.openingCommand));
}

/** A line of Markdown with a link to each game, and the key. */
export function linksTo(games: readonly GameEntry[]): string {
  const links = games.map((game) => `[${game.title()}](command:${game.openingCommand})`);
  return `${links.join(' · ')}\n\n${t('{0} brings the last game, and leaves it', TOGGLE_KEY)}`;
}
