import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { rowsOf } from '../../src/games/2048/slide';
import type { View } from '../../src/protocol/2048/panel';
import { t } from '../common/l10n';
import { measuresOf, ofSide, overCell } from './geometry';
import { host } from './channel';
import { watchSwipes } from './swipeInput';
import { Tiles } from './Tiles';

export function Board({ view, children }: { view: View; children: ComponentChildren }): VNode {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => watchSwipes(board.current!, (direction) => host.post({ type: 'move', direction })),
    [],
  );
  const tiles = useMemo(() => <Tiles view={view} />, [view.position]);

  return (
    <div
      class="board"
      data-board
      tabIndex={0}
      role="application"
      aria-label="2048"
      aria-description={t('Arrows slide. Shift and an arrow reads a cell, and Z the board.')}
      ref={board}
    >
      <Grid view={view} />
      {tiles}
      {children}
    </div>
  );
}

export function Cursor({ cell, size }: { cell: number; size: number }): VNode {
  return <div class="cursor" style={overCell(cell, size)} />;
}

/** The empty squares, which also hold the values for screen readers. */
function Grid({ view: { board, size } }: { view: View }): VNode {
  const gap = ofSide(measuresOf(size).gap);
  return (
    <div
      class="cells"
      role="grid"
      aria-label={t('2048 board')}
      aria-readonly="true"
      style={{ gap, padding: gap }}
    >
      {rowsOf(board).map((values) => (
        <div role="row">
          {values.map((value) => (
            <div role="gridcell">{value > 0 ? BigInt(value).toString() : ''}</div>
          ))}
        </div>
      ))}
    </div>
  );
}
