import type { Clock } from '../base/clock';
import type { Wait } from './wait';
import type { Waits } from './waits';

const LONGEST_WAIT_SECONDS = 3600;
const RECHECK_MS = 1000;

interface Opener {
  /** `name` is what follows `recess.` in the setting's. */
  setting(name: string): unknown;
  mayBeTyping(wait: Wait): boolean;
  open(): void;
}

/** Opens a game, once for each wait, when that has gone on for as long as a setting says. */
export function openWhenLong(clock: Clock, waits: Waits, wait: Wait, opener: Opener): void {
  const after = (setting: string, job: () => void): void => {
    const seconds = Math.min(Number(opener.setting(setting)), LONGEST_WAIT_SECONDS);
    if (seconds > 0) {
      clock.after(wait.startedAt + 1000 * seconds - clock.now(), job);
    }
  };
  const isWorking = (): boolean => waits.listed.includes(wait) && !wait.needsYou;
  const openOnceTypingRests = (): void => {
    if (isWorking() && !opener.mayBeTyping(wait)) {
      opener.open();
    } else if (waits.listed.includes(wait)) {
      clock.after(RECHECK_MS, openOnceTypingRests);
    }
  };
  after('openAfterWaitSeconds', openOnceTypingRests);
  if (wait.isBuildOrTest) {
    after('openAfterTaskSeconds', () => isWorking() && opener.open());
  }
}
