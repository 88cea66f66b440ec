import type { HelpText } from '../common/Help';
import { keyName, keysOf } from '../common/keys';
import { t } from '../common/l10n';

const MOVES = ['moveUp', 'moveLeft', 'moveDown', 'moveRight'];

export function help(): HelpText {
  return {
    title: t('How to play 2048'),
    rules: [
      t('Slide all the tiles one way. Two equal tiles that meet become one, and score its value.'),
      t(
        'After each move a 2, or now and then a 4, appears: it has a dot. Reach the target tile to win, and go on if you like. The game ends when nothing can move.',
      ),
      t(
        'You can also swipe, with the mouse, a finger or a trackpad. A game in which you use undo, a hint or autoplay is counted apart.',
      ),
      t(
        'The coach gives the chance of making the next big tile for a model player: one who keeps a corner, slips now and then, and makes 2048 in nine games of ten.',
      ),
    ],
    keys: [
      [keysOf(MOVES), t('Slide')],
      [keysOf(MOVES, 2), t('Slide')],
      [keysOf(MOVES, 1), t('Slide')],
      [[t('Shift+arrows')], t('Read the board cell by cell')],
      [keysOf(['undo', 'redo']), t('Undo, redo')],
      [keysOf(['hint', 'autoplay']), t('Hint, autoplay')],
      [keysOf(['showLine', 'practise']), t('Better line, practice')],
      [keysOf(['slower', 'faster']), t('Slower, faster')],
      [keysOf(['review', 'replay']), t('Review, replay')],
      [keysOf(['newGame', 'showRecords']), t('New Game, Records')],
      [keysOf(['copyResult']), t('Copy Result')],
      [keysOf(['continue']), t('Go on after a win, or play again')],
      [['mod+c', 'mod+v'].map(keyName), t('Copy the position, paste one')],
    ],
  };
}
