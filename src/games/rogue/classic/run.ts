import { Random, type RandomState } from '../../random';
import { type Encounter, type EndedScene, type Logged, withLines } from '../events';
import { type Ending, playTurn, startFight } from '../fight/fight';
import { type Action, ACTIONS, type Fight, type Monster } from '../fight/state';
import { type Bonus, withBonus } from '../fight/stats';
import { type Item, rollItem } from '../items';
import type { Species } from '../monsters';
import { type Build, championOf, grown, growthOf, keepsBonusOnEscape, withRelic } from './build';
import { HEROES, type HeroKind } from './heroes';
import { difficultyOf } from './levels';
import type { ClassicLine } from './log';
import { BOSS_STAGE } from './monsters';
import type { Relic } from './relics';
import {
  bossOf,
  type Door,
  generatorFor,
  type Place,
  relicsFor,
  relicsOn,
  rollDoors,
  rollMonster,
} from './stages';

/** About what a won run writes; it bounds the save of a run that is dragged out. */
const LOG_LINES_KEPT = 200;

export const DOOR_CHOICES = ['left', 'right'] as const;
export const RELIC_CHOICES = ['first', 'second', 'third'] as const;
const ITEM_CHOICES = ['equip', 'leave'] as const;
export const CHOICES = [...DOOR_CHOICES, ...ACTIONS, ...ITEM_CHOICES, ...RELIC_CHOICES] as const;
export type Choice = (typeof CHOICES)[number];

export interface FightScene {
  kind: 'fight';
  fight: Fight;
  /** What the door promised. The boss has no door. */
  bonus: Bonus | null;
  /** The hero has no maximum, so the bar is measured against the start of the fight. */
  heroBegan: number;
  random: RandomState;
}

export type Scene =
  | { kind: 'doors'; left: Door; right: Door }
  | FightScene
  | { kind: 'item'; item: Item; relicsOwed: number }
  | { kind: 'relic'; offer: readonly Relic[]; relicsOwed: number }
  | EndedScene;

export interface Run extends Build, Logged<ClassicLine> {
  mode: 'classic';
  seed: number;
  /** It is shown from the start, so that a build can aim at it. */
  boss: Species;
  scene: Scene;
  /** The fights that have ended, in order. */
  encounters: readonly Encounter[];
  choicesMade: number;
  fightTurns: number;
}

export function startRun(seed: number, heroKind: HeroKind = 'knight', level = 1): Run {
  return {
    mode: 'classic',
    seed,
    level,
    stage: 1,
    heroKind,
    hero: HEROES[heroKind].stats,
    item: null,
    relics: [],
    escapesLeft: difficultyOf(level).escapes,
    boss: bossOf(seed),
    scene: doorsOf(seed, { stage: 1, level }),
    encounters: [],
    choicesMade: 0,
    fightTurns: 0,
    log: [],
    linesDropped: 0,
  };
}

/** The scene's choices in the order of their keys, the unavailable ones included. */
export function offeredChoices({ scene }: Run): readonly Choice[] {
  return scene.kind === 'relic'
    ? RELIC_CHOICES.slice(0, scene.offer.length)
    : { doors: DOOR_CHOICES, fight: ACTIONS, item: ITEM_CHOICES, ended: [] }[scene.kind];
}

export function openChoices(run: Run): Choice[] {
  const canRun = run.escapesLeft > 0 && run.stage < BOSS_STAGE;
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
    case 'item': {
      const decided = decideOnItem(run, scene.item, choice === 'equip');
      return offerRelics(decided, relicsOn(run.seed, run.stage), scene.relicsOwed);
    }
    case 'relic': {
      const relic = scene.offer[RELIC_CHOICES.findIndex((other) => other === choice)]!;
      const rest = scene.offer.filter((other) => other !== relic);
      const taken = logged(withRelic(run, relic), { kind: 'relic', relic });
      return offerRelics(taken, rest, scene.relicsOwed - 1);
    }
    case 'ended':
      return undefined;
  }
}

function doorsOf(seed: number, place: Place): Scene {
  return { kind: 'doors', ...rollDoors(generatorFor(seed, place.stage, 'doors'), place) };
}

function meet(run: Run, monster: Monster, bonus: Bonus | null): Run {
  const dice = generatorFor(run.seed, run.stage, 'fight');
  const fight = startFight(championOf(run), monster, dice);
  const heroBegan = run.hero.hitPoints;
  return logged(
    { ...run, scene: { kind: 'fight', fight, bonus, heroBegan, random: dice.state } },
    { kind: 'met', stage: run.stage, species: monster.species, rank: monster.rank },
  );
}

function act(before: Run, scene: FightScene, action: Action): Run {
  const dice = new Random(scene.random);
  const { events, heroHitPoints, fight, ending } = playTurn(
    championOf(before),
    scene.fight,
    action,
    dice,
  );
  const { turn, monster } = scene.fight;
  const hero = { ...before.hero, hitPoints: heroHitPoints };
  const run = logged(
    { ...before, hero, fightTurns: before.fightTurns + 1 },
    ...events.map((event): ClassicLine => ({
      kind: 'turn',
      turn,
      species: monster.species,
      event,
    })),
  );
  return ending
    ? endFight(run, { ...scene, fight }, ending)
    : { ...run, scene: { ...scene, fight, random: dice.state } };
}

function endFight(before: Run, { fight, bonus }: FightScene, ending: Ending): Run {
  const { monster, phase } = fight;
  const encounter = { species: monster.species, rank: monster.rank, ending };
  const run = { ...before, encounters: [...before.encounters, encounter] };
  if (ending === 'died' || !bonus) {
    const outcome = ending === 'died' ? 'lost' : 'won';
    return { ...run, scene: { kind: 'ended', outcome, monster, phase } };
  }
  if (ending === 'escaped') {
    const fled = grow({ ...run, escapesLeft: run.escapesLeft - 1 });
    return nextStage(keepsBonusOnEscape(fled) ? collect(fled, bonus) : fled);
  }
  const item = rollItem(generatorFor(run.seed, run.stage, 'drop'));
  const scene: Scene = { kind: 'item', item, relicsOwed: relicsFor(run.stage, monster) };
  return logged({ ...collect(grow(run), bonus), scene }, { kind: 'dropped', item });
}

function grow(run: Run): Run {
  const growth = growthOf(run);
  const hero = grown(run.hero, growth);
  return logged({ ...run, hero }, { kind: 'grew', stage: run.stage, growth });
}

function collect(run: Run, bonus: Bonus): Run {
  return logged({ ...run, hero: withBonus(run.hero, bonus) }, { kind: 'bonus', bonus });
}

function decideOnItem(run: Run, item: Item, equips: boolean): Run {
  return equips
    ? logged({ ...run, item }, { kind: 'equipped', item })
    : logged(run, { kind: 'refused', item });
}

function offerRelics(run: Run, offer: readonly Relic[], relicsOwed: number): Run {
  return relicsOwed > 0 ? { ...run, scene: { kind: 'relic', offer, relicsOwed } } : nextStage(run);
}

function nextStage(before: Run): Run {
  const run = { ...before, stage: before.stage + 1 };
  if (run.stage < BOSS_STAGE) {
    return { ...run, scene: doorsOf(run.seed, run) };
  }
  const dice = generatorFor(run.seed, run.stage, 'doors');
  return meet(run, rollMonster(dice, run, run.boss, 'boss'), null);
}

function logged(run: Run, ...lines: ClassicLine[]): Run {
  return withLines(run, lines, LOG_LINES_KEPT);
}
