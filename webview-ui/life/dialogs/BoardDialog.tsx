import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LONGEST_GRID_SIDE } from '../../../src/games/life/limits';
import { formatGrid, type Grid, isBounded, plainGrid } from '../../../src/games/life/rules/grid';
import type { RuleOutline } from '../../../src/games/life/rules/rule';
import type { BoardSize } from '../../../src/protocol/life/places';
import { FormDialog } from '../../common/Dialog';
import { causeOf, formatNumber } from '../../common/format';
import { t } from '../../common/l10n';
import { host } from '../channel';
import { closeDialog } from '../state';

/** `other` is a grid that only a rule's suffix can describe. */
type Edges = 'plane' | 'torus' | 'unbounded' | 'other';

interface Fields {
  edges: string;
  rows: string;
  columns: string;
  rule: string;
}

interface Props {
  rule: RuleOutline;
  /** Offered when the world has no size of its own. */
  room: BoardSize;
}

export function BoardDialog({ rule: current, room }: Props): VNode {
  const [problem, setProblem] = useState<string>();
  const [fields, setFields] = useState<Fields>({
    edges: edgesOf(current.grid),
    rows: String(current.grid.height || room.rows),
    columns: String(current.grid.width || room.columns),
    rule: current.name,
  });

  useLayoutEffect(
    () =>
      host.listen((message) => {
        if (message.type === 'ruleChanged') {
          return message.problem === undefined ? closeDialog() : setProblem(message.problem);
        }
      }),
    [],
  );

  const bound = (name: keyof Fields): { value: string; onInput: (event: Event) => void } => ({
    value: fields[name],
    onInput: ({ target }) => {
      setFields((before) => ({ ...before, [name]: (target as HTMLInputElement).value }));
      setProblem(undefined);
    },
  });
  const apply = (): void => {
    try {
      host.post({ type: 'rule', rule: ruleFrom(fields, current.grid) });
    } catch (error) {
      setProblem(causeOf(error));
    }
  };
  const hasSize = fields.edges === 'plane' || fields.edges === 'torus';

  return (
    <FormDialog
      title={t('Board and Rule')}
      submitLabel={t('Apply')}
      onSubmit={apply}
      onClose={closeDialog}
    >
      <div class="fields">
        <label class="field">
          {t('Rows')}
          <input inputMode="numeric" autofocus disabled={!hasSize} {...bound('rows')} />
        </label>
        <label class="field">
          {t('Columns')}
          <input inputMode="numeric" disabled={!hasSize} {...bound('columns')} />
        </label>
      </div>
      <label class="field">
        {t('Edges')}
        <select {...bound('edges')}>
          <option value="plane">{t('Hard edges')}</option>
          <option value="torus">{t('Wrapping edges')}</option>
          <option value="unbounded">{t('Unbounded plane')}</option>
          {edgesOf(current.grid) === 'other' && (
            <option value="other">{formatGrid(current.grid)}</option>
          )}
        </select>
      </label>
      <label class="field">
        {t('Rule')}
        <input spellcheck={false} autofocus={!hasSize} {...bound('rule')} />
      </label>
      <p class={problem ? 'problem' : 'muted'} role={problem ? 'alert' : undefined}>
        {problem ??
          t('The cells that fit are kept. Try the rules HighLife, B2/S34H, Bosco or WireWorld.')}
      </p>
    </FormDialog>
  );
}

function edgesOf(grid: Grid): Edges {
  if (!isBounded(grid)) {
    return 'unbounded';
  }
  const isPlain = grid.width > 0 && grid.height > 0 && grid.shiftX === 0 && grid.shiftY === 0;
  return isPlain && (grid.topology === 'plane' || grid.topology === 'torus')
    ? grid.topology
    : 'other';
}

/** A grid that is typed after the rule's colon wins over the other fields. */
function ruleFrom({ edges, rows, columns, rule }: Fields, currentGrid: Grid): string {
  if (rule.includes(':') || edges === 'unbounded') {
    return rule;
  }
  const isSized = edges === 'plane' || edges === 'torus';
  return (
    rule + formatGrid(isSized ? plainGrid(edges, parseSide(columns), parseSide(rows)) : currentGrid)
  );
}

function parseSide(text: string): number {
  const side = /^(\d+|\d{1,3}(,\d{3})+)$/.test(text.trim()) ? Number(text.replaceAll(',', '')) : 0;
  if (side < 1 || side > LONGEST_GRID_SIDE) {
    const longest = formatNumber(LONGEST_GRID_SIDE);
    throw new Error(
      t('Rows and columns are whole numbers from 1 to {0}, not "{1}".', longest, text),
    );
  }
  return side;
}
