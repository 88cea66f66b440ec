import { workspace } from 'vscode';
import {
  checkSetup,
  DEFAULT_SIZE,
  LARGEST_SIZE,
  largestTarget,
  type Setup,
  type SetupProblem,
  SMALLEST_SIZE,
  SMALLEST_TARGET,
} from '../../../games/2048/setup';
import { t } from '../../ui/l10n';

function settings(): { size: unknown; target: unknown } {
  const section = workspace.getConfiguration('recess.2048');
  return { size: section.get('size') ?? DEFAULT_SIZE, target: section.get('target') ?? undefined };
}

export function settingsFingerprint(): string {
  return JSON.stringify(settings());
}

export function setupFromSettings(): Setup | Error {
  const { size, target } = settings();
  const setup = checkSetup(size, target);
  return 'problem' in setup
    ? new Error(t('Check the setting recess.2048.{0}. {1}', setup.problem, explain(setup)))
    : setup;
}

/** Reads `{ size, target }` from a command or a panel. The settings fill in what it leaves out. */
export function setupFromArgument(argument: unknown): Setup {
  const isRecord = typeof argument === 'object' && argument !== null && !Array.isArray(argument);
  if (!isRecord || Object.keys(argument).some((key) => key !== 'size' && key !== 'target')) {
    const example = '{ "size": 4, "target": 2048 }';
    throw new Error(t('Play 2048 takes an argument like {0}.', example));
  }
  const configured = settings();
  const { size = configured.size, target }: { size?: unknown; target?: unknown } = argument;
  const withConfiguredTarget = checkSetup(size, target ?? configured.target);
  // A configured target that does not suit the asked size gives way to that size's default.
  const setup = 'problem' in withConfiguredTarget ? checkSetup(size, target) : withConfiguredTarget;
  if ('problem' in setup) {
    throw new Error(explain(setup));
  }
  return setup;
}

function explain(problem: SetupProblem): string {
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
