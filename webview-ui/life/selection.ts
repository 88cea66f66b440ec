import {
  contains,
  larger,
  overlapOf,
  type Point,
  smaller,
  spanning,
} from '../../src/games/life/geometry';
import { quarterTurned, type Turn } from '../../src/games/life/orientation';
import { areaOf } from '../../src/games/life/rules/grid';
import type { SelectionAction } from '../../src/protocol/life/actions';
import { type AreaText, toText } from '../../src/protocol/life/places';
import { t } from '../common/l10n';
import { stepFloating, tryToLand, turnFloating } from './floating';
import { host } from './channel';
import { refusesEdit, showNotice } from './notice';
import { toolState, dialog, dragged, floating, located, rule, select, selectedArea } from './state';

export const SELECTION_ACTS: Record<SelectionAction, () => void> = {
  cut: () => withSelection((area) => host.post({ type: 'copy', area, cuts: true })),
  copy: () => host.post({ type: 'copy', area: toolState.value.selection, cuts: false }),
  clearInside: () => withSelection((area) => host.post({ type: 'clear', area, part: 'inside' })),
  clearOutside: () => withSelection((area) => host.post({ type: 'clear', area, part: 'outside' })),
  fillSelection: () => withSelection(() => (dialog.value = { kind: 'fill' })),
  rotateClockwise: () => turn('clockwise'),
  rotateAnticlockwise: () => turn('anticlockwise'),
  flipLeftToRight: () => turn('leftToRight'),
  flipTopToBottom: () => turn('topToBottom'),
  stepAlone: () =>
    floating.value
      ? stepFloating(floating.value)
      : withSelection((area) => host.post({ type: 'stepArea', area })),
  identify: () => (dialog.value = { kind: 'inquiry', question: 'identify' }),
  census: () => (dialog.value = { kind: 'inquiry', question: 'census' }),
  place: () => tryToLand(false),
  stamp: () => tryToLand(true),
  deselect: () => {
    located.value = [];
    return floating.value ? (floating.value = undefined) : select(undefined);
  },
};

/** Only what lies on the board. */
export function selectBetween(anchor: Point, end: Point): void {
  select(overlapOf(spanning(anchor, end), areaOf(rule.value.grid)));
}

export function isSelected(cell: Point): boolean {
  const area = selectedArea();
  return area !== undefined && contains(area, { ...cell, width: 1n, height: 1n });
}

/** It stays on the board, so that a move loses no cell. */
export function dragSelection(from: Point, to: Point): void {
  const [area, board] = [selectedArea(), areaOf(rule.value.grid)];
  if (area && (dragged.value || from.x !== to.x || from.y !== to.y)) {
    const x = larger(board.x, smaller(area.x + to.x - from.x, board.x + board.width - area.width));
    const y = larger(
      board.y,
      smaller(area.y + to.y - from.y, board.y + board.height - area.height),
    );
    dragged.value = { x: x - area.x, y: y - area.y };
  }
}

/** A click that moved nothing deselects, as it does elsewhere on the board. */
export function dropSelection(): void {
  const [area, by] = [selectedArea(), dragged.value];
  if (!area || !by) {
    select(undefined);
  } else if (!refusesEdit()) {
    const corner = { x: area.x + by.x, y: area.y + by.y };
    withSelection((text) => host.post({ type: 'move', area: text, corner: toText(corner) }));
    select({ ...area, ...corner });
  }
}

function withSelection(use: (area: AreaText) => void): void {
  const { selection } = toolState.value;
  if (selection) {
    use(selection);
  } else {
    showNotice(t('Select some cells first: press S, and drag.'));
  }
}

/** Turns the floating pattern if there is one, and otherwise the selection where it lies. */
function turn(way: Turn): void {
  if (floating.value) {
    turnFloating(way);
    return;
  }
  if (refusesEdit()) {
    return;
  }
  withSelection((area) => {
    const before = selectedArea()!;
    const after = way.endsWith('clockwise') ? quarterTurned(before) : before;
    if (contains(areaOf(rule.value.grid), after)) {
      host.post({ type: 'turn', area, turn: way });
      select(after);
    } else {
      showNotice(t('There is no room on the board to rotate the selection here.'));
    }
  });
}
