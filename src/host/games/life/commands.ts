import type { SelectionAction, ViewAction } from '../../../protocol/life/actions';
import {
  anywhere,
  type Command,
  type CommandTable,
  inGame,
  unlisted,
} from '../../app/commandTable';
import type { LifeGame } from './game';
import type { LifeView } from './view';

const IN_OWN_TAB = "activeWebviewPanelId == 'recess.life'";
const ON_OWN_PAGE = `${IN_OWN_TAB} || recess.dockedGame == 'life'`;
const IN_FILE = { paletteWhen: 'activeCustomEditorId =~ /^recess\\.life/' };
/** No stray key may replace all the cells of a file. */
const NO_KEY_IN_FILE = { keysWhen: IN_OWN_TAB };

type Run = Command<LifeView>['run'];

/** For what only the page can do, because it holds the camera, the tool and the selection. */
function byPage(action: ViewAction | SelectionAction): Run {
  return (view) => view.presenter.askPageTo(action);
}

/** These act on one page: that of the pattern file in front, or else Life's own. */
export const VIEW_COMMANDS: CommandTable<LifeView>['commands'] = {
  startOrStop: inGame(
    'Life: Start or Stop',
    'enter',
    ({ session }) => session.setRunning((isGoing) => !isGoing),
    { pageKeys: ['space'] },
  ),
  step: inGame('Life: Step', 'n', ({ session }) => session.step()),
  stepBack: inGame('Life: Step Back', 'p shift+n', ({ session }) => session.stepBack()),
  rewind: inGame('Life: Rewind to the Start', 'home shift+p', ({ session }) => session.rewind()),
  goToGeneration: inGame('Life: Go to Generation...', 'g', (view) => view.goToGeneration()),
  faster: inGame('Life: Faster', ']', ({ session }) => session.shiftSpeed(1)),
  slower: inGame('Life: Slower', '[', ({ session }) => session.shiftSpeed(-1)),

  reset: inGame('Life: Reset', 'c', (view) => view.reset(), NO_KEY_IN_FILE),
  randomFill: inGame('Life: Random Fill', 'r', (view) => view.randomFill(), NO_KEY_IN_FILE),
  showLibrary: inGame('Life: Pattern Library...', 'l', byPage('showLibrary')),
  editBoard: inGame('Life: Change Board and Rule...', 'b', byPage('editBoard')),
  rename: inGame('Life: Rename Pattern...', 'f2', byPage('rename')),
  openPattern: anywhere('Life: Open Pattern...', 'o', (view) => view.openPattern()),
  exportPattern: inGame('Life: Export Pattern...', 'e', (view) => view.exportPattern()),
  exportImage: inGame('Life: Export as PNG...', 'shift+e', byPage('exportImage')),
  exportFilm: inGame('Life: Export as Animated GIF...', '', byPage('exportFilm')),
  writeGeneration: inGame(
    'Life: Write This Generation to the File',
    '',
    ({ session }) => session.writeGeneration(),
    IN_FILE,
  ),
  reopenAsText: inGame('Reopen as Text', '', (view) => view.reopenAsText(), {
    ...IN_FILE,
    icon: '$(go-to-file)',
  }),

  fit: inGame('Life: Fit to Panel', 'f', ({ presenter }) => presenter.fitInTurn()),
  toggleFollow: inGame('Life: Follow the Pattern', 'shift+f', byPage('toggleFollow')),
  toggleGraph: inGame('Life: Show or Hide the Population Graph', 'shift+g', byPage('toggleGraph')),
  nextTheme: inGame('Life: Next Colour Theme', 't', (view) => view.nextTheme()),
  zoomIn: unlisted('Life: Zoom In', '= shift+= numpad_add', byPage('zoomIn')),
  zoomOut: unlisted('Life: Zoom Out', '- numpad_subtract', byPage('zoomOut')),
  panUp: unlisted('Life: Pan Up', 'up', byPage('panUp')),
  panDown: unlisted('Life: Pan Down', 'down', byPage('panDown')),
  panLeft: unlisted('Life: Pan Left', 'left', byPage('panLeft')),
  panRight: unlisted('Life: Pan Right', 'right', byPage('panRight')),

  drawTool: inGame('Life: Draw', 'd', byPage('drawTool')),
  eraseTool: inGame('Life: Erase', 'shift+d', byPage('eraseTool')),
  selectTool: inGame('Life: Select', 's', byPage('selectTool')),
  nextState: inGame('Life: Draw with the Next State', 'q', byPage('nextState')),
  cursorUp: unlisted('Life: Move Cursor Up', 'shift+up', byPage('cursorUp')),
  cursorDown: unlisted('Life: Move Cursor Down', 'shift+down', byPage('cursorDown')),
  cursorLeft: unlisted('Life: Move Cursor Left', 'shift+left', byPage('cursorLeft')),
  cursorRight: unlisted('Life: Move Cursor Right', 'shift+right', byPage('cursorRight')),
  toggleCell: unlisted('Life: Toggle the Cell at the Cursor', 'x', byPage('toggleCell')),
  undo: inGame('Life: Undo', 'mod+z', ({ session }) => session.undo()),
  redo: inGame('Life: Redo', 'mod+shift+z mod+y', ({ session }) => session.redo()),

  selectAll: inGame('Life: Select All', 'mod+a', ({ presenter }) => presenter.selectAll()),
  cut: inGame('Life: Cut', '', byPage('cut'), { pageKeys: ['mod+x'] }),
  copy: inGame('Life: Copy as RLE', '', byPage('copy'), { pageKeys: ['mod+c'] }),
  paste: inGame('Life: Paste', '', (view) => view.paste(), { pageKeys: ['mod+v'] }),
  pasteInPlace: inGame('Life: Paste in Place', 'shift+v', (view) => view.paste(true)),
  place: unlisted('Life: Place the Paste', '', byPage('place'), { pageKeys: ['enter'] }),
  stamp: unlisted('Life: Place the Paste and Keep It', '', byPage('stamp'), {
    pageKeys: ['shift+enter'],
  }),
  deselect: unlisted('Life: Cancel the Paste or Selection', '', byPage('deselect'), {
    pageKeys: ['escape'],
  }),
  clearInside: inGame('Life: Clear the Selection', 'delete backspace', byPage('clearInside')),
  clearOutside: inGame(
    'Life: Clear Outside the Selection',
    'shift+delete shift+backspace',
    byPage('clearOutside'),
  ),
  fillSelection: inGame(
    'Life: Fill the Selection at Random...',
    'shift+r',
    byPage('fillSelection'),
  ),
  rotateClockwise: inGame('Life: Rotate Clockwise', '.', byPage('rotateClockwise')),
  rotateAnticlockwise: inGame('Life: Rotate Anticlockwise', ',', byPage('rotateAnticlockwise')),
  flipLeftToRight: inGame('Life: Flip Left to Right', 'h', byPage('flipLeftToRight')),
  flipTopToBottom: inGame('Life: Flip Top to Bottom', 'v', byPage('flipTopToBottom')),
  stepAlone: inGame('Life: Step the Selection or Paste by Itself', 'a', byPage('stepAlone')),
  identify: inGame('Life: Identify', 'i', byPage('identify')),
  census: inGame('Life: Census', 'shift+i', byPage('census')),
  searchSoups: inGame('Life: Soup Search...', 'shift+s', byPage('searchSoups'), {
    ...NO_KEY_IN_FILE,
    paletteWhen: ON_OWN_PAGE,
  }),
};

export const COMMANDS: CommandTable<LifeGame> = {
  prefix: 'recess.life',
  when: 'activeWebviewPanelId =~ /^recess\\.life/',
  commands: {
    open: anywhere('Open Life', '', (game) => game.page.show()),
    toggle: anywhere('Toggle Life', '', (game) => game.toggle()),
    close: inGame('Close Life', '', (game) => game.page.surface.close(), {
      paletteWhen: ON_OWN_PAGE,
    }),
    openSelection: inGame('Open Selection in Life', '', (game) => game.openSelection(), {
      paletteWhen: 'editorIsOpen',
    }),
    ...Object.fromEntries(
      Object.entries(VIEW_COMMANDS).map(([name, command]) => [
        name,
        { ...command, run: (game: LifeGame) => game.viewInFront.run(command) },
      ]),
    ),
  },
};
