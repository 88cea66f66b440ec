import type { ProcessorTimes } from '../../platform/processor';
import type { Clock } from '../base/clock';
import type { Waits } from './waits';

/** Drawing costs about as much again as computing, and together they must stay under half a core. */
const SMALLEST_SHARE = 0.15;
const SLOWING_MS = 500;
const SPEEDING_UP_MS = 2000;
const SAMPLE_MS = 1000;
/**
 * What other processes must use for the machine to count as busy: so many cores, and such a share of
 * them all. It takes more to begin than to go on, since a game at full speed keeps the window busy too.
 */
const TO_BEGIN = { cores: 1.4, share: 0.5 };
const TO_GO_ON = { cores: 0.9, share: 0.4 };

/** Decides how much of the processor a game that moves by itself leaves to the user's work. */
export class Courtesy {
  private lastShare = { value: 1, at: -Infinity };
  private sample: (ProcessorTimes & { at: number }) | undefined;
  private isMachineBusy = false;

  /** `readProcessor` gives nothing where the machine cannot be seen. */
  constructor(
    private readonly clock: Clock,
    private readonly waits: Waits,
    private readonly readProcessor: () => ProcessorTimes | undefined,
  ) {}

  get isMakingRoom(): boolean {
    return this.shareOfACore < 1;
  }

  /** It glides from one value to the next, so that a game never lurches. */
  get shareOfACore(): number {
    const { value, at } = this.lastShare;
    const now = this.clock.elapsed();
    const change = (now - at) / (this.isRoomWanted() ? -SLOWING_MS : SPEEDING_UP_MS);
    this.lastShare = { value: Math.min(1, Math.max(SMALLEST_SHARE, value + change)), at: now };
    return this.lastShare.value;
  }

  /** A compiler or a linker may work for minutes in silence. */
  private isRoomWanted(): boolean {
    const { all } = this.waits;
    if (!all.some(({ mayCompute }) => mayCompute)) {
      [this.sample, this.isMachineBusy] = [undefined, false];
      return false;
    }
    this.takeSampleIfDue();
    return this.isMachineBusy || all.some(({ isBuilding }) => isBuilding);
  }

  private takeSampleIfDue(): void {
    const [before, at] = [this.sample, this.clock.elapsed()];
    const times = before && at - before.at < SAMPLE_MS ? undefined : this.readProcessor();
    if (times && before) {
      const usedCores = (times.othersMs - before.othersMs) / (at - before.at);
      const limit = this.lastShare.value < 1 ? TO_GO_ON : TO_BEGIN;
      this.isMachineBusy = usedCores >= Math.max(limit.cores, limit.share * times.cores);
    }
    this.sample = times ? { ...times, at } : before;
  }
}
