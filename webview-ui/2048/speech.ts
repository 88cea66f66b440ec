// The board and its changes, in words.
import { type Direction, rowsOf } from '../../src/games/2048/slide';
import type { View } from '../../src/protocol/2048/panel';
import { announce } from '../common/announcer';
import { formatNumber } from '../common/format';
import { t } from '../common/l10n';
import { nameOf } from './coach/wording';

/** Moves that play by themselves come too fast to be heard, so only their end is told. */
export function announceChange(before: View | undefined, view: View): void {
  if (view.coach.isMoving) {
    if (!before?.coach.isMoving) {
      announce('board', t('Playing by itself.'));
    }
  } else if (before?.coach.isMoving || before?.position !== view.position) {
    const direction = before?.coach.isMoving ? undefined : directionOf(view);
    announce('board', direction ? moveText(view, direction) : boardText(view));
  }
}

export function announceBlocked(direction: Direction): void {
  announce('board', t('{0}: nothing moves.', nameOf(direction)));
}

export function announceCell(view: View, cell: number): void {
  announce('cursor', t('{0}: {1}.', placeText(view, cell), valueText(view.board[cell]!)));
}

export function boardText({ board, score }: View): string {
  const rows = rowsOf(board).map((values, row) => {
    const text = values.some(Boolean) ? values.map(valueText).join(', ') : t('empty');
    return t('Row {0}: {1}.', row + 1, text);
  });
  return [t('Score {0}.', formatNumber(score)), ...rows].join(' ');
}

function moveText(view: View, direction: Direction): string {
  const { board, paths, newest, score } = view;
  const merged = board.filter((_, cell) => paths.filter(({ to }) => to === cell).length === 2);
  const gain = t('Made {0}. Score {1}.', merged.map(valueText).join(', '), formatNumber(score));
  return [
    `${nameOf(direction)}.`,
    ...(merged.length > 0 ? [gain] : []),
    ...newest.map((cell) => t('New {0}: {1}.', valueText(board[cell]!), placeText(view, cell))),
  ].join(' ');
}

function directionOf({ paths, size }: View): Direction | undefined {
  const path = paths.find(({ from, to }) => from !== to);
  const step = path ? path.to - path.from : 0;
  if (Math.abs(step) >= size) {
    return step < 0 ? 'up' : 'down';
  }
  return path && (step < 0 ? 'left' : 'right');
}

function placeText({ size }: View, cell: number): string {
  return t('row {0}, column {1}', Math.floor(cell / size) + 1, (cell % size) + 1);
}

function valueText(value: number): string {
  return value > 0 ? BigInt(value).toString() : t('empty');
}
