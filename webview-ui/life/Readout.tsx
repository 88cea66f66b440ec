import { t } from '@vscode/l10n';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isBounded, UNBOUNDED } from '../../src/games/life/rules/grid';
import { CONWAY, formatRule, parseRule } from '../../src/games/life/rules/rule';
import { formatCount } from '../../src/protocol/life/numbers';
import type { Status } from '../../src/protocol/life/panel';
import { Button } from '../common/Button';
import { Figure } from '../common/Figure';
import { formatNumber } from '../common/format';
import { asking } from './hostLine';

interface Props {
  status: Status | undefined;
  onEditBoard: () => void;
}

export function Readout({ status, onEditBoard }: Props): VNode {
  const { generation = '0', population = '0', rule = 'Life' } = status ?? {};
  const board = useMemo(() => describeBoard(rule), [rule]);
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
      <Button label={t('Board and Rule')} icon="settings" shortcut="B" onPress={onEditBoard}>
        {status && board}
      </Button>
    </div>
  );
}

/** What floats over the foot of the board: a jump's progress, why nothing moves, or a name. */
export function Caption({ status }: { status: Status }): VNode | null {
  const { jump, generation, population, isRunning, isStill, name } = status;
  // A single step is a jump too, but too short to announce.
  if (jump && BigInt(jump.target) - BigInt(generation) > 8n) {
    return (
      <div class="caption jump">
        <span>{t('Going to {0}', shortened(jump.target))}</span>
        <progress value={jump.progress} aria-label={t('Progress')} />
        <Button look="secondary" label={t('Cancel')} onPress={asking('startOrStop')} />
      </div>
    );
  }
  let text = generation === '0' ? name : undefined;
  if (population === '0') {
    text = t('Draw some cells, paste a pattern, or try Random Fill.');
  } else if (isRunning && isStill) {
    text = t('Nothing changes any more. Draw to stir it.');
  }
  return text ? <div class="caption">{text}</div> : null;
}

function shortened(count: string): string {
  return formatCount(BigInt(count), document.documentElement.lang);
}

function describeBoard(ruleText: string): string {
  const rule = parseRule(ruleText);
  const { grid } = rule;
  const name = formatRule({ ...rule, grid: UNBOUNDED });
  const size = `${grid.height || '∞'}×${grid.width || '∞'}`;
  const shape = {
    plane: size,
    torus: t('{0} wrapping', size),
    klein: t('{0} Klein bottle', size),
    cross: t('{0} cross-surface', size),
    sphere: t('{0} sphere', size),
  }[grid.topology];
  const board = isBounded(grid) ? shape : t('Unbounded');
  return name === formatRule(CONWAY) ? board : `${board} · ${name}`;
}
