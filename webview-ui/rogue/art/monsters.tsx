import type { VNode } from 'preact';
import type { Rank } from '../../../src/games/rogue/fight/species';
import type { Species } from '../../../src/games/rogue/monsters';
import { Dragon } from './boss/Dragon';
import { ForgeTitan } from './boss/ForgeTitan';
import { Hydra } from './boss/Hydra';
import { Kraken } from './boss/Kraken';
import { Lich } from './boss/Lich';
import { RatKing } from './boss/RatKing';
import { Drawing, Part, Shadow } from './Drawing';
import { Bat, Spider, Thornback, Wolf } from './monster/beasts';
import { Golem, Ogre, Troll } from './monster/brutes';
import { Automaton, Beetle, EmptyArmour, Gargoyle } from './monster/constructs';
import { Angler, Eel, Jelly, Lamprey, Siren, Wisp } from './monster/deep';
import { Cultist, Firebird, Imp, Minotaur, Salamander, Watcher } from './monster/fiends';
import { Mimic, Slime } from './monster/oddities';
import { Bandit, Sapper } from './monster/outlaws';
import { Crab, Puffcap, Snail, Toad } from './monster/shore';
import { Skeleton, Vampire, Wraith } from './monster/undead';
import { Ghoul, RatSwarm } from './monster/vermin';
import { GOLD, LILAC } from './palette';
import { star } from './paths';

const MONSTER_FIGURES: Record<Species, (props: { phase: number }) => VNode> = {
  ogre: Ogre,
  skeleton: Skeleton,
  golem: Golem,
  bat: Bat,
  spider: Spider,
  wraith: Wraith,
  vampire: Vampire,
  thornback: Thornback,
  wolf: Wolf,
  troll: Troll,
  sapper: Sapper,
  mimic: Mimic,
  slime: Slime,
  bandit: Bandit,
  dragon: Dragon,
  lich: Lich,
  hydra: Hydra,
  boneSentry: Skeleton,
  graveSlime: Slime,
  ratSwarm: RatSwarm,
  cryptBat: Bat,
  tombSpider: Spider,
  cutpurse: Bandit,
  barrowWolf: Wolf,
  shade: Wraith,
  ghoul: Ghoul,
  gaoler: Ogre,
  hungryChest: Mimic,
  cryptLord: Vampire,
  barrowLich: Lich,
  ratKing: RatKing,
  crab: Crab,
  toad: Toad,
  puffcap: Puffcap,
  jelly: Jelly,
  eel: Eel,
  lamprey: Lamprey,
  snail: Snail,
  wisp: Wisp,
  urchinBoar: Thornback,
  bogTroll: Troll,
  siren: Siren,
  angler: Angler,
  marshHydra: Hydra,
  kraken: Kraken,
  slagGolem: Golem,
  powderGoblin: Sapper,
  imp: Imp,
  salamander: Salamander,
  emptyArmour: EmptyArmour,
  beetle: Beetle,
  watcher: Watcher,
  cultist: Cultist,
  gargoyle: Gargoyle,
  minotaur: Minotaur,
  automaton: Automaton,
  firebird: Firebird,
  elderDragon: Dragon,
  forgeTitan: ForgeTitan,
};

/** Only a boss fills the whole frame. */
const LESSER_SCALE = 0.9;

interface MonsterArtProps {
  species: Species;
  rank: Rank;
  phase?: number;
}

export function MonsterArt({ species, rank, phase = 0 }: MonsterArtProps): VNode {
  const Figure = MONSTER_FIGURES[species];
  const behind = (
    <>
      {rank === 'boss' && <BossHalo />}
      <Shadow radius={rank === 'boss' ? 40 : 29} />
    </>
  );
  return (
    <Drawing behind={behind} rim={rank === 'elite' ? GOLD : undefined}>
      <g
        transform={`translate(48 90) scale(${rank === 'boss' ? 1 : LESSER_SCALE}) translate(-48 -90)`}
      >
        <Figure phase={phase} />
      </g>
      {rank === 'elite' && <EliteBadge />}
    </Drawing>
  );
}

function BossHalo(): VNode {
  return (
    <g stroke={LILAC}>
      <circle cx="48" cy="47" r="41" fill={LILAC} fill-opacity="0.24" stroke-opacity="0.5" />
      <circle cx="48" cy="47" r="45" stroke-width="2" stroke-dasharray="0 5.89" />
    </g>
  );
}

function EliteBadge(): VNode {
  return <Part d={star(85, 12, { points: 5, outer: 8.5, inner: 4.4 })} fill={GOLD} depth={1.5} />;
}
