import { AVERAGE_DICE } from '../../fight/average';
import { startFight } from '../../fight/fight';
import { forecastsOf } from '../../fight/forecast';
import { ACTIONS, type PlainAction } from '../../fight/state';
import { withBonus } from '../../fight/stats';
import { type Advice, type Reason, reasonForBuild, reasonInFight } from '../../reasons';
import { type Build, championOf, withRelic } from '../build';
import { type Choice, DOOR_CHOICES, RELIC_CHOICES } from '../run';
import { type Door, relicsFor } from '../stages';
import { bestAction } from './actions';
import { costOfWinning } from './estimate';
import { leftAfterWinning, prospectOf, roadOf, type Scouting, travelled } from './road';
import type { Sight } from './sight';

const WAYS_TO_WIN: readonly PlainAction[] = ['attack', 'double', 'guard'];
/** A choice that lasts is tried against several species on each stage. */
const BREADTH_FOR_BUILDS = 3;

interface Verdict {
  prospect: number;
  /** The hit points that it is expected to cost: in the door's fight, or on the road ahead. */
  cost: number;
}

/** Gives nothing once the run has ended. */
export function advise({ build, boss, scene, choices, banned }: Sight): Advice | undefined {
  const actions = WAYS_TO_WIN.filter((action) => action !== banned);
  const scouting = { boss, actions, breadth: BREADTH_FOR_BUILDS };
  switch (scene.kind) {
    case 'doors': {
      const { choice, saved } = bestOf(DOOR_CHOICES, (side) =>
        judgeDoor(build, scene[side], scouting),
      );
      const other = choice === 'left' ? scene.right : scene.left;
      return { choice, reason: reasonAtDoors(build.stage, scene[choice], other, saved) };
    }
    case 'fight': {
      const forecasts = forecastsOf(championOf(build), scene.fight);
      const open = ACTIONS.filter((action) => choices.includes(action)).map(
        (action) => forecasts[action],
      );
      const choice = bestAction(build, open, { ...scouting, breadth: 1 });
      return { choice, reason: reasonInFight(forecasts[choice], open, forecasts.attack) };
    }
    case 'item': {
      const { choice, saved } = bestOf(['leave', 'equip'] as const, (way) =>
        judgeBuild(way === 'equip' ? { ...build, item: scene.item } : build, scouting),
      );
      return { choice, reason: reasonForBuild(saved) };
    }
    case 'relic': {
      const { choice, saved } = bestOf(RELIC_CHOICES.slice(0, scene.offer.length), (_, index) => {
        const richer = withRelic(build, scene.offer[index]!);
        return judgeBuild(banned === 'run' ? { ...richer, escapesLeft: 0 } : richer, scouting);
      });
      return { choice, reason: reasonForBuild(saved) };
    }
    case 'ended':
      return undefined;
  }
}

/** Of equals, the first. `saved` is how many hit points less it costs than the next best. */
function bestOf<Option extends Choice>(
  options: readonly Option[],
  judge: (option: Option, index: number) => Verdict,
): { choice: Option; saved: number } {
  const ranked = options
    .map((choice, index) => ({ choice, ...judge(choice, index) }))
    .sort((one, other) => other.prospect - one.prospect);
  const best = ranked[0]!;
  return { choice: best.choice, saved: Math.round((ranked[1] ?? best).cost - best.cost) };
}

/** For a build whose stage is cleared, and whose growth is already in its stats. */
function judgeBuild(build: Build, scouting: Scouting): Verdict {
  const road = travelled(roadOf(build, scouting, 'grown'), 1, build.escapesLeft);
  const cost = road.reduce((sum, leg) => sum + leg.cost - leg.healing, 0);
  return { prospect: prospectOf(build.hero.hitPoints, 0, road), cost };
}

function judgeDoor(build: Build, door: Door, scouting: Scouting): Verdict {
  const champion = championOf(build);
  const fight = startFight(champion, door.monster, AVERAGE_DICE);
  const cost = costOfWinning(champion, fight, scouting.actions);

  const hero = withBonus(build.hero, door.bonus);
  const factor = leftAfterWinning(relicsFor(build.stage, door.monster));
  const road = travelled(roadOf({ ...build, hero }, scouting), factor, build.escapesLeft);
  road[0]!.healing += hero.hitPoints - build.hero.hitPoints;
  return { prospect: prospectOf(build.hero.hitPoints, cost, road), cost };
}

function reasonAtDoors(stage: number, chosen: Door, other: Door, saved: number): Reason {
  const amount = Math.abs(saved);
  if (saved > 0) {
    return { kind: 'cheaperDoor', amount };
  }
  if (relicsFor(stage, chosen.monster) > relicsFor(stage, other.monster)) {
    return { kind: 'doorWithRelic', amount };
  }
  const isNoBetter =
    chosen.bonus.stat === other.bonus.stat && chosen.bonus.amount <= other.bonus.amount;
  return { kind: isNoBetter ? 'closeCall' : 'betterBonus', amount };
}
