import { FOCUS, FOUL_AIR } from '../../../src/games/rogue/descent/build';
import type { HelpText } from '../../common/Help';
import { keysOf } from '../../common/keys';
import { t } from '../../common/l10n';
import { traitLine, traitText } from '../names';

export function descentHelp(): HelpText {
  return {
    title: t('How to play Descent'),
    rules: [
      t(
        'Go down through three acts with one life. The map shows every room and what it gives. Hit points have no maximum, and come back mostly at rests.',
      ),
      t(
        'The monster shows what it will do, and you act first. Its blows grow by 6% a turn, and it has a trick of its own. A block is a Guard that holds against a blow.',
      ),
      `${traitText(FOCUS)} ${traitLine(FOUL_AIR)}`,
      t(
        'Relics come in six families. Three of one family give its bond, and five double it. A critical hit multiplies by the critical factor, which begins at 2. Point at anything, or reach it with Tab, to have it explained.',
      ),
    ],
    keys: [
      [keysOf(['choose1', 'choose2', 'choose3']), t('Attack, Double Attack, Guard')],
      [
        keysOf(['choose4', 'choose5', 'choose6']),
        t('The skills of your weapon, your hero and a relic'),
      ],
      [keysOf(['choose7', 'choose8']), t('Drink a potion, which takes no turn')],
      [keysOf(['choose9']), t('Run: skip the fight and its rewards')],
      [keysOf(['finish']), t('Finish a fight that is won')],
      [keysOf(['advise']), t('Ask the advisor')],
      [keysOf(['chooseHero']), t('Choose hero, level and seed')],
      [keysOf(['showHistory', 'showBestiary']), t('History, compendium')],
    ],
  };
}
