import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { rowsOf } from '../../src/games/2048/slide';
import type { View } from '../../src/protocol/2048/panel';
import { t } from '../common/l10n';
import { host } from './hostLine';
import { watchSwipes } from './swipeInput';
import { labelScale, tileColours, tileLabel } from './tileLook';

export function Board({ view, children }: { view: View; children: ComponentChildren }): VNode {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => watchSwipes(board.current!, (direction) => host.post({ type: 'move', direction })),
    [],
  );
  // Every position draws its tiles afresh, so no animation can leave one behind or hold up a key.
  const tiles = useMemo(() => <Tiles key={view.position} view={view} />, [view.position]);

  return (
    <div
      class="board"
      data-board
      tabIndex={0}
      role="application"
      aria-label="2048"
      aria-description={t('Arrows slide. Shift and an arrow reads a cell, and Z the board.')}
      ref={board}
      style={{ '--size': view.size }}
    >
      <Grid view={view} />
      {tiles}
      {children}
    </div>
  );
}

export function Cursor({ cell, size }: { cell: number; size: number }): VNode {
  return (
    <div class="cursor" style={{ '--column': cell % size, '--row': Math.floor(cell / size) }} />
  );
}

/** The empty squares, which also hold the values for screen readers. */
function Grid({ view: { board } }: { view: View }): VNode {
  return (
    <div class="cells" role="grid" aria-label={t('2048 board')} aria-readonly="true">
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

function Tiles({ view: { board, size, paths, newest } }: { view: View }): VNode {
  const tilesIn = (value: number, cell: number): VNode[] => {
    const origins = paths.filter(({ to }) => to === cell).map(({ from }) => from);
    const tile = (kind: TileProps['kind'], shown: number, from = cell): VNode => (
      <Tile kind={kind} value={shown} size={size} from={from} to={cell} />
    );
    if (origins.length === 2) {
      return [...origins.map((from) => tile('absorbed', value / 2, from)), tile('merged', value)];
    }
    return [newest.includes(cell) ? tile('newest', value) : tile('sliding', value, origins[0])];
  };
  return (
    <div class="tiles" aria-hidden="true">
      {board.flatMap((value, cell) => (value > 0 ? tilesIn(value, cell) : []))}
    </div>
  );
}

interface TileProps {
  kind: 'sliding' | 'absorbed' | 'merged' | 'newest';
  value: number;
  size: number;
  from: number;
  to: number;
}

function Tile({ kind, value, size, from, to }: TileProps): VNode {
  const label = tileLabel(value);
  const { background, text } = tileColours(value);
  const style = {
    '--column': to % size,
    '--row': Math.floor(to / size),
    '--from-column': from % size,
    '--from-row': Math.floor(from / size),
    '--label-scale': labelScale(label),
    background,
    color: text,
  };
  return <div class={`tile ${kind}`} data-label={label} style={style} />;
}
