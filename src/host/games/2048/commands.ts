import { anywhere, gameTable, inGame, unlisted } from '../../app/commandTable';
import type { Coaching } from './coaching';
import type { Game2048 } from './game';
import type { Match } from './match';

function coaching(
  change: (coach: Coaching, match: Match) => unknown,
): (game: Game2048) => Promise<void> {
  return ({ session }) => session.changeView(change);
}

export const COMMANDS = gameTable<Game2048>('2048', {
  play: anywhere('Play 2048', '', (game, argument) => game.play(argument)),
  daily: anywhere('Play the Daily 2048', '', (game) => game.playDaily()),
  newGame: anywhere('New 2048 Game...', 'n', (game) => game.showDialog('newGame')),
  continue: unlisted('2048: Keep Going or Play Again', 'enter', ({ session }) =>
    session.continue(),
  ),

  moveUp: unlisted('2048: Move Up', 'up k w', ({ session }) => session.move('up')),
  moveDown: unlisted('2048: Move Down', 'down j s', ({ session }) => session.move('down')),
  moveLeft: unlisted('2048: Move Left', 'left h a', ({ session }) => session.move('left')),
  moveRight: unlisted('2048: Move Right', 'right l d', ({ session }) => session.move('right')),
  undo: inGame('2048: Undo', 'u mod+z', ({ session }) => session.undo()),
  redo: inGame('2048: Redo', 'shift+u mod+shift+z mod+y', ({ session }) => session.redo()),

  cursorUp: unlisted('2048: Read the Next Cell Up', 'shift+up', (game) => game.moveCursor('up')),
  cursorDown: unlisted('2048: Read the Next Cell Down', 'shift+down', (game) =>
    game.moveCursor('down'),
  ),
  cursorLeft: unlisted('2048: Read the Next Cell Left', 'shift+left', (game) =>
    game.moveCursor('left'),
  ),
  cursorRight: unlisted('2048: Read the Next Cell Right', 'shift+right', (game) =>
    game.moveCursor('right'),
  ),

  hint: inGame('2048: Hint', 'i', ({ session }) => session.toggleHint()),
  autoplay: inGame('2048: Start or Stop Autoplay', 'p', ({ session }) => session.togglePlayback()),
  faster: unlisted(
    '2048: Faster',
    ']',
    coaching(({ playback }) => playback.shiftPace(1)),
  ),
  slower: unlisted(
    '2048: Slower',
    '[',
    coaching(({ playback }) => playback.shiftPace(-1)),
  ),
  showLine: unlisted(
    '2048: Show the Better Line',
    'v',
    coaching((coach, match) => coach.stepLine(match.game)),
  ),
  review: inGame(
    '2048: Review This Game',
    'r',
    coaching((coach, match) => coach.review(match)),
  ),
  cancelReview: unlisted(
    '2048: Cancel the Review',
    '',
    coaching(({ replay }) => replay?.review?.cancel()),
  ),
  replay: inGame(
    '2048: Replay This Game',
    'shift+r',
    coaching((coach, match) => coach.openReplay(match, match.journal.first)),
  ),
  closeReplay: unlisted(
    '2048: Close the Replay',
    '',
    coaching((coach) => coach.stop()),
  ),
  practise: inGame('2048: Practise...', 'e', (game) => game.showDialog('practice')),
  switchStyle: inGame("2048: Switch the Coach's Style", '', (game) => game.switchStyle()),
  switchWarning: inGame('2048: Turn Blunder Warnings On or Off', '', (game) =>
    game.switchWarning(),
  ),

  copyResult: inGame('2048: Copy Result', 'c', (game) => game.copyResult()),
  showRecords: inGame('2048: Show Records', 'b', (game) => game.showDialog('records')),
  analyse: inGame('2048: Analyse a Position...', '', (game) => game.showDialog('position')),
  importGame: inGame('2048: Import Game...', '', (game) => game.importGame()),
  importBashSave: inGame('2048: Import bash2048 Save...', '', (game) => game.importBashSave()),
  exportGame: inGame('2048: Export Game...', '', (game) => game.exportGame()),
});
