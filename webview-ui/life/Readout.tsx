import type { VNode } from 'preact';
import { isBounded } from '../../src/games/life/rules/grid';
import type { RuleOutline } from '../../src/games/life/rules/rule';
import { Button } from '../common/Button';
import { Figure } from '../common/Figure';
import { formatNumber } from '../common/format';
import { keyOf } from '../common/keys';
import { t } from '../common/l10n';
import { useThrottled } from './useStatus';
import { status as latestStatus } from './state';
import { shortened } from './wording';

/** Nobody reads digits faster, and laying them out costs as much as drawing the cells. */
const REDRAW_MS = 100;

export function Readout({ onEditBoard }: { onEditBoard: () => void }): VNode {
  const status = useThrottled(latestStatus, REDRAW_MS);
  const { generation = '0', population = '0' } = status ?? {};
  return (
    <div class="readout">
      <dl>
        <Figure label={t('Generation')} exact={formatNumber(BigInt(generation))}>
          {shortened(generation)}
        </Figure>
        <Figure label={t('Population')} exact={formatNumber(BigInt(population))}>
          {shortened(population)}
        </Figure>
      </dl>
      <Button
        label={t('Board and Rule')}
        icon="settings"
        shortcut={keyOf('editBoard')}
        onPress={onEditBoard}
      >
        {status && describeBoard(status.rule)}
      </Button>
    </div>
  );
}

function describeBoard({ name, grid }: RuleOutline): string {
  const size = `${grid.height || '∞'}×${grid.width || '∞'}`;
  const shape = {
    plane: size,
    torus: t('{0} wrapping', size),
    klein: t('{0} Klein bottle', size),
    cross: t('{0} cross-surface', size),
    sphere: t('{0} sphere', size),
  }[grid.topology];
  const board = isBounded(grid) ? shape : t('Unbounded');
  return name === 'B3/S23' ? board : `${board} · ${name}`;
}
