// History and Super. The odd states are alive, and follow a rule of two states. The rest is marks.
import { message, Refusal } from '../../../messages';
import { bitsOf, MIDDLE, MOORE } from '../neighbourhoods';
import type { ByLogic, Rule, Transition } from '../rule';

const HISTORY_STATES = 7;
const SUPER_STATES = 26;

const BOUNDARY = 6;
/** Live states from here on leave no trail, and the dead ones among them are labels. */
const FIRST_TRACELESS = 13;
/** Up to there: what a live state leaves when it dies. */
const TRAILS = new Map([
  [1, 2],
  [3, 4],
  [5, 4],
  [7, 8],
  [9, 10],
  [11, 12],
]);
/** The dead states that stay marked when they are born. */
const MARKED_BIRTHS = new Map([
  [4, 3],
  [BOUNDARY, BOUNDARY],
  [8, 7],
]);

// Sets of states, with a bit for each.
const LIVE = 0x2aaaaaa;
const LIVE_TRACELESS = LIVE & -(1 << FIRST_TRACELESS);
const LIVE_COLOURED = bitsOf([9, 11]);

/** The labels that change: what each becomes, and the states beside it that make it do so. */
const LABELS = new Map([
  [16, { next: 14, beside: LIVE | bitsOf([14]) }],
  [18, { next: 22, beside: bitsOf([22]) }],
  [20, { next: 18, beside: bitsOf([18]) }],
  [22, { next: 20, beside: bitsOf([20]) }],
  [24, { next: 18, beside: LIVE | bitsOf([14, 18]) }],
]);
const VANISHING_LABEL = 14;

/** `parseUnmarked` reads what comes before History or Super. */
export function parseMarking(
  text: string,
  parseUnmarked: (text: string) => Rule | undefined,
): Rule | undefined {
  const [, start, ending] = /^(.+)(history|super)$/i.exec(text) ?? [];
  const unmarked = start === undefined ? undefined : parseUnmarked(start);
  if (!unmarked) {
    return undefined;
  }
  const { method, states, background } = unmarked;
  if (method.kind !== 'logic' || states > 2 || background !== 'dead') {
    throw new Refusal(
      message(
        'History and Super need a rule of two states and range 1, without B0, which {0} is not.',
        unmarked.name,
      ),
    );
  }
  const isHistory = ending!.toLowerCase() === 'history';
  const { neighbourhood } = method;
  return {
    ...unmarked,
    name: unmarked.name.replace(/^B3\/S23$/, 'Life') + (isHistory ? 'History' : 'Super'),
    family: isHistory ? 'history' : 'super',
    states: isHistory ? HISTORY_STATES : SUPER_STATES,
    // History is Super's first seven states. The kernels have it as logic for eight neighbours.
    method:
      isHistory && neighbourhood === MOORE
        ? method
        : { kind: 'lookup', next: markingTransition(method), neighbourhood },
    unmarked,
  };
}

function markingTransition({ table, neighbourhood }: ByLogic): Transition {
  return (cells) => {
    const state = cells[MIDDLE]!;
    const beside = neighbourhood.ring.reduce((states, place) => states | (1 << cells[place]!), 0);
    const lives = table[cells.reduce((bits, cell, place) => bits | ((cell & 1) << place), 0)];
    const touchesBoundary = (beside & (1 << BOUNDARY)) !== 0;

    if (touchesBoundary && (state === 7 || state === 8 || state >= FIRST_TRACELESS)) {
      return 0;
    }
    if (state % 2 === 1) {
      return lives && !touchesBoundary ? state : (TRAILS.get(state) ?? 0);
    }
    if (lives) {
      return MARKED_BIRTHS.get(state) ?? inheritedState(beside & LIVE);
    }
    const label = LABELS.get(state);
    if (label && label.beside & beside) {
      return label.next;
    }
    return state === VANISHING_LABEL ? 0 : state;
  };
}

/** A newborn cell takes its parents' colour if they agree. Some marked parents have no say. */
function inheritedState(parents: number): number {
  const isOneOf = (states: number, wanted: number): boolean =>
    (states & wanted) !== 0 && (states & (states - 1)) === 0;
  const withoutThree = parents & ~bitsOf([3]);
  const withoutSeven = parents & ~bitsOf([7]);
  if (isOneOf(withoutThree, LIVE_TRACELESS)) {
    return Math.log2(withoutThree);
  }
  if (isOneOf(withoutSeven, LIVE_COLOURED)) {
    return Math.log2(withoutSeven);
  }
  return parents !== 0 && (withoutSeven & ~LIVE_TRACELESS) === 0 ? FIRST_TRACELESS : 1;
}
