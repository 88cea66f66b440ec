import type { RunEvent, TurnEvent } from '../../src/games/rogue/events';
import { INTENTS } from '../../src/games/rogue/fight/intents';
import { RELICS } from '../../src/games/rogue/classic/relics';
import { formatList } from '../common/format';
import { t } from '../common/l10n';
import { bonusText, itemName, monsterName, speciesName, traitLine, traitName } from './names';

interface Line {
  tone: 'hero' | 'monster' | 'plain' | 'reward' | 'stage';
  text: string;
}

export function lineFor(event: RunEvent): Line {
  const reward = (text: string): Line => ({ tone: 'reward', text });
  switch (event.kind) {
    case 'turn':
      return turnLine(event.event, speciesName(event.species));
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

function turnLine(event: TurnEvent, name: string): Line {
  const hero = (text: string): Line => ({ tone: 'hero', text });
  const monster = (text: string): Line => ({ tone: 'monster', text });
  const plain = (text: string): Line => ({ tone: 'plain', text });
  switch (event.kind) {
    case 'heroHit':
      return event.critical
        ? hero(t('Critical hit! You deal {0}.', event.damage))
        : hero(t('You hit for {0}.', event.damage));
    case 'counter':
      return event.critical
        ? hero(t('Critical hit! You guard, and counter for {0}.', event.damage))
        : hero(t('You guard, and counter for {0}.', event.damage));
    case 'thrownBack':
      return hero(t('Your shield throws back {0}.', event.amount));
    case 'bled':
      return hero(t('{0} bleeds for {1}.', name, event.amount));
    case 'healed':
      return hero(t('You heal {0}.', event.amount));
    case 'pricked':
      return monster(t('Its spines hurt you for {0}.', event.amount));
    case 'poisoned':
      return monster(t('Poison hurts you for {0}.', event.amount));
    case 'mended':
      return monster(t('{0} heals {1}.', name, event.amount));
    case 'newPhase':
      return monster(t('{0} enters phase {1}!', name, event.amount));
    case 'monsterHit':
      if (event.critical) {
        return monster(t('Critical hit! {0} deals {1}.', name, event.damage));
      }
      return event.intent === 'strike'
        ? monster(t('{0} hits you for {1}.', name, event.damage))
        : monster(
            t('{2}! {0} hits you for {1}.', name, event.damage, traitName(INTENTS[event.intent])),
          );
    case 'doubleMissed':
      return plain(t('Your double attack misses.'));
    case 'guardFailed':
      return plain(t('Your guard fails.'));
    case 'runFailed':
      return plain(t('You fail to get away.'));
    case 'escaped':
      return plain(t('You escape.'));
    case 'paused':
      return plain(t('{0}: {1}.', name, traitName(INTENTS[event.intent])));
    case 'slain':
      return hero(t('{0} is slain.', name));
    case 'died':
      return monster(t('You die.'));
  }
}
