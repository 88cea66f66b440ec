// The commands that belong to no one game.
import type { App } from './app';
import { anywhere, type CommandTable, inGame, unlisted } from './commandTable';

const ON_BANNER = { keysOn: ['banner'] } as const;

export const COMMANDS: CommandTable<App> = {
  prefix: 'recess',
  when: 'activeWebviewPanelId =~ /^recess\\./',
  commands: {
    chooseGame: anywhere('Choose Game...', '', (app) => app.chooseGame()),
    resumeLastGame: anywhere('Resume Last Game', '', (app) => app.resumeLastGame()),
    runTaskAndPlay: anywhere('Run Task and Play...', '', (app, name) => app.runTaskAndPlay(name)),
    backToWork: anywhere('Back to Work', 'escape', (app) => app.backToWork(), {
      keysOn: ['board', 'banner'],
    }),
    goToTerminal: unlisted(
      'Go to the Terminal That Finished',
      't',
      (app) => app.goToTerminal(),
      ON_BANNER,
    ),
    resume: unlisted('Resume After the Banner', 'space', (app) => app.resume(), ON_BANNER),
    showHelp: inGame('Show Rules and Keys', 'shift+/', (app) => app.tellPage('showHelp')),
    describe: unlisted('Describe the Game to a Screen Reader', 'z', (app) =>
      app.tellPage('describe'),
    ),
    saveGame: anywhere('Save Game As...', '', (app, argument) => app.saveGame(argument)),
    loadGame: anywhere('Load Saved Game...', '', (app) => app.loadGame()),
    exportAll: anywhere('Export All Saves...', '', (app) => app.transfer('exportAll')),
    importAll: anywhere('Import All Saves...', '', (app) => app.transfer('importAll')),
  },
};
