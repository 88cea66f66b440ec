import { wallTimeOf } from '../../protocol/common';
import type { KeyValues } from '../saves/store/storage';
import type { Clock } from './clock';

const SHIFT_KEY = 'clockShift';
const MINUTE_MS = 60_000;

/** The player's own clock. The extension host may run on a server in another time zone. */
export class PlayerClock {
  private shiftMs: number | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly state: KeyValues,
  ) {}

  /** A page runs on the player's machine. `wallTime` is what a clock there shows, as if it were UTC. */
  notePage(wallTime: number): void {
    const minutes = Math.round((wallTime - wallTimeOf(new Date(this.clock.now()))) / MINUTE_MS);
    const known = this.shift;
    this.shiftMs = minutes * MINUTE_MS;
    if (this.shiftMs !== known) {
      // If it is lost, the next page says it again.
      this.state.update(SHIFT_KEY, this.shiftMs).then(undefined, () => undefined);
    }
  }

  /** A date whose local fields read as the player's clock did at that time. */
  at(time: number): Date {
    return new Date(time + this.shift);
  }

  /** As 2026-12-25. It is the seed of the daily games. */
  today(): string {
    return new Date(wallTimeOf(this.at(this.clock.now()))).toISOString().slice(0, 10);
  }

  private get shift(): number {
    return this.shiftMs ?? (Number(this.state.get(SHIFT_KEY)) || 0);
  }
}
