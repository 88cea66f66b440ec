import { type Message, message } from '../../../messages';

interface Difficulty {
  /** What this level adds to those before it. */
  text: Message;
  /** Factors on every monster, on prices, and on the hit points of elites and bosses. */
  hitPoints: number;
  damage: number;
  prices: number;
  greatHitPoints: number;
  /** The hit points of a rest. */
  rest: number;
}

const FIRST: Difficulty = {
  text: message('The plain game.'),
  hitPoints: 1,
  damage: 1,
  prices: 1,
  greatHitPoints: 1,
  rest: 30,
};

const STEPS: (Partial<Difficulty> & Pick<Difficulty, 'text'>)[] = [
  { text: message('Monsters have {0}% more hit points.', 12), hitPoints: 1.12 },
  { text: message('Monsters do {0}% more damage.', 15), damage: 1.15 },
  {
    text: message('A rest heals {0}, and shops charge {1}% more.', 24, 15),
    rest: 24,
    prices: 1.15,
  },
  { text: message('Elites and bosses have {0}% more hit points again.', 25), greatHitPoints: 1.25 },
];

/** Levels count from 1, and there are as many as in Classic. */
export function descentDifficultyOf(level: number): Difficulty {
  return Object.assign({ ...FIRST }, ...STEPS.slice(0, level - 1)) as Difficulty;
}
