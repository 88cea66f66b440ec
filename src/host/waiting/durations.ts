// How long each wait usually takes in this workspace.
import { str as crc32 } from 'crc-32';
import * as v from 'valibot';
import type { KeyValues } from '../saves/store/storage';
import type { Wait } from './wait';
import type { Notice } from './waits';

const KEY = 'durations';
/** Enough to tell a workspace's commands apart, and too few to confirm a guess at a secret in one. */
const DIGEST_BITS = 20;
const MOST_REMEMBERED = 200;
const RUNS_REMEMBERED = 5;
/** A shorter first run is not worth a place. */
const SHORTEST_REMEMBERED_MS = 3000;
/** What the user stops after this long, and has never ended by itself, is taken for a server. */
const SHORTEST_ENDLESS_MS = 120_000;

const Remembered = v.object({
  digest: v.number(),
  /** The newest first. None for a server. */
  seconds: v.array(v.number()),
  /** A failure may come at any point, so failed runs count only until one has passed. */
  hasPassed: v.boolean(),
});
type Remembered = v.InferOutput<typeof Remembered>;

export class Durations {
  /** The one that was used last comes first. */
  private remembered: Remembered[];

  constructor(private readonly memory: KeyValues) {
    this.remembered = v.parse(v.fallback(v.array(Remembered), []), memory.get(KEY));
  }

  /** Tells the wait what is known of it. */
  inform(wait: Wait): void {
    const seconds = this.find(wait)?.seconds.toSorted((one, other) => one - other);
    if (seconds) {
      wait.expect(seconds.length > 0 ? 1000 * seconds[seconds.length >> 1]! : 'endless');
    }
  }

  learn({ wait, outcome, byHand, durationMs }: Notice): void {
    const known = this.find(wait);
    const hasPassed = outcome === 'passed' || outcome === 'noError';
    if (wait.identity === undefined || outcome === 'needsYou') {
      return;
    }
    if (byHand === 'surely' || byHand === 'likely') {
      if (!known && durationMs >= SHORTEST_ENDLESS_MS) {
        this.remember({ digest: digestOf(wait.identity), seconds: [], hasPassed: false });
      }
    } else if (known ? hasPassed || isOfFailures(known) : durationMs >= SHORTEST_REMEMBERED_MS) {
      const earlier = known?.hasPassed === hasPassed ? known.seconds : [];
      const seconds = [Math.round(durationMs / 1000), ...earlier].slice(0, RUNS_REMEMBERED);
      this.remember({ digest: digestOf(wait.identity), seconds, hasPassed });
    }
  }

  private find({ identity }: Wait): Remembered | undefined {
    const digest = identity === undefined ? undefined : digestOf(identity);
    return this.remembered.find((each) => each.digest === digest);
  }

  private remember(entry: Remembered): void {
    const others = this.remembered.filter(({ digest }) => digest !== entry.digest);
    this.remembered = [entry, ...others].slice(0, MOST_REMEMBERED);
    // If it is lost, it is learnt again.
    this.memory.update(KEY, this.remembered).then(undefined, () => undefined);
  }
}

function isOfFailures({ hasPassed, seconds }: Remembered): boolean {
  return !hasPassed && seconds.length > 0;
}

function digestOf(identity: string): number {
  return crc32(identity) >>> (32 - DIGEST_BITS);
}
