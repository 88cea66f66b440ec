// The commands that belong to no one game.
import type { App } from './app';
import { anywhere, type CommandTable, inGame, unlisted } from './commandTable';

const ON_BANNER = { keysOn: ['banner'] } as const;

const DOCK_IS_CLOSED = [
  "config.recess.location == 'panel' && !panelVisible",
  "config.recess.location == 'sidebar' && !sideBarVisible",
];

/** Only a `when` clause can see where the focus is, and which parts of the window are open. */
const WHEREABOUTS = [
  { args: { from: 'editor' } },
  { when: DOCK_IS_CLOSED.join(' || '), args: { from: 'editor', isDockClosed: true } },
  { when: 'terminalFocus', args: { from: 'terminal' } },
  {
    when: DOCK_IS_CLOSED.map((clause) => `terminalFocus && ${clause}`).join(' || '),
    args: { from: 'terminal', isDockClosed: true },
  },
  { when: 'terminalFocus && panelMaximized', args: { from: 'terminal', isMaximised: true } },
];

export const COMMANDS: CommandTable<App> = {
  prefix: 'recess',
  when: 'activeWebviewPanelId =~ /^recess\\./',
  commands: {
    // A digit is the same key on every layout, and a terminal has no use for this one.
    toggle: anywhere('Play or Go Back to Work', 'mod+shift+8', (app, where) => app.toggle(where), {
      everywhere: WHEREABOUTS,
    }),
    moveGame: anywhere('Move Game To...', '', (app, location) => app.moveGame(location)),
    swallowKey: unlisted('Keep a Game Key Out of Your Work', '', (app) =>
      app.services.guard.noteKey(),
    ),
    chooseGame: anywhere('Choose Game...', '', (app) => app.chooseGame()),
    resumeLastGame: anywhere('Resume Last Game', '', (app) => app.resumeLastGame()),
    runTaskAndPlay: anywhere('Run Task and Play...', '', (app, name) => app.runTaskAndPlay(name)),
    connectAgent: anywhere('Connect an Agent...', '', (app) => app.changeConnection('connect')),
    disconnectAgent: anywhere('Disconnect an Agent...', '', (app) =>
      app.changeConnection('disconnect'),
    ),
    reportWait: unlisted('Report a Wait', '', (app, report) => app.reportWait(report)),
    backToWork: anywhere('Back to Work', 'escape', (app) => app.backToWork(), {
      keysOn: ['board', 'banner'],
    }),
    goToTerminal: unlisted(
      'Go to What Has Finished or Needs You',
      't',
      (app) => app.goToWait(),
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
