import { withCommandKey } from '../common/format';
import type { HelpText } from '../common/Help';
import { t } from '../common/l10n';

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
    ],
    keys: [
      [['↑', '←', '↓', '→'], t('Slide')],
      [['W', 'A', 'S', 'D'], t('Slide')],
      [['K', 'H', 'J', 'L'], t('Slide')],
      [[t('Shift+arrows')], t('Read the board cell by cell')],
      [['U', 'Shift+U'], t('Undo, redo')],
      [['I', 'P'], t('Hint, autoplay')],
      [['[', ']'], t('Slower, faster')],
      [['R', 'Shift+R'], t('Review, replay')],
      [['N', 'B'], t('New Game, Records')],
      [['C'], t('Copy Result')],
      [['Enter'], t('Go on after a win, or play again')],
      [['C', 'V'].map(withCommandKey), t('Copy the position, paste one')],
    ],
  };
}
