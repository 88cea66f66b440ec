import { type Message, message } from '../../messages';

interface Difficulty {
  /** What this level adds to those before it. */
  text: Message;
  /** Factors on every monster. */
  hitPoints: number;
  damage: number;
  escapes: number;
  /** Hit points gained between stages. */
  healing: number;
}

const FIRST: Difficulty = {
  text: message('The plain game.'),
  hitPoints: 1,
  damage: 1,
  escapes: 2,
  healing: 50,
};

const STEPS: (Partial<Difficulty> & Pick<Difficulty, 'text'>)[] = [
  { text: message('Monsters have {0}% more hit points.', 12), hitPoints: 1.12 },
  { text: message('Monsters do {0}% more damage.', 15), damage: 1.15 },
  { text: message('You gain {0} hit points between stages.', 40), healing: 40 },
  {
    text: message('You have one escape, and monsters are tougher still.'),
    escapes: 1,
    hitPoints: 1.17,
  },
];

export const TOP_LEVEL = STEPS.length + 1;
export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

/** Levels count from 1. */
export function difficultyOf(level: number): Difficulty {
  return STEPS.slice(0, level - 1).reduce<Difficulty>(
    (earlier, step) => ({ ...earlier, ...step }),
    FIRST,
  );
}
