import * as v from 'valibot';
import { EVENT_KINDS } from '../../games/rogue/descent/content/events';
import { DESCENT_HERO_KINDS } from '../../games/rogue/descent/content/heroes';
import { DESCENT_SPECIES, LAST_ACT } from '../../games/rogue/descent/content/monsters/monsters';
import { MOVE_KINDS } from '../../games/rogue/descent/content/moves';
import { POTION_KINDS } from '../../games/rogue/descent/content/potions';
import { DESCENT_RELIC_KINDS, FAMILY_KINDS } from '../../games/rogue/descent/content/relics/relics';
import { ROOM_KINDS } from '../../games/rogue/descent/map';
import {
  type DescentRun as Run,
  OFFER_CHOICES,
  OFFER_SCENES,
} from '../../games/rogue/descent/state';
import { STATS } from '../../games/rogue/fight/stats';
import { Count } from '../common';
import { Encounter, EndedScene, FightScene, Hero, Item, Level, MetLine, TurnLine } from './fight';

const Amount = v.pipe(v.number(), v.integer());
const Act = v.pipe(Count, v.minValue(1), v.maxValue(LAST_ACT));
const Relic = v.picklist(DESCENT_RELIC_KINDS);
const Potion = v.picklist(POTION_KINDS);
const EventKind = v.picklist(EVENT_KINDS);
const RoomKind = v.picklist(ROOM_KINDS);

const Change = v.partial(
  v.object({
    hitPoints: Amount,
    gold: Amount,
    bonuses: v.array(v.object({ stat: v.picklist(STATS), amount: Amount })),
    grades: Amount,
    item: Item,
    relic: Relic,
    potion: Potion,
    lostRelic: Relic,
    lostPotion: Potion,
    isAmbush: v.boolean(),
  }),
);

const Offer = v.object({
  choice: v.picklist(OFFER_CHOICES),
  change: Change,
  gamble: v.optional(v.object({ chance: Count, won: Change, lost: Change })),
  isClosed: v.optional(v.boolean()),
});

const Scene = v.variant('kind', [
  v.object({ kind: v.literal('map') }),
  v.object({ ...FightScene.entries, room: RoomKind }),
  v.object({
    kind: v.picklist(OFFER_SCENES),
    offers: v.array(Offer),
    event: v.optional(EventKind),
  }),
  EndedScene,
]);

const Line = v.variant('kind', [
  TurnLine,
  MetLine,
  v.object({ kind: v.literal('act'), act: Act }),
  v.object({ kind: v.literal('used'), turn: Count, move: v.picklist(MOVE_KINDS) }),
  v.object({ kind: v.literal('drank'), turn: Count, potion: Potion }),
  v.object({ kind: v.literal('event'), event: EventKind }),
  v.object({ kind: v.literal('gamble'), isWon: v.boolean() }),
  v.object({ kind: v.literal('changed'), change: Change }),
  v.object({ kind: v.literal('bond'), family: v.picklist(FAMILY_KINDS), isDouble: v.boolean() }),
]);

const ActMap = v.object({
  rows: v.array(v.array(v.object({ kind: RoomKind, exits: v.array(Count) }))),
  boss: v.picklist(DESCENT_SPECIES),
  path: v.array(Count),
});

export const DescentRun: v.GenericSchema<unknown, Run> = v.object({
  mode: v.literal('descent'),
  seed: Count,
  level: Level,
  vein: v.picklist(FAMILY_KINDS),
  act: Act,
  heroKind: v.picklist(DESCENT_HERO_KINDS),
  hero: Hero,
  item: Item,
  relics: v.array(Relic),
  potions: v.array(v.nullable(Potion)),
  gold: Count,
  escapesLeft: Count,
  map: ActMap,
  scene: Scene,
  spare: v.nullable(Potion),
  encounters: v.array(Encounter),
  events: v.array(EventKind),
  found: v.array(v.union([Relic, Potion])),
  trail: v.string(),
  choicesMade: Count,
  fightTurns: Count,
  log: v.array(Line),
  linesDropped: Count,
});
