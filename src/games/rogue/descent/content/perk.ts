import type { Message } from '../../../messages';
import type { Trait } from '../../fight/trait';
import type { MoveKind } from './moves';

/** A trait that may bend the rules between fights too. */
export interface Perk extends Trait {
  /** What a won fight gives besides, to a hero who has this much gold. */
  afterFight?(gold: number, amount: number): { hitPoints?: number; gold?: number };
  /** It adds hits, and so comes before the bonds and relics that count them. */
  addsHits?: boolean;
  /** Gold that comes with it, once. */
  dowry?: number;
  /** Factors on the gold of a fight, and on a shop's prices. */
  goldShare?: number;
  priceShare?: number;
  /** Raises the hit points at which the hero is desperate. */
  desperateAt?: number;
  brewsPotions?: boolean;
  forbidsHealingRest?: boolean;
  /** Takes this many relics off each offer. */
  narrowsOffers?: number;
}

export type Rarity = 'common' | 'uncommon' | 'rare' | 'boss';

/** Its text is made from the move's. */
interface MoveRelic {
  name: Message;
  move: MoveKind;
}

export type RelicEntry = (Perk | MoveRelic) & { rarity: Rarity };

export interface FamilyEntry {
  name: Message;
  /** What holding enough of the family's relics gives. */
  bond: Perk;
}
