import type { Advice, Reason } from '../../reasons';
import { type Build, type Change, changed } from '../build';
import { bondMadeBy, familyOf } from '../content/relics/relics';
import { exitsOf } from '../map';
import { type Offer, type OfferScene, PLACES } from '../state';
import { adviseInFight } from './actions';
import { type Costs, costsOf } from './costs';
import { prospectOf } from './road';
import type { DescentSight } from './sight';

const BREADTH_FOR_RELICS = 3;

/** Gives nothing once the run has ended. */
export function adviseInDescent(sight: DescentSight): Advice | undefined {
  const { scene } = sight;
  switch (scene.kind) {
    case 'map':
      return adviseOnMap(sight);
    case 'fight':
      return adviseInFight(sight, scene.fight);
    case 'ended':
      return undefined;
    default:
      return adviseOnOffers(sight, scene);
  }
}

function adviseOnMap({ build, map }: DescentSight): Advice {
  const exits = exitsOf(map);
  const costs = exits.length > 1 ? costsOf(build, map) : undefined;
  const prospects = exits.map((lane) => (costs ? prospectOf(build, map, costs, [lane]) : 0));
  const choice = PLACES[prospects.indexOf(Math.max(...prospects))]!;
  return { choice, reason: { kind: 'bestRoad', amount: 0 } };
}

function adviseOnOffers(
  { build, map, choices }: DescentSight,
  { kind, offers }: OfferScene,
): Advice {
  const breadth = kind === 'relic' ? BREADTH_FOR_RELICS : 1;
  let unchanged: Costs | undefined;
  const prospectAfter = (...changes: Change[]): number => {
    const after = changes.reduce(changed, build);
    // The estimate is the slow part, and many offers leave it as it is.
    const fightsAlike = changes.every((change) => !altersFights(build, change));
    const costs = fightsAlike
      ? (unchanged ??= costsOf(build, map, breadth))
      : costsOf(after, map, breadth);
    return prospectOf(after, map, costs, exitsOf(map), changes[0]!.isAmbush ? 'elite' : undefined);
  };
  const judge = ({ change, gamble }: Offer): number =>
    gamble
      ? (gamble.chance * prospectAfter(change, gamble.won) +
          (100 - gamble.chance) * prospectAfter(change, gamble.lost)) /
        100
      : prospectAfter(change);

  const open = offers.filter(({ choice }) => choices.includes(choice));
  const prospects = open.map(judge);
  const { choice, change } = open[prospects.indexOf(Math.max(...prospects))]!;
  return { choice, reason: { kind: reasonFor(build, change), amount: 0 } };
}

function reasonFor(build: Build, change: Change): Reason['kind'] {
  if (!change.lostRelic && bondMadeBy(build.relics, change.relic)) {
    return 'completesBond';
  }
  return (change.hitPoints ?? 0) > 0 ? 'needsHealth' : 'bestForBuild';
}

function altersFights(
  { relics }: Build,
  { bonuses, grades, item, relic, lostRelic, gold }: Change,
): boolean {
  const usesGold = relics.some((held) => familyOf(held) === 'gold');
  return Boolean(bonuses ?? grades ?? item ?? relic ?? lostRelic ?? (usesGold && gold));
}
