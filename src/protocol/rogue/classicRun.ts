import * as v from 'valibot';
import { AMOUNT_EVENTS, PLAIN_EVENTS } from '../../games/rogue/events';
import { HERO_KINDS } from '../../games/rogue/classic/heroes';
import { INTENT_KINDS } from '../../games/rogue/fight/intents';
import { ITEM_STATS, WEAPONS } from '../../games/rogue/items';
import { LEVELS } from '../../games/rogue/classic/levels';
import { MONSTERS, RANKS, SPECIES } from '../../games/rogue/classic/monsters';
import { RELIC_KINDS } from '../../games/rogue/classic/relics';
import type { Run as RulesRun } from '../../games/rogue/classic/run';
import { ACTIONS, MARKS } from '../../games/rogue/fight/state';
import { STATS } from '../../games/rogue/fight/stats';
import { Count, RandomState } from '../common';

export const Species = v.picklist(SPECIES);
export const HeroKind = v.picklist(HERO_KINDS);
export const Level = v.picklist(LEVELS);
export const Relics = v.array(v.picklist(RELIC_KINDS));
const Rank = v.picklist(RANKS);
const IntentKind = v.picklist(INTENT_KINDS);
const Bonus = v.object({ stat: v.picklist(STATS), amount: Count });
const Item = v.object({ weapon: v.picklist(WEAPONS), stat: v.picklist(ITEM_STATS), amount: Count });
const Growth = v.object({ hitPoints: Count, damage: Count, defence: Count });
const Fighter = v.object({ ...Growth.entries, multiplier: Count, critical: Count });
const Hero = v.object({ ...Fighter.entries, guard: Count, run: Count, double: Count });
const Monster = v.object({
  ...Fighter.entries,
  species: Species,
  rank: Rank,
  fullHitPoints: Count,
});
const Door = v.object({ monster: Monster, bonus: Bonus });

const Fight = v.pipe(
  v.object({
    monster: Monster,
    turn: Count,
    phase: Count,
    step: Count,
    intent: v.object({ kind: IntentKind, damage: Count, critical: v.boolean() }),
    marks: v.object(v.entriesFromList(MARKS, Count)),
    lastAction: v.nullable(v.picklist(ACTIONS)),
  }),
  v.check(({ monster, phase }) => phase < MONSTERS[monster.species].phases.length),
);

const Scene = v.variant('kind', [
  v.object({ kind: v.literal('doors'), left: Door, right: Door }),
  v.object({
    kind: v.literal('fight'),
    fight: Fight,
    bonus: v.nullable(Bonus),
    heroBegan: Count,
    random: RandomState,
  }),
  v.object({ kind: v.literal('item'), item: Item, relicsOwed: Count }),
  v.object({ kind: v.literal('relic'), offer: Relics, relicsOwed: Count }),
  v.object({
    kind: v.literal('ended'),
    outcome: v.picklist(['won', 'lost']),
    monster: Monster,
    phase: Count,
  }),
]);

const Blow = v.object({ damage: Count, critical: v.boolean() });

const TurnEvent = v.variant('kind', [
  v.object({ kind: v.picklist(['heroHit', 'counter']), ...Blow.entries }),
  v.object({ kind: v.literal('monsterHit'), intent: IntentKind, ...Blow.entries }),
  v.object({ kind: v.literal('paused'), intent: IntentKind }),
  v.object({ kind: v.picklist(AMOUNT_EVENTS), amount: Count }),
  v.object({ kind: v.picklist(PLAIN_EVENTS) }),
]);

const RunEvent = v.variant('kind', [
  v.object({ kind: v.literal('turn'), turn: Count, species: Species, event: TurnEvent }),
  v.object({ kind: v.literal('met'), stage: Count, species: Species, rank: Rank }),
  v.object({ kind: v.literal('grew'), stage: Count, growth: Growth }),
  v.object({ kind: v.literal('bonus'), bonus: Bonus }),
  v.object({ kind: v.picklist(['dropped', 'equipped', 'refused']), item: Item }),
  v.object({ kind: v.literal('relic'), relic: v.picklist(RELIC_KINDS) }),
]);

const Encounter = v.object({
  species: Species,
  rank: Rank,
  ending: v.picklist(['slain', 'escaped', 'died']),
});

/** A run is both what the panel draws and what is saved. */
export const Run: v.GenericSchema<unknown, RulesRun> = v.object({
  seed: Count,
  level: Level,
  stage: Count,
  heroKind: HeroKind,
  hero: Hero,
  item: v.nullable(Item),
  relics: Relics,
  escapesLeft: Count,
  boss: Species,
  scene: Scene,
  encounters: v.array(Encounter),
  choicesMade: Count,
  fightTurns: Count,
  log: v.array(RunEvent),
  linesDropped: Count,
});
