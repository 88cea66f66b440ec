import type { HelpText } from '../common/Help';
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
      [['1'], t('Attack: one certain hit')],
      [['2'], t('Double Attack: two hits, or none')],
      [['3'], t('Guard: block and counter, or take half')],
      [['4'], t('Run: skip the fight and its rewards')],
      [['1', '2', '3'], t('Choose a door, a weapon or a relic')],
      [['I'], t('Ask the advisor')],
      [['N'], t('Choose hero, level and seed')],
      [['H', 'B'], t('History, bestiary')],
    ],
  };
}
