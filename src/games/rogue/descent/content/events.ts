// Each event is a few deals. The panel words a deal from its parts, so none needs a text of its own.
import { type Message, message } from '../../../messages';
import type { Change } from '../build';

/** Before the dice have said which relic, potion or weapon. */
export interface Deal extends Pick<
  Change,
  'hitPoints' | 'gold' | 'bonuses' | 'grades' | 'isAmbush'
> {
  gains?: 'relic' | 'rareRelic' | 'potion' | 'weapon';
  givesUp?: 'relic' | 'potion';
}

interface EventOption {
  label: Message;
  /** What is certain. */
  deal: Deal;
  gamble?: { chance: number; won: Deal; lost: Deal };
}

interface EventEntry {
  name: Message;
  text: Message;
  /** At least one costs nothing that a hero could lack. */
  options: readonly EventOption[];
}

const WALK_ON: EventOption = { label: message('Walk on'), deal: {} };

const ENTRIES = {
  altar: {
    name: message('Blood Altar'),
    text: message('The stone is warm, and something glints in its basin.'),
    options: [
      { label: message('Cut your palm'), deal: { hitPoints: -24, gains: 'rareRelic' } },
      { label: message('Kneel and rest'), deal: { hitPoints: 14 } },
    ],
  },
  fountain: {
    name: message('Clear Fountain'),
    text: message('Old coins lie under the only clean water down here.'),
    options: [
      { label: message('Drink deep'), deal: { hitPoints: 22 } },
      { label: message('Fish out the coins'), deal: { gold: 55 } },
      {
        label: message('Make a wish'),
        deal: { gold: -40, bonuses: [{ stat: 'critical', amount: 18 }] },
      },
    ],
  },
  smith: {
    name: message('Ghostly Smith'),
    text: message('He has not put down his hammer in three hundred years.'),
    options: [
      { label: message('Pay him'), deal: { gold: -60, grades: 3 } },
      { label: message('Work the bellows'), deal: { hitPoints: -14, grades: 2 } },
      WALK_ON,
    ],
  },
  gambler: {
    name: message('Grinning Gambler'),
    text: message('The dice look honest. The grin does not.'),
    options: [
      {
        label: message('Bet gold'),
        deal: { gold: -40 },
        gamble: { chance: 50, won: { gold: 130 }, lost: {} },
      },
      {
        label: message('Bet blood'),
        deal: { hitPoints: -12 },
        gamble: { chance: 50, won: { gains: 'relic' }, lost: {} },
      },
      WALK_ON,
    ],
  },
  chest: {
    name: message('Trapped Chest'),
    text: message('A thin wire runs from the lock into the wall.'),
    options: [
      {
        label: message('Force the lock'),
        deal: {},
        gamble: { chance: 60, won: { gains: 'relic' }, lost: { hitPoints: -24 } },
      },
      { label: message('Pry off the gilding'), deal: { gold: 40 } },
    ],
  },
  tome: {
    name: message('Forbidden Tome'),
    text: message('It teaches you to strike, and to forget your shield.'),
    options: [
      {
        label: message('Read it'),
        deal: {
          bonuses: [
            { stat: 'damage', amount: 3 },
            { stat: 'guard', amount: -10 },
          ],
        },
      },
      { label: message('Burn it for warmth'), deal: { hitPoints: 18 } },
    ],
  },
  collector: {
    name: message('Collector'),
    text: message('She has been looking for just that piece.'),
    options: [
      { label: message('Trade it'), deal: { givesUp: 'relic', gains: 'rareRelic' } },
      { label: message('Sell it'), deal: { givesUp: 'relic', gold: 140 } },
      WALK_ON,
    ],
  },
  prisoner: {
    name: message('Caged Veteran'),
    text: message('He will teach what he knows to whoever lets him out.'),
    options: [
      {
        label: message('Pay the ransom'),
        deal: {
          gold: -50,
          bonuses: [
            { stat: 'guard', amount: 8 },
            { stat: 'defence', amount: 1 },
          ],
        },
      },
      {
        label: message('Hack through the bars'),
        deal: { grades: -1, bonuses: [{ stat: 'guard', amount: 8 }] },
      },
    ],
  },
  stone: {
    name: message('Blade in the Stone'),
    text: message('The hilt is wrapped in thorns.'),
    options: [
      { label: message('Pull it free'), deal: { hitPoints: -14, gains: 'weapon' } },
      { label: message('Sharpen yours on the stone'), deal: { grades: 1 } },
    ],
  },
  mushrooms: {
    name: message('Fairy Ring'),
    text: message('The red ones glow. The pale ones smell of sleep.'),
    options: [
      {
        label: message('Eat a red one'),
        deal: {},
        gamble: {
          chance: 55,
          won: { bonuses: [{ stat: 'damage', amount: 3 }] },
          lost: { hitPoints: -16 },
        },
      },
      {
        label: message('Eat a pale one'),
        deal: { hitPoints: 30, bonuses: [{ stat: 'double', amount: -8 }] },
      },
    ],
  },
  pool: {
    name: message('Mirror Pool'),
    text: message('Your reflection holds its weapon in the other hand.'),
    options: [
      {
        label: message('Copy its attack'),
        deal: {
          bonuses: [
            { stat: 'double', amount: 22 },
            { stat: 'guard', amount: -8 },
          ],
        },
      },
      {
        label: message('Copy its stance'),
        deal: {
          bonuses: [
            { stat: 'guard', amount: 12 },
            { stat: 'double', amount: -15 },
          ],
        },
      },
    ],
  },
  idol: {
    name: message('Golden Idol'),
    text: message('It sits on a plate, under a ceiling full of holes.'),
    options: [
      { label: message('Take it and run'), deal: { gold: 120, hitPoints: -20 } },
      { label: message('Leave an offering'), deal: { gold: -35, hitPoints: 28 } },
      WALK_ON,
    ],
  },
  witch: {
    name: message("Witch's Cauldron"),
    text: message('The brew lacks one thing, and she is eyeing your belt.'),
    options: [
      {
        label: message('Pour in a potion'),
        deal: { givesUp: 'potion', bonuses: [{ stat: 'damage', amount: 2 }] },
      },
      { label: message('Buy a ladleful'), deal: { gold: -30, hitPoints: 15, gains: 'potion' } },
      WALK_ON,
    ],
  },
  guardian: {
    name: message('Sleeping Guardian'),
    text: message('It snores on a heap of treasure.'),
    options: [
      { label: message('Wake it'), deal: { isAmbush: true } },
      {
        label: message('Rob it in its sleep'),
        deal: {},
        gamble: { chance: 65, won: { gold: 80 }, lost: { hitPoints: -18 } },
      },
      WALK_ON,
    ],
  },
  bridge: {
    name: message('Rope Bridge'),
    text: message('On the far side lies the pack of someone who was heavier.'),
    options: [
      {
        label: message('Cross it'),
        deal: {},
        gamble: { chance: 70, won: { gold: 45, gains: 'potion' }, lost: { hitPoints: -20 } },
      },
      {
        label: message('Take the long way'),
        deal: {
          bonuses: [
            { stat: 'defence', amount: 1 },
            { stat: 'critical', amount: -5 },
          ],
        },
      },
    ],
  },
  stranger: {
    name: message('Stranger at the Fire'),
    text: message('She offers you the choice of a lesson or a supper.'),
    options: [
      {
        label: message('Spar with her'),
        deal: { hitPoints: -12, bonuses: [{ stat: 'multiplier', amount: 50 }] },
      },
      { label: message('Share the supper'), deal: { hitPoints: 18 } },
    ],
  },
} satisfies Record<string, EventEntry>;

export type EventKind = keyof typeof ENTRIES;
export const EVENTS: Record<EventKind, EventEntry> = ENTRIES;
export const EVENT_KINDS = Object.keys(ENTRIES) as EventKind[];
