import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RunEvent } from '../../src/games/rogue/events';
import type { Run } from '../../src/games/rogue/classic/run';
import { t } from '../common/l10n';
import { lineFor } from './logLines';
import { speciesName } from './names';

export function Log({ run: { log: events, linesDropped, boss } }: { run: Run }): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current!;
    const showNewest = new ResizeObserver(() => (element.scrollTop = element.scrollHeight));
    showNewest.observe(element);
    return () => showNewest.disconnect();
  }, [events]);

  return (
    <div class="log lines" role="log" aria-label={t('Battle log')} tabIndex={0} ref={log}>
      {events.length === 0 && (
        <p class="muted">
          {t('Ten stages down waits the {0}. You have one life.', speciesName(boss))}
        </p>
      )}
      {/* With lasting keys, a screen reader hears only the new lines. */}
      {events.map((event, index) => (
        <LogLine key={linesDropped + index} event={event} />
      ))}
    </div>
  );
}

function LogLine({ event }: { event: RunEvent }): VNode {
  const { tone, text } = lineFor(event);
  return (
    <p class={tone}>
      {event.kind === 'turn' && <span class="turn">{t('Turn {0}', event.turn)} </span>}
      <span>{text}</span>
    </p>
  );
}
