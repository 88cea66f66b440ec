import { Random, type RandomState } from '../random';
import type { RunEvent } from './events';
import { type Action, ACTIONS, type Fight, playTurn, startFight } from './fight';
import { holding, type Item, rollItem } from './items';
import { type Monster, rollBoss } from './monsters';
import { type Door, generatorFor, growthAfter, LAST_STAGE, rollDoor } from './stages';
import { type Bonus, STARTING_HERO, type Stats, withBonus } from './stats';

export const ESCAPES_PER_RUN = 2;
/** More than a long run writes; it bounds the save of a run that is dragged out. */
const LOG_LINES_KEPT = 300;

const DOOR_CHOICES = ['left', 'right'] as const;
const ITEM_CHOICES = ['equip', 'leave'] as const;
export const CHOICES = [...DOOR_CHOICES, ...ACTIONS, ...ITEM_CHOICES] as const;
export type Choice = (typeof CHOICES)[number];

export interface FightScene {
  kind: 'fight';
  fight: Fight;
  /** What the door promised. The boss has no door. */
  bonus: Bonus | null;
  random: RandomState;
}

export type Scene =
  | { kind: 'doors'; left: Door; right: Door }
  | FightScene
  | { kind: 'item'; item: Item }
  | { kind: 'ended'; outcome: 'won' | 'lost'; monster: Monster };

export interface Run {
  seed: number;
  stage: number;
  /** The hero's own stats, without the item. */
  hero: Stats;
  item: Item | null;
  escapesLeft: number;
  scene: Scene;
  choicesMade: number;
  fightTurns: number;
  log: readonly RunEvent[];
}

export function startRun(seed: number): Run {
  return {
    seed,
    stage: 1,
    hero: STARTING_HERO,
    item: null,
    escapesLeft: ESCAPES_PER_RUN,
    scene: doorsOf(seed, 1),
    choicesMade: 0,
    fightTurns: 0,
    log: [],
  };
}

export function heroOf(run: Run): Stats {
  return holding(run.hero, run.item);
}

export function outcomeOf({ scene }: Run): 'won' | 'lost' | undefined {
  return scene.kind === 'ended' ? scene.outcome : undefined;
}

/** The scene's choices in the order of their keys, the unavailable ones included. */
export function offeredChoices({ scene }: Run): readonly Choice[] {
  return { doors: DOOR_CHOICES, fight: ACTIONS, item: ITEM_CHOICES, ended: [] }[scene.kind];
}

export function openChoices(run: Run): Choice[] {
  const canRun = run.escapesLeft > 0 && run.stage < LAST_STAGE;
  return offeredChoices(run).filter((choice) => choice !== 'run' || canRun);
}

/** Gives nothing for a choice that is not open. */
export function choose(before: Run, choice: string): Run | undefined {
  if (!openChoices(before).some((open) => open === choice)) {
    return undefined;
  }
  const run = { ...before, choicesMade: before.choicesMade + 1 };
  const { scene } = run;
  switch (scene.kind) {
    case 'doors': {
      const { monster, bonus } = choice === 'left' ? scene.left : scene.right;
      return meet(run, monster, bonus);
    }
    case 'fight':
      return act(run, scene, choice as Action);
    case 'item':
      return nextStage(decideOnItem(run, scene.item, choice === 'equip'));
    case 'ended':
      return undefined;
  }
}

function doorsOf(seed: number, stage: number): Scene {
  const dice = generatorFor(seed, stage, 'doors');
  return { kind: 'doors', left: rollDoor(dice, stage), right: rollDoor(dice, stage) };
}

function meet(run: Run, monster: Monster, bonus: Bonus | null): Run {
  const dice = generatorFor(run.seed, run.stage, 'fight');
  const fight = startFight(heroOf(run), monster, dice);
  return logged(
    { ...run, scene: { kind: 'fight', fight, bonus, random: dice.state } },
    { kind: 'met', stage: run.stage, species: monster.species, rank: monster.rank },
  );
}

function act(before: Run, scene: FightScene, action: Action): Run {
  const dice = new Random(scene.random);
  const { events, damageTaken, fight, ending } = playTurn(
    heroOf(before),
    scene.fight,
    action,
    dice,
  );
  const { turn, monster } = scene.fight;
  const hero = { ...before.hero, hitPoints: Math.max(0, before.hero.hitPoints - damageTaken) };
  const run = logged(
    { ...before, hero, fightTurns: before.fightTurns + 1 },
    ...events.map((event): RunEvent => ({ kind: 'turn', turn, species: monster.species, event })),
  );

  switch (ending) {
    case undefined:
      return { ...run, scene: { ...scene, fight, random: dice.state } };
    case 'died':
      return { ...run, scene: { kind: 'ended', outcome: 'lost', monster: fight.monster } };
    case 'escaped':
      return nextStage(grow({ ...run, escapesLeft: run.escapesLeft - 1 }));
    case 'slain':
      return scene.bonus
        ? collectSpoils(grow(run), scene.bonus)
        : { ...run, scene: { kind: 'ended', outcome: 'won', monster: fight.monster } };
  }
}

function grow(run: Run): Run {
  const growth = growthAfter(run.stage);
  const hero = {
    ...run.hero,
    hitPoints: run.hero.hitPoints + growth.hitPoints,
    damage: run.hero.damage + growth.damage,
    defence: run.hero.defence + growth.defence,
  };
  return logged({ ...run, hero }, { kind: 'grew', stage: run.stage, growth });
}

function collectSpoils(run: Run, bonus: Bonus): Run {
  const item = rollItem(generatorFor(run.seed, run.stage, 'drop'));
  return logged(
    { ...run, hero: withBonus(run.hero, bonus), scene: { kind: 'item', item } },
    { kind: 'bonus', bonus },
    { kind: 'dropped', item },
  );
}

function decideOnItem(run: Run, item: Item, equips: boolean): Run {
  return equips
    ? logged({ ...run, item }, { kind: 'equipped', item })
    : logged(run, { kind: 'refused', item });
}

function nextStage(run: Run): Run {
  const stage = run.stage + 1;
  if (stage < LAST_STAGE) {
    return { ...run, stage, scene: doorsOf(run.seed, stage) };
  }
  const boss = rollBoss(generatorFor(run.seed, stage, 'doors'), stage);
  return meet({ ...run, stage }, boss, null);
}

function logged(run: Run, ...events: RunEvent[]): Run {
  return { ...run, log: [...run.log, ...events].slice(-LOG_LINES_KEPT) };
}
