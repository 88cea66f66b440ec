import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ClassicLine } from '../../src/games/rogue/classic/log';
import type { DescentLine } from '../../src/games/rogue/descent/state';
import type { AnyRun, Mode } from '../../src/games/rogue/ruleSets';
import { t } from '../common/l10n';
import { classicLine } from './classic/logLines';
import { descentLine } from './descent/logLines';
import { speciesName } from './names';

export function Log({ run }: { run: AnyRun }): VNode {
  const { log: events, linesDropped } = run;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = log.current!;
    const showNewest = new ResizeObserver(() => (element.scrollTop = element.scrollHeight));
    showNewest.observe(element);
    return () => showNewest.disconnect();
  }, [events]);

  return (
    <div class="log lines" role="log" aria-label={t('Battle log')} tabIndex={0} ref={log}>
      {run.mode === 'classic' && events.length === 0 && (
        <p class="muted">
          {t('Ten stages down waits the {0}. You have one life.', speciesName(run.boss))}
        </p>
      )}
      {/* With lasting keys, a screen reader hears only the new lines. */}
      {events.map((event, index) => (
        <LogLine key={linesDropped + index} event={event} mode={run.mode} />
      ))}
    </div>
  );
}

function LogLine({ event, mode }: { event: ClassicLine | DescentLine; mode: Mode }): VNode {
  const { tone, text } =
    mode === 'descent' ? descentLine(event as DescentLine) : classicLine(event as ClassicLine);
  return (
    <p class={tone}>
      {'turn' in event && <span class="turn">{t('Turn {0}', event.turn)} </span>}
      <span>{text}</span>
    </p>
  );
}
