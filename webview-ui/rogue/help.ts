import type { HelpText } from '../common/Help';
import { keysOf } from '../common/keys';
import { t } from '../common/l10n';

export function help(): HelpText {
  return {
    title: t('How to play the roguelike'),
    rules: [
      t(
        'Win ten fights with one life. Each door shows its monster and the bonus for beating it. Between stages you heal and grow stronger. Elites, and stages 2, 5 and 8, give relics.',
      ),
      t(
        'The monster shows what it will do, and you act first: a kill cancels its blow. Its blows grow by 6% a turn.',
      ),
      t(
        'Guard against every heavy blow, and as the Knight against lighter ones too, unless you have just guarded. Double attack during a wind-up. Run is likeliest when no blow is coming. Point at anything, or reach it with Tab, to have it explained.',
      ),
    ],
    keys: [
      [keysOf(['choose1']), t('Attack: one certain hit')],
      [keysOf(['choose2']), t('Double Attack: two hits, or none')],
      [keysOf(['choose3']), t('Guard: block and counter, or take half')],
      [keysOf(['choose4']), t('Run: skip the fight and its rewards')],
      [keysOf(['choose1', 'choose2', 'choose3']), t('Choose a door, a weapon or a relic')],
      [keysOf(['advise']), t('Ask the advisor')],
      [keysOf(['chooseHero']), t('Choose hero, level and seed')],
      [keysOf(['showHistory', 'showBestiary']), t('History, bestiary')],
    ],
  };
}
