import * as v from 'valibot';
import { HERO_KINDS } from '../../games/rogue/classic/heroes';
import { RELIC_KINDS } from '../../games/rogue/classic/relics';
import type { Run } from '../../games/rogue/classic/run';
import { STATS } from '../../games/rogue/fight/stats';
import { Count } from '../common';
import {
  Encounter,
  EndedScene,
  FightScene,
  Growth,
  Hero,
  Item,
  Level,
  MetLine,
  Monster,
  Species,
  TurnLine,
} from './fight';

const Relic = v.picklist(RELIC_KINDS);
const Bonus = v.object({ stat: v.picklist(STATS), amount: Count });
const Door = v.object({ monster: Monster, bonus: Bonus });

const Scene = v.variant('kind', [
  v.object({ kind: v.literal('doors'), left: Door, right: Door }),
  v.object({ ...FightScene.entries, bonus: v.nullable(Bonus) }),
  v.object({ kind: v.literal('item'), item: Item, relicsOwed: Count }),
  v.object({ kind: v.literal('relic'), offer: v.array(Relic), relicsOwed: Count }),
  EndedScene,
]);

const Line = v.variant('kind', [
  TurnLine,
  MetLine,
  v.object({ kind: v.literal('grew'), stage: Count, growth: Growth }),
  v.object({ kind: v.literal('bonus'), bonus: Bonus }),
  v.object({ kind: v.picklist(['dropped', 'equipped', 'refused']), item: Item }),
  v.object({ kind: v.literal('relic'), relic: Relic }),
]);

/** A run is both what the panel draws and what is saved. */
export const ClassicRun: v.GenericSchema<unknown, Run> = v.object({
  // Saves of version 2 name no rule set.
  mode: v.optional(v.literal('classic'), 'classic'),
  seed: Count,
  level: Level,
  stage: Count,
  heroKind: v.picklist(HERO_KINDS),
  hero: Hero,
  item: v.nullable(Item),
  relics: v.array(Relic),
  escapesLeft: Count,
  boss: Species,
  scene: Scene,
  encounters: v.array(Encounter),
  choicesMade: Count,
  fightTurns: Count,
  log: v.array(Line),
  linesDropped: Count,
});
