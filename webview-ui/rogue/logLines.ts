import { DESCENT_MONSTERS } from '../../src/games/rogue/descent/content/monsters/monsters';
import type { TurnLine } from '../../src/games/rogue/events';
import { INTENTS } from '../../src/games/rogue/fight/intents';
import { t } from '../common/l10n';
import { speciesName, traitName } from './names';

export interface LogText {
  tone: 'hero' | 'monster' | 'plain' | 'reward' | 'stage';
  text: string;
}

export function turnLine({ event, species }: TurnLine): LogText {
  const name = speciesName(species);
  const hero = (text: string): LogText => ({ tone: 'hero', text });
  const monster = (text: string): LogText => ({ tone: 'monster', text });
  const plain = (text: string): LogText => ({ tone: 'plain', text });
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
      return monster(
        species in DESCENT_MONSTERS
          ? t('Touching it hurts you for {0}.', event.amount)
          : t('Its spines hurt you for {0}.', event.amount),
      );
    case 'paid':
      return plain(t('You pay {0} HP.', event.amount));
    case 'looted':
      return hero(t('You steal {0} gold.', event.amount));
    case 'robbed':
      return monster(t('{0} steals {1} gold.', name, event.amount));
    case 'broken':
      return hero(t('You break its spell.'));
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
