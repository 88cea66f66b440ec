// Each of Descent's scenes, with the longest texts and the fullest build.
import { Random } from '../../../src/games/random';
import type { DescentRelic } from '../../../src/games/rogue/descent/content/relics/relics';
import { startDescent } from '../../../src/games/rogue/descent/run';
import {
  eventScene,
  itemScene,
  potionScene,
  relicScene,
  restScene,
  shopScene,
  trainingScene,
} from '../../../src/games/rogue/descent/scenes/offers';
import type { DescentRun, OfferScene } from '../../../src/games/rogue/descent/state';
import { NO_MARKS } from '../../../src/games/rogue/fight/state';
import { after, at, fighting, fightOf } from '../../support/descentRuns';
import { advisor, playOut } from '../../support/roguePlayers';

const RICH: Partial<DescentRun> = {
  heroKind: 'alchemist',
  item: { weapon: 'spear', stat: 'critical', amount: 42 },
  relics: [
    'saw',
    'hook',
    'leeches',
    'lancet',
    'salt',
    'daggers',
    'warDrum',
    'boots',
    'kettle',
    'bandage',
    'cloak',
    'twinMask',
  ],
  potions: ['purity', 'clarity'],
  gold: 312,
  act: 3,
};

export function descentScenes(): Record<string, DescentRun> {
  const runs = playOut(startDescent(3), advisor);
  const build = { ...startDescent(1), ...RICH };
  const dice = Random.fromSeed(1);
  const withRelics = (scene: OfferScene, ...relics: DescentRelic[]): OfferScene => ({
    ...scene,
    offers: scene.offers.map((offer, index) =>
      relics[index] ? { ...offer, change: { ...offer.change, relic: relics[index] } } : offer,
    ),
  });
  const marks = { ...NO_MARKS, focus: 4, bleed: 24, fury: 30, poison: 1, rage: 30 };
  const intent = { kind: 'spell', damage: 64, critical: false } as const;
  const boss = fighting('kraken', RICH, { marks, intent, turn: 2 });
  const monster = { ...fightOf(boss).monster, hitPoints: 300 };
  const fatal = fighting(
    'bogTroll',
    { ...RICH, hero: { ...build.hero, hitPoints: 9 } },
    { marks, intent: { ...intent, kind: 'heavy' } },
  );
  const scenes = {
    'first map': runs[0],
    'first fight': runs[1],
    map: {
      ...runs.find(({ scene, map }) => scene.kind === 'map' && map.path.length === 1)!,
      ...RICH,
    },
    'boss fight': { ...boss, scene: { ...boss.scene, fight: { ...fightOf(boss), monster } } },
    'fatal fight': fatal,
    relics: at(withRelics(relicScene(dice, build), 'needle', 'anchor', 'coin'), RICH),
    weapon: at(itemScene(dice, build), RICH),
    shop: at(withRelics(shopScene(dice, build), 'needle', 'anchor'), RICH),
    event: at(eventScene(dice, build, 'gambler'), RICH),
    rest: at(restScene(build), { ...RICH, act: 2 }),
    potion: at(potionScene(build, 'luck'), RICH),
    training: at(trainingScene(dice), RICH),
    death: after(fatal, 'attack'),
  };
  // The count of choices tells the page's scenes apart.
  return Object.fromEntries(
    Object.entries(scenes).map(([name, run], index) => [name, { ...run, choicesMade: index }]),
  );
}
