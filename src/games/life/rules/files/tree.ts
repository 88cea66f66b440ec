// A rule tree: a decision tree that asks the state of each cell in turn, with equal branches shared.
import { MOST_STATES } from '../../limits';
import { MOORE, VON_NEUMANN } from '../neighbourhoods';
import { type Automaton, lacking, notUnderstood, numberBelow, type Section } from './section';

/** By the number of neighbours. `order` has the places that the tree asks about, from its root. */
const LAYOUTS = new Map([
  [4, { neighbourhood: VON_NEUMANN, order: [1, 3, 5, 7, 4] }],
  [8, { neighbourhood: MOORE, order: [0, 2, 6, 8, 1, 3, 5, 7, 4] }],
]);

export function readTree(section: Section): Automaton {
  const setting = (key: string): number => {
    const line = section.lines.find(({ text }) => text.startsWith(key));
    return Number(/^\w+\s*=\s*(\d{1,9})$/.exec(line?.text ?? '')?.[1]);
  };
  const states = setting('num_states');
  const layout = LAYOUTS.get(setting('num_neighbors'));
  if (!(states >= 2 && states <= MOST_STATES)) {
    throw lacking(section, 'num_states');
  }
  if (!layout) {
    throw lacking(section, 'num_neighbors');
  }
  const { neighbourhood, order } = layout;
  const { children, depths } = readNodes(section, states);
  if (depths.length !== setting('num_nodes') || depths.at(-1) !== order.length) {
    throw lacking(section, 'num_nodes');
  }
  const root = depths.length - 1;
  const next = (cells: Uint8Array): number =>
    order.reduce((node, place) => children[node * states + cells[place]!]!, root);
  return { states, neighbourhood, next };
}

/** A node is its depth and a child for each state. At depth 1 the children are states. */
function readNodes(section: Section, states: number): { children: number[]; depths: number[] } {
  const children: number[] = [];
  const depths: number[] = [];
  for (const line of section.lines.filter(({ text }) => !text.startsWith('num_'))) {
    const [depthText = '', ...parts] = line.text.split(/\s+/, states + 2);
    const depth = numberBelow(depthText, 10);
    if (!depth || parts.length !== states) {
      throw notUnderstood(section, line);
    }
    for (const part of parts) {
      const child = numberBelow(part, depth === 1 ? states : depths.length);
      if (child === undefined || (depth > 1 && depths[child] !== depth - 1)) {
        throw notUnderstood(section, line, part);
      }
      children.push(child);
    }
    depths.push(depth);
  }
  return { children, depths };
}
