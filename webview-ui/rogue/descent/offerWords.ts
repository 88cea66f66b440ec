// An offer in words, for its button, the advisor's line and a screen reader.
import type { Build, Change } from '../../../src/games/rogue/descent/build';
import { EVENTS } from '../../../src/games/rogue/descent/content/events';
import { MOVES } from '../../../src/games/rogue/descent/content/moves';
import { POTIONS } from '../../../src/games/rogue/descent/content/potions';
import {
  bondMadeBy,
  DESCENT_RELICS,
  type DescentRelic,
  familyOf,
  RELICS_FOR_BOND,
  RELICS_FOR_DOUBLE_BOND,
} from '../../../src/games/rogue/descent/content/relics/relics';
import { skillOf } from '../../../src/games/rogue/descent/content/weapons';
import { obstacleToOffer } from '../../../src/games/rogue/descent/scenes/offers';
import type { Offer, OfferScene } from '../../../src/games/rogue/descent/state';
import { translate } from '../../common/format';
import { t } from '../../common/l10n';
import { bonusText, traitName, traitText } from '../names';
import {
  bondText,
  changeParts,
  familyName,
  goldText,
  rarityName,
  sentence,
  thingName,
  thingText,
  weaponLine,
} from './names';

export interface OfferWords {
  title: string;
  /** In a shop. */
  price?: string;
  /** A relic's family and rarity. */
  tag?: string;
  text: string;
  /** What is worth knowing, but too long for the button. */
  tip?: string;
}

export function sceneTitle({ kind, event }: OfferScene): string {
  return {
    relic: t('Choose a relic'),
    item: t('You find a weapon'),
    potion: t('You have no room for this potion'),
    training: t('Choose your training'),
    rest: t('A place to rest'),
    shop: t('Shop'),
    event: event ? translate(EVENTS[event].name) : '',
  }[kind];
}

export function wordsFor(build: Build, scene: OfferScene, offer: Offer): OfferWords {
  const relic = offer.change.relic ?? offer.gamble?.won.relic;
  const family = relic && familyOf(relic);
  const words = scene.event ? dealWords(build, scene, offer) : wareWords(build, scene, offer);
  const obstacle = obstacleToOffer(build, scene, offer);
  const whyClosed = {
    closed: scene.kind === 'shop' ? t('Sold.') : t('You cannot do this.'),
    noSlot: t('You have no free slot.'),
    keyTaken: t('Another relic has its key.'),
  };
  return {
    ...words,
    tag: relic && tagOf(build, relic),
    tip: family && bondText(family),
    ...(obstacle && obstacle !== 'cost' && { text: whyClosed[obstacle], tag: undefined }),
  };
}

function dealWords({ item }: Build, { event, offers }: OfferScene, offer: Offer): OfferWords {
  const { change, gamble } = offer;
  const said = (part: Change): string[] => changeParts(part, item);
  const sentences = [
    said(change).length > 0 && sentence(said(change)),
    gamble && t('{0}% chance: {1}', gamble.chance, sentence(said(gamble.won))),
    thingText(gamble?.won ?? change),
    gamble && said(gamble.lost).length > 0 && t('Otherwise: {0}', sentence(said(gamble.lost))),
  ];
  const title = translate(EVENTS[event!].options[offers.indexOf(offer)]!.label);
  return { title, text: sentences.filter(Boolean).join(' ') };
}

function wareWords(build: Build, { kind }: OfferScene, { choice, change }: Offer): OfferWords {
  const { gold = 0, ...goods } = change;
  const price = gold < 0 ? goldText(-gold) : undefined;
  const plain = (title: string): OfferWords => ({
    title,
    price,
    text: sentence(changeParts(price ? goods : change, build.item)),
  });
  if (choice === 'leave') {
    return { title: t('Leave'), text: '' };
  }
  if (choice === 'sell') {
    return plain(kind === 'relic' ? t('Sell them') : t('Sell it'));
  }
  if (change.lostPotion) {
    const title = t('Sell {0} instead', traitName(POTIONS[change.lostPotion]));
    return { title, text: traitText(POTIONS[change.lostPotion]) };
  }
  if (change.item) {
    const lost = t(
      'In place of {0}, with {1}.',
      bonusText(build.item),
      traitName(MOVES[skillOf(build.item)]),
    );
    return { title: weaponLine(change.item), text: `${thingText(change)} ${lost}` };
  }
  if (change.relic || change.potion) {
    return { title: thingName(change)!, price, text: thingText(change)! };
  }
  if (change.bonuses) {
    return { title: bonusText(change.bonuses[0]!), text: '' };
  }
  if (change.grades) {
    return plain(choice === 'forge' ? t('Forge it into yours') : t('Improve'));
  }
  return plain(kind === 'shop' ? t('Meal') : t('Sleep'));
}

function tagOf({ relics }: Build, relic: DescentRelic): string {
  const [family, rarity] = [familyOf(relic), rarityName(DESCENT_RELICS[relic].rarity)];
  if (!family) {
    return rarity;
  }
  const [name, bond] = [familyName(family), bondMadeBy(relics, relic)];
  if (bond) {
    return `${bond.isDouble ? t('{0}, doubles its bond', name) : t('{0}, completes its bond', name)} · ${rarity}`;
  }
  const count = relics.filter((held) => familyOf(held) === family).length + 1;
  const goal = [RELICS_FOR_BOND, RELICS_FOR_DOUBLE_BOND].find((needed) => needed > count);
  return goal ? `${name} ${count}/${goal} · ${rarity}` : `${name} · ${rarity}`;
}
