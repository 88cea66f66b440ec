// What the status bar says of the waits.
import type { Translate } from '../../games/messages';
import { timeLeft } from '../../protocol/duration';
import type { Wait } from './wait';

const OFFERED_AFTER_MS = 5000;
/** A wait that is known to be long is offered sooner, and one that is known to be short not at all. */
const LONG_OFFERED_AFTER_MS = 2000;
const SHORTEST_LONG_MS = 15_000;
const LONGEST_LABEL = 32;

export interface Offer {
  wait: Wait;
  text: string;
}

/** `listed` is in the order of `Waits.listed`. */
export function offerFor(
  listed: readonly Wait[],
  now: number,
  isGameInView: boolean,
  t: Translate,
): Offer | undefined {
  // Whoever is at a breakpoint knows it.
  const asking = listed.find(({ needsYou, kind }) => needsYou && kind !== 'debug');
  if (asking) {
    return { wait: asking, text: t('{0} needs you', shortLabelOf(asking)) };
  }
  const wait = listed.find((each) => !each.needsYou && now - each.startedAt >= offeredAfter(each));
  if (!wait || isGameInView) {
    return undefined;
  }
  const [label, left] = [shortLabelOf(wait), timeLeft(now - wait.startedAt, wait.usualMs)];
  if (left) {
    return { wait, text: t('{0}, about {1} left: play?', label, left) };
  }
  const isAgent = wait.kind === 'agent';
  return { wait, text: isAgent ? t('{0} is working: play?', label) : t('{0}: play?', label) };
}

function offeredAfter({ usualMs }: Wait): number {
  if (usualMs === undefined) {
    return OFFERED_AFTER_MS;
  }
  return usualMs >= SHORTEST_LONG_MS ? LONG_OFFERED_AFTER_MS : usualMs + OFFERED_AFTER_MS;
}

function shortLabelOf({ label }: Wait): string {
  const letters = [...label];
  return letters.length > LONGEST_LABEL
    ? `${letters.slice(0, LONGEST_LABEL - 1).join('')}…`
    : label;
}
