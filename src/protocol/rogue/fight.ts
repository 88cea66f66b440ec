// The parts that runs of both rule sets have.
import * as v from 'valibot';
import { LEVELS } from '../../games/rogue/classic/levels';
import { AMOUNT_EVENTS, PLAIN_EVENTS } from '../../games/rogue/events';
import { INTENT_KINDS } from '../../games/rogue/fight/intents';
import { RANKS } from '../../games/rogue/fight/species';
import { ACTIONS, MARKS, SKILLS } from '../../games/rogue/fight/state';
import { ITEM_STATS, WEAPONS } from '../../games/rogue/items';
import { MONSTERS, SPECIES } from '../../games/rogue/monsters';
import { Count, RandomState } from '../common';

export const Species = v.picklist(SPECIES);
export const Level = v.picklist(LEVELS);
const Rank = v.picklist(RANKS);
const IntentKind = v.picklist(INTENT_KINDS);
export const Item = v.object({
  weapon: v.picklist(WEAPONS),
  stat: v.picklist(ITEM_STATS),
  amount: Count,
});
export const Growth = v.object({ hitPoints: Count, damage: Count, defence: Count });
const Fighter = v.object({ ...Growth.entries, multiplier: Count, critical: Count });
export const Hero = v.object({ ...Fighter.entries, guard: Count, run: Count, double: Count });
export const Monster = v.object({
  ...Fighter.entries,
  species: Species,
  rank: Rank,
  fullHitPoints: Count,
});

const Fight = v.pipe(
  v.object({
    monster: Monster,
    turn: Count,
    phase: Count,
    step: Count,
    intent: v.object({ kind: IntentKind, damage: Count, critical: v.boolean() }),
    // Saves of version 2 have fewer of them.
    marks: v.object(v.entriesFromList(MARKS, v.optional(Count, 0))),
    lastAction: v.nullable(v.picklist([...ACTIONS, ...SKILLS])),
  }),
  v.check(({ monster, phase }) => phase < MONSTERS[monster.species].phases.length),
);

export const FightScene = v.object({
  kind: v.literal('fight'),
  fight: Fight,
  heroBegan: Count,
  random: RandomState,
});

export const EndedScene = v.object({
  kind: v.literal('ended'),
  outcome: v.picklist(['won', 'lost']),
  monster: Monster,
  phase: Count,
});

const Blow = v.object({ damage: Count, critical: v.boolean() });

const TurnEvent = v.variant('kind', [
  v.object({ kind: v.picklist(['heroHit', 'counter']), ...Blow.entries }),
  v.object({ kind: v.literal('monsterHit'), intent: IntentKind, ...Blow.entries }),
  v.object({ kind: v.literal('paused'), intent: IntentKind }),
  v.object({ kind: v.picklist(AMOUNT_EVENTS), amount: Count }),
  v.object({ kind: v.picklist(PLAIN_EVENTS) }),
]);

export const TurnLine = v.object({
  kind: v.literal('turn'),
  turn: Count,
  species: Species,
  event: TurnEvent,
});
export const MetLine = v.object({
  kind: v.literal('met'),
  stage: Count,
  species: Species,
  rank: Rank,
});

export const Encounter = v.object({
  species: Species,
  rank: Rank,
  ending: v.picklist(['slain', 'escaped', 'died']),
});
