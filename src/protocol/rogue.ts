import * as v from 'valibot';
import { ITEM_STATS, WEAPONS } from '../games/rogue/items';
import { INTENTS, RANKS, SPECIES } from '../games/rogue/monsters';
import { CHOICES, type Run as RulesRun } from '../games/rogue/run';
import { STATS } from '../games/rogue/stats';
import { Count, RandomState } from './common';

const Species = v.picklist(SPECIES);
const Rank = v.picklist(RANKS);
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

const Fight = v.object({
  monster: Monster,
  turn: Count,
  intent: v.object({ kind: v.picklist(INTENTS), damage: Count, critical: v.boolean() }),
  failedRuns: Count,
});

const Scene = v.variant('kind', [
  v.object({ kind: v.literal('doors'), left: Door, right: Door }),
  v.object({
    kind: v.literal('fight'),
    fight: Fight,
    bonus: v.nullable(Bonus),
    random: RandomState,
  }),
  v.object({ kind: v.literal('item'), item: Item }),
  v.object({ kind: v.literal('ended'), outcome: v.picklist(['won', 'lost']), monster: Monster }),
]);

const TurnEvent = v.variant('kind', [
  v.object({ kind: v.literal('heroHit'), damage: Count, critical: v.boolean() }),
  v.object({ kind: v.literal('counter'), damage: Count }),
  v.object({
    kind: v.literal('monsterHit'),
    damage: Count,
    critical: v.boolean(),
    heavy: v.boolean(),
  }),
  v.object({
    kind: v.picklist([
      'doubleMissed',
      'guardFailed',
      'runFailed',
      'escaped',
      'windUp',
      'braced',
      'slain',
      'died',
    ]),
  }),
]);

const RunEvent = v.variant('kind', [
  v.object({ kind: v.literal('turn'), turn: Count, species: Species, event: TurnEvent }),
  v.object({ kind: v.literal('met'), stage: Count, species: Species, rank: Rank }),
  v.object({ kind: v.literal('grew'), stage: Count, growth: Growth }),
  v.object({ kind: v.literal('bonus'), bonus: Bonus }),
  v.object({ kind: v.picklist(['dropped', 'equipped', 'refused']), item: Item }),
]);

/** A run is both what the panel draws and what is saved. */
export const Run: v.GenericSchema<unknown, RulesRun> = v.object({
  seed: Count,
  stage: Count,
  hero: Hero,
  item: v.nullable(Item),
  escapesLeft: Count,
  scene: Scene,
  choicesMade: Count,
  fightTurns: Count,
  log: v.array(RunEvent),
});

export const ToPanel = v.object({ type: v.literal('run'), run: Run });
export type ToPanel = v.InferOutput<typeof ToPanel>;

export const ToHost = v.variant('type', [
  v.object({ type: v.literal('choose'), choice: v.picklist(CHOICES) }),
  v.object({ type: v.literal('newRun') }),
]);
export type ToHost = v.InferOutput<typeof ToHost>;

/** After the kind of choice changes, a key pressed within this time was meant for the last kind. */
export const KEY_LOCKOUT_MS = 400;
