import { message } from '../../messages';
import type { Weapon } from '../items';
import { percentOf, type Trait } from '../fight/trait';

export const WEAPON_TRAITS: Record<Weapon, Trait> = {
  axe: {
    name: message('Gash'),
    text: message('Attack opens a wound that bleeds {0}% of your damage each turn.'),
    amount: 20,
    on: 'attack',
    alter({ success, hero }, percent) {
      success.bleedPerHit += percentOf(hero.damage, percent);
    },
  },
  sword: {
    name: message('Parry'),
    text: message('Guard is {0} points likelier.'),
    amount: 8,
    on: 'guard',
    shiftsChance: 1,
  },
  spear: {
    name: message('Reach'),
    text: message('A failed Double Attack still lands {0}% of one hit.'),
    amount: 50,
    on: 'double',
    alter({ failure }, percent) {
      failure.hits += 1;
      failure.share *= percent / 100;
    },
  },
};
