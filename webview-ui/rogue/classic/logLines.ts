import type { ClassicLine } from '../../../src/games/rogue/classic/log';
import { RELICS } from '../../../src/games/rogue/classic/relics';
import { formatList } from '../../common/format';
import { t } from '../../common/l10n';
import { type LogText, turnLine } from '../logLines';
import { bonusText, itemName, monsterName, traitLine } from '../names';

export function classicLine(event: ClassicLine): LogText {
  const reward = (text: string): LogText => ({ tone: 'reward', text });
  switch (event.kind) {
    case 'turn':
      return turnLine(event);
    case 'met':
      return { tone: 'stage', text: t('Stage {0}: {1}', event.stage, monsterName(event)) };
    case 'grew': {
      const gains = (['hitPoints', 'damage', 'defence'] as const)
        .filter((stat) => event.growth[stat] > 0)
        .map((stat) => bonusText({ stat, amount: event.growth[stat] }));
      return reward(t('Stage {0} cleared: {1}.', event.stage, formatList(gains)));
    }
    case 'bonus':
      return reward(t('Bonus: {0}.', bonusText(event.bonus)));
    case 'dropped':
      return reward(t('Dropped: {0} ({1}).', itemName(event.item), bonusText(event.item)));
    case 'equipped':
      return reward(t('You equip the {0} ({1}).', itemName(event.item), bonusText(event.item)));
    case 'refused':
      return reward(t('You leave the {0}.', itemName(event.item)));
    case 'relic':
      return reward(traitLine(RELICS[event.relic]));
  }
}
