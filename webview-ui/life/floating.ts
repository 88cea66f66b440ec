// A pasted pattern, between the paste and its landing.
import {
  contains,
  larger,
  type Point,
  type Rectangle,
  smaller,
} from '../../src/games/life/geometry';
import { type Orientation, type Turn, turned } from '../../src/games/life/orientation';
import { areaOf, formatGrid, isBounded } from '../../src/games/life/rules/grid';
import {
  formatRule,
  isMarking,
  isSameRule,
  type RuleOutline,
  unmarkedNameOf,
} from '../../src/games/life/rules/rule';
import type { Frame } from '../../src/games/life/tree/frame';
import { toText } from '../../src/protocol/life/places';
import { host } from './channel';
import { refusesEdit } from './notice';
import { closeDialog, dialog, floating, rule, status } from './state';

export interface Floating {
  picture: Frame;
  /** Where its cells lie in the picture's own coordinates. */
  bounds: Rectangle;
  /** The one that it names. */
  rule: RuleOutline | undefined;
  orientation: Orientation;
  middle: Point;
  /** It stays for another landing. */
  isStamp: boolean;
}

export function areaUnder({ bounds, orientation, middle }: Floating): Rectangle {
  const [width, height] = orientation.transposes
    ? [bounds.height, bounds.width]
    : [bounds.width, bounds.height];
  return { x: middle.x - width / 2n, y: middle.y - height / 2n, width, height };
}

export function changeFloating(change: (now: Floating) => Partial<Floating>): void {
  floating.value = floating.value && { ...floating.value, ...change(floating.value) };
}

export function turnFloating(turn: Turn): void {
  changeFloating(({ orientation }) => ({ orientation: turned(orientation, turn) }));
}

export function stepFloating(pattern: Floating): void {
  host.post({
    type: 'stepFloating',
    corner: toText(areaUnder(pattern)),
    orientation: pattern.orientation,
  });
}

/** Asks first about a rule that is not the world's, unless the world has no cells to mind. */
export function tryToLand(isStamp: boolean): void {
  if (!floating.value || refusesEdit()) {
    return;
  }
  const current = rule.value;
  const own = floating.value.rule ?? current;
  const wanted = isBounded(own.grid) ? own : { ...own, grid: current.grid };
  changeFloating(() => ({ isStamp }));
  // LifeHistory is B3/S23 with a memory.
  const isAlike =
    isSameRule(wanted, current) || (isMarking(current) && wanted.name === unmarkedNameOf(current));
  if (isAlike && formatGrid(wanted.grid) === formatGrid(current.grid)) {
    landUnder(current);
  } else if (status.value?.population === '0') {
    landUnder(wanted);
  } else {
    dialog.value = { kind: 'otherRule', rule: wanted };
  }
}

/** Asks first if some of it would lie outside the rule's grid. */
export function landUnder(wanted: RuleOutline): void {
  const { grid } = wanted;
  // A grid that is not yet shown could not be aimed at.
  if (formatGrid(grid) !== formatGrid(rule.value.grid)) {
    changeFloating((now) => ({ middle: movedInto(areaOf(grid), now) }));
  }
  if (floating.value && !contains(areaOf(grid), areaUnder(floating.value))) {
    dialog.value = { kind: 'overhang', rule: wanted };
  } else {
    land(wanted);
  }
}

export function land(wanted: RuleOutline): void {
  const pattern = floating.value;
  const isPatterns = !isSameRule(wanted, rule.value);
  const text = formatRule(wanted);
  if (pattern) {
    host.post({
      type: 'land',
      corner: toText(areaUnder(pattern)),
      orientation: pattern.orientation,
      rule: isPatterns || text !== formatRule(rule.value) ? { text, isPatterns } : undefined,
    });
    // The question of its rule has been answered.
    floating.value = pattern.isStamp ? { ...pattern, rule: undefined } : undefined;
  }
  closeDialog();
}

function movedInto(board: Rectangle, pattern: Floating): Point {
  const area = areaUnder(pattern);
  const x = larger(board.x, smaller(area.x, board.x + board.width - area.width));
  const y = larger(board.y, smaller(area.y, board.y + board.height - area.height));
  return { x: x + area.width / 2n, y: y + area.height / 2n };
}
