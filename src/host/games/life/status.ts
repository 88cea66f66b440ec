import { type Status, type Theme, THEMES } from '../../../protocol/life/panel';
import type { WorldSummary } from '../../../protocol/life/worker';
import type { SessionContext } from '../../app/game';
import type { Jump } from './runner';
import type { LifeSession } from './session';

export function statusOf(
  context: SessionContext,
  session: LifeSession,
  { rule, name, author, generation, population }: WorldSummary,
): Status {
  const { isRunning, isStill, speed, jump } = session.world.runner;
  const { history } = session.world;
  const { document } = session.store;
  const scrolling = context.setting('life.scrolling');
  const reason =
    document?.readOnlyReason ??
    context.t(
      'The file still holds the start. To edit it, rewind, or write this generation to it.',
    );
  return {
    rule,
    name,
    author,
    generation: String(generation),
    population: String(population),
    isRunning,
    isStill,
    speed,
    jump: jump && describeJump(jump, generation),
    scrolling: scrolling === 'zoom' || scrolling === 'pan' ? scrolling : 'auto',
    theme: themeOf(context),
    isDocument: document !== undefined,
    lock: session.lock && { cause: session.lock, reason },
    canGoBack: session.canGoBack,
    canUndo: document !== undefined || history.canUndo(generation),
    canRedo: document !== undefined || history.canRedo(generation),
  };
}

export function themeOf(context: SessionContext): Theme {
  return THEMES.find((theme) => theme === context.setting('life.theme')) ?? THEMES[0];
}

function describeJump({ start, target }: Jump, generation: bigint): Status['jump'] {
  const thousandths = target > start ? (1000n * (generation - start)) / (target - start) : 1000n;
  return { target: String(target), progress: Math.min(1, Math.max(0, Number(thousandths) / 1000)) };
}
