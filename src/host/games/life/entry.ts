import { window } from 'vscode';
import type { GameEntry } from '../../app/game';
import type { GameRegistry } from '../../app/registry';
import { t } from '../../ui/l10n';
import { COMMANDS } from './commands';
import { EDITOR_TYPES, VIEWER_TYPE, viewWhatIsNotText } from './editor/providers';
import type { LifeGame } from './game';
import { StatusItem } from './statusItem';

/** Life has a status bar item and editors of pattern files as well as its entry. */
export function addLife(registry: GameRegistry): void {
  const statusItem = registry.own(new StatusItem(registry.entries));
  const entry: GameEntry<LifeGame> = {
    id: 'life',
    title: () => t('Life'),
    pitch: () => t('Draw cells, or open a famous pattern, and watch it evolve'),
    opensBeside: true,
    openingCommand: 'recess.life.open',
    bookNames: ['soups'],
    commands: COMMANDS,
    load: async (services) => new (await import('./game')).LifeGame(services, entry, statusItem),
  };
  registry.add(entry);
  for (const viewType of EDITOR_TYPES) {
    registry.own(
      window.registerCustomEditorProvider(viewType, {
        resolveCustomTextEditor: async (document, panel) =>
          (await registry.gameOf(entry)).editDocument(document, panel),
      }),
    );
  }
  registry.own(
    window.registerCustomEditorProvider(VIEWER_TYPE, {
      openCustomDocument: (uri) => ({ uri, dispose() {} }),
      resolveCustomEditor: async ({ uri }, panel) =>
        (await registry.gameOf(entry)).viewFile(uri, panel),
    }),
  );
  registry.own(viewWhatIsNotText((job) => void registry.reporting(job)));
}
