// A fight within a run: its turns, its potions and its spoils.
import { type Dice, pick, Random, succeeds } from '../../../random';
import { type Ending, playTurn } from '../../fight/fight';
import type { Action, Fight } from '../../fight/state';
import {
  type Build,
  championOf,
  type Change,
  changed,
  factorOf,
  incomeOf,
  moveFor,
  perksOf,
} from '../build';
import { LAST_ACT } from '../content/monsters/monsters';
import { afterDrinking, POTION_KINDS } from '../content/potions';
import { rankIn, type RoomKind } from '../map';
import {
  type DescentFight,
  type DescentLine,
  type DescentRun,
  diceFor,
  logged,
  type OfferScene,
  stageOf,
} from '../state';
import { cheapestFinish, LONGEST_FINISH } from './finish';
import { itemScene, relicScene, trainingScene } from './offers';
import { onward, receive } from './rooms';

export const GOLD_BY_RANK = { common: 18, elite: 35, boss: 60 };
export const GOLD_OF_A_PURSE = 50;
const PERCENT_OF_POTIONS = 30;
export const BOSS_SPOILS = {
  hitPoints: 40,
  bonuses: [{ stat: 'damage', amount: 2 }],
} satisfies Change;

export function canRun(build: Build, fight: Fight): boolean {
  return build.escapesLeft > 0 && fight.monster.rank !== 'boss';
}

export function act(before: DescentRun, scene: DescentFight, action: Action): DescentRun {
  const dice = new Random(scene.random);
  const { events, heroHitPoints, gold, fight, ending } = playTurn(
    championOf(before),
    scene.fight,
    action,
    dice,
  );
  const { turn, monster } = scene.fight;
  const move = moveFor(before, action);
  const run = logged(
    {
      ...before,
      hero: { ...before.hero, hitPoints: heroHitPoints },
      gold: before.gold + gold,
      fightTurns: before.fightTurns + 1,
      scene: { ...scene, fight, random: dice.state },
    },
    ...(move ? [{ kind: 'used', turn, move } as const] : []),
    ...events.map((event): DescentLine => ({
      kind: 'turn',
      turn,
      species: monster.species,
      event,
    })),
  );
  return ending ? endFight(run, scene.room, fight, ending) : run;
}

export function drink(before: DescentRun, scene: DescentFight, slot: number): DescentRun {
  const potion = before.potions[slot]!;
  const { fight, healed } = afterDrinking(potion, championOf(before), scene.fight);
  const potions = before.potions.with(slot, null);
  const run = { ...changed(before, { hitPoints: healed }), potions, scene: { ...scene, fight } };
  return logged(run, { kind: 'drank', turn: fight.turn, potion });
}

export function finish(before: DescentRun): DescentRun {
  let run = before;
  for (let turnsLeft = LONGEST_FINISH; run.scene.kind === 'fight'; turnsLeft--) {
    run = act(run, run.scene, cheapestFinish(run, run.scene.fight, turnsLeft, Infinity)!.action);
  }
  return run;
}

function endFight(
  before: DescentRun,
  room: RoomKind,
  { monster, phase }: Fight,
  ending: Ending,
): DescentRun {
  const encounter = { species: monster.species, rank: monster.rank, ending };
  const run = { ...before, encounters: [...before.encounters, encounter] };
  if (ending === 'died' || (room === 'boss' && run.act === LAST_ACT)) {
    const outcome = ending === 'died' ? 'lost' : 'won';
    return { ...run, scene: { kind: 'ended', outcome, monster, phase } };
  }
  if (ending === 'escaped') {
    return onward({ ...run, escapesLeft: run.escapesLeft - 1 });
  }
  const dice = diceFor(run.seed, stageOf(run), 'spoils');
  const richer = receive(run, spoilsOf(dice, run, room));
  const scene = prizeOf(dice, richer, room);
  return scene ? { ...richer, scene } : onward(richer);
}

function spoilsOf(dice: Dice, build: Build, room: RoomKind): Change {
  const income = incomeOf(build);
  const dropped =
    GOLD_BY_RANK[rankIn(room)!] +
    dice.between(-4, 4) +
    (room === 'goldFight' ? GOLD_OF_A_PURSE : 0);
  const hasPotion =
    succeeds(dice, PERCENT_OF_POTIONS) || perksOf(build).some(({ brewsPotions }) => brewsPotions);
  const potion = pick(dice, POTION_KINDS);
  return {
    ...(room === 'boss' && BOSS_SPOILS),
    hitPoints: income.hitPoints + (room === 'boss' ? BOSS_SPOILS.hitPoints : 0),
    gold: income.gold + dropped * factorOf(build, 'goldShare'),
    ...(hasPotion && { potion }),
  };
}

function prizeOf(dice: Dice, build: Build, room: RoomKind): OfferScene | undefined {
  switch (room) {
    case 'weaponFight':
      return itemScene(dice, build);
    case 'trainingFight':
      return trainingScene(dice);
    case 'relicFight':
    case 'elite':
      return relicScene(dice, build);
    case 'boss':
      return relicScene(dice, build, ['boss']);
    default:
      return undefined;
  }
}
