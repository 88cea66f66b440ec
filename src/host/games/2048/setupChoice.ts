import {
  checkSetup,
  DEFAULT_SETUP,
  DEFAULT_SIZE,
  LARGEST_SIZE,
  largestTarget,
  type Setup,
  type SetupProblem,
  SMALLEST_SIZE,
  SMALLEST_TARGET,
} from '../../../games/2048/setup';
import type { Locale, SessionContext } from '../../app/game';
import type { Match } from './match';

/** Chooses a new game's size and target, from the settings, the last game or an argument. */
export class SetupChoice {
  constructor(private readonly context: SessionContext) {}

  /** A save holds it, to tell whether the settings have changed since its game began. */
  get fingerprint(): string {
    return JSON.stringify(this.settings);
  }

  /** The last game's setup, unless it was a daily one or the settings have changed since it began. */
  after(last: Match | undefined): { setup: Setup; problem?: Error } {
    if (last?.facts.settings === this.fingerprint && last.facts.origin.kind !== 'daily') {
      return { setup: last.game };
    }
    const { context, settings } = this;
    const setup = checkSetup(settings.size, settings.target);
    if (!('problem' in setup)) {
      return { setup };
    }
    const cause = explain(context, setup);
    const text = context.t('Check the setting recess.2048.{0}. {1}', setup.problem, cause);
    return { setup: last?.game ?? DEFAULT_SETUP, problem: new Error(text) };
  }

  /** Reads `{ size, target }` from a command or a page. The settings fill in what it leaves out. */
  fromArgument(argument: unknown): Setup {
    const { context, settings } = this;
    const isRecord = typeof argument === 'object' && argument !== null && !Array.isArray(argument);
    if (!isRecord || Object.keys(argument).some((key) => key !== 'size' && key !== 'target')) {
      const example = '{ "size": 4, "target": 2048 }';
      throw new Error(context.t('Play 2048 takes an argument like {0}.', example));
    }
    const { size = settings.size, target }: { size?: unknown; target?: unknown } = argument;
    const withSetTarget = checkSetup(size, target ?? settings.target);
    // A target from the settings that does not suit the asked size gives way to that size's default.
    const setup = 'problem' in withSetTarget ? checkSetup(size, target) : withSetTarget;
    if ('problem' in setup) {
      throw new Error(explain(context, setup));
    }
    return setup;
  }

  private get settings(): { size: unknown; target: unknown } {
    return {
      size: this.context.setting('2048.size') ?? DEFAULT_SIZE,
      target: this.context.setting('2048.target') ?? undefined,
    };
  }
}

function explain({ t }: Locale, problem: SetupProblem): string {
  const given = JSON.stringify(problem.given) ?? '';
  if (problem.problem === 'size') {
    return t(
      'The board size must be a whole number from {0} to {1}, not {2}.',
      SMALLEST_SIZE,
      LARGEST_SIZE,
      given,
    );
  }
  return t(
    'On a {0}×{0} board the target must be a power of two from {1} to {2}, not {3}.',
    problem.size,
    SMALLEST_TARGET,
    BigInt(largestTarget(problem.size)).toString(),
    given,
  );
}
