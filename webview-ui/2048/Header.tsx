import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../src/protocol/2048/panel';
import { Figure } from '../common/Figure';
import { formatDuration } from '../../src/protocol/duration';
import { formatNumber } from '../common/format';
import { t } from '../common/l10n';
import { tileLabel } from './tileLook';

export function Header({ view }: { view: View }): VNode {
  const tiles = view.board.filter((value) => value > 0).length;
  return (
    <dl class="scores">
      <Figure label={t('Score')}>
        {formatNumber(view.score)}
        {view.gained > 0 && <span class="gain" data-gain={view.gained} aria-hidden="true" />}
      </Figure>
      <Figure label={view.isAssisted ? t('Best, helped') : t('Best')}>
        {formatNumber(view.best)}
      </Figure>
      <Figure label={t('Target')}>{tileLabel(view.target)}</Figure>
      <Figure label={t('Tiles')}>{tiles}</Figure>
      <Figure label={t('Time')}>
        <Clock clock={view.clock} />
      </Figure>
    </dl>
  );
}

/** Runs on from the host's last word. It has a timer only while it runs. */
function Clock({ clock }: { clock: View['clock'] }): VNode {
  const [shownMs, setShownMs] = useState(clock.elapsedMs);

  useLayoutEffect(() => {
    const toldAt = performance.now();
    let timer: number | undefined;
    const tick = (): void => {
      const since = Math.min(performance.now() - toldAt, clock.runsForMs);
      const elapsed = clock.elapsedMs + since;
      setShownMs(elapsed);
      if (since < clock.runsForMs) {
        timer = window.setTimeout(tick, 1000 - (elapsed % 1000));
      }
    };
    tick();
    return () => clearTimeout(timer);
  }, [clock]);

  return <>{formatDuration(shownMs)}</>;
}
