// What the page's parts share. The host keeps all of it that must outlive the page.
import type { Question } from '../../src/games/life/analysis/subject';
import type { Point, Rectangle } from '../../src/games/life/geometry';
import { UNBOUNDED } from '../../src/games/life/rules/grid';
import type { RuleOutline } from '../../src/games/life/rules/rule';
import {
  type ToolState,
  FIRST_TOOL_STATE,
  type Script,
  type Status,
} from '../../src/protocol/life/panel';
import { areaFromText, areaToText } from '../../src/protocol/life/places';
import type { Sample } from '../../src/protocol/life/samples';
import { signal } from '@preact/signals';
import type { Floating } from './floating';
import { host } from './channel';
import type { Scene } from './painter';

type OpenDialog =
  | { kind: 'board' | 'library' | 'fill' | 'rename' | 'search' }
  | { kind: 'film'; scene: Scene }
  | { kind: 'inquiry'; question: Question }
  /** The floating pattern is to land, but was written for another rule, or does not fit. */
  | { kind: 'otherRule' | 'overhang'; rule: RuleOutline };

export const status = signal<Status | undefined>(undefined);
export const rule = signal<RuleOutline>({
  name: 'B3/S23',
  grid: UNBOUNDED,
  family: 'twoState',
  states: 2,
  lattice: 'square',
});
export const script = signal<Script | undefined>(undefined);
/** How far the selection is being dragged. */
export const dragged = signal<Point | undefined>(undefined);
/** The objects that Census was asked to show, until the world moves on. */
export const located = signal<Rectangle[]>([]);
export const toolState = signal(FIRST_TOOL_STATE);
export const floating = signal<Floating | undefined>(undefined);
export const dialog = signal<OpenDialog | undefined>(undefined);
export const samples = signal<Sample[]>([]);
/** Why the document cannot be read. */
export const problem = signal<string | undefined>(undefined);
/** The cell under the pointer or the keyboard's cursor, whichever moved last. */
export const pointed = signal<Point | undefined>(undefined);

export function changeToolState(changes: Partial<ToolState>): void {
  toolState.value = { ...toolState.value, ...changes };
  host.post({ type: 'toolState', toolState: toolState.value });
}

export function selectedArea(): Rectangle | undefined {
  const { selection } = toolState.value;
  return selection && areaFromText(selection);
}

export function select(area: Rectangle | undefined): void {
  changeToolState({ selection: area && areaToText(area) });
}

/** The state that drawing gives, which the rule may have outgrown since it was picked. */
export function drawingState(): number {
  return toolState.value.state < rule.value.states ? toolState.value.state : 1;
}

export function closeDialog(): void {
  dialog.value = undefined;
}
