// A world as bytes, for saves and for Undo. It is written straight from the tree, so it takes about
// as much memory as the cells do, and little time. docs/saves.md has the layout.
import type { Machine } from '../kernels';
import { formatRule, parseRule } from '../rules/rule';
import { LEAF_LEVEL, LEAF_SIDE, type Node, RECORD_BYTES, Store } from '../tree/store';
import { Tree } from '../tree/tree';
import type { About, Pattern } from './pattern';

const SIGNATURE = 0x314c4352;
const PREFIX_BYTES = 8;

/** What each square begins with. */
const EMPTY = 0;
const NEW = 1;
const SEEN_BEFORE = 2;

interface Header {
  rule: string;
  generation: string;
  about: About;
  level: number;
}

/** For each record of a store, the number of its square. A Map would take ten times the memory. */
let numbers = new Uint32Array();

export function writePacked({ tree, generation, about }: Pattern): Uint8Array<ArrayBuffer> {
  const { store, level } = tree;
  const header: Header = {
    rule: formatRule(store.rule),
    generation: String(generation),
    about,
    level,
  };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const start = PREFIX_BYTES + text.length;
  // Measured first, so that no buffer is grown or copied.
  const bytes = new Uint8Array(writeSquares(tree, undefined, start));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, SIGNATURE, true);
  view.setUint32(4, text.length, true);
  bytes.set(text, PREFIX_BYTES);
  writeSquares(tree, view, start);
  return bytes;
}

export function readPacked(machine: Machine, bytes: Uint8Array): Pattern {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (view.getUint32(0, true) !== SIGNATURE) {
    throw new Error('This is not a packed world.');
  }
  const start = PREFIX_BYTES + view.getUint32(4, true);
  const text = new TextDecoder().decode(bytes.subarray(PREFIX_BYTES, start));
  const { rule, generation, about, level } = JSON.parse(text) as Header;
  const store = new Store(machine, parseRule(rule));
  const tree = Tree.of(store, readSquares(store, level, view, start), level);
  return { tree, generation: BigInt(generation), about };
}

/** Gives where they end. Without a view it only measures. */
function writeSquares(
  { store, root, level }: Tree,
  view: DataView | undefined,
  start: number,
): number {
  const records = store.kernel.memory.buffer.byteLength / RECORD_BYTES;
  numbers = numbers.length < records ? new Uint32Array(records) : numbers.fill(0, 0, records);
  const rows = store.rowsOf(0);
  let at = start;
  let count = 0;

  const writeLeaf = (leaf: Node): void => {
    store.rowsOf(leaf, rows);
    for (let first = 0; first < rows.length; first += LEAF_SIDE) {
      const maskAt = at;
      let mask = 0;
      at += 2;
      for (let row = 0; row < LEAF_SIDE; row++) {
        if (rows[first + row] !== 0) {
          view?.setUint16(at, rows[first + row]!, true);
          mask |= 1 << row;
          at += 2;
        }
      }
      view?.setUint16(maskAt, mask, true);
    }
  };

  const write = (node: Node, nodeLevel: number): void => {
    const number = numbers[node / RECORD_BYTES]!;
    const mark = node === 0 ? EMPTY : number === 0 ? NEW : SEEN_BEFORE;
    view?.setUint8(at, mark);
    at++;
    if (mark === SEEN_BEFORE) {
      view?.setUint32(at, number - 1, true);
      at += 4;
    } else if (mark === NEW) {
      if (nodeLevel === LEAF_LEVEL) {
        writeLeaf(node);
      } else {
        store.quarters(node).forEach((quarter) => write(quarter, nodeLevel - 1));
      }
      numbers[node / RECORD_BYTES] = ++count;
    }
  };
  write(root, level);
  return at;
}

function readSquares(store: Store, level: number, view: DataView, start: number): Node {
  const nodes: Node[] = [];
  const rows = store.rowsOf(0);
  let at = start;
  const nextWord = (): number => view.getUint16((at += 2) - 2, true);

  const readLeaf = (): Node => {
    for (let first = 0; first < rows.length; first += LEAF_SIDE) {
      const mask = nextWord();
      for (let row = 0; row < LEAF_SIDE; row++) {
        rows[first + row] = (mask >> row) & 1 ? nextWord() : 0;
      }
    }
    return store.leaf(rows);
  };

  const read = (nodeLevel: number): Node => {
    const mark = view.getUint8(at++);
    if (mark !== NEW) {
      return mark === EMPTY ? 0 : nodes[view.getUint32((at += 4) - 4, true)]!;
    }
    const below = nodeLevel - 1;
    const node =
      nodeLevel === LEAF_LEVEL
        ? readLeaf()
        : store.join(read(below), read(below), read(below), read(below));
    nodes.push(node);
    return node;
  };
  return read(level);
}
