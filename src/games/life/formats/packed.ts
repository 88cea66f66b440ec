// A world as bytes, for saves and for Undo. It is written straight from the tree, so it takes about
// as much memory as the cells do, and little time. docs/saves.md has the layout.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Machine } from '../kernels';
import { parseRule, ruleWithFile } from '../rules/parse';
import { formatRule, outlineOf, type RuleOutline } from '../rules/rule';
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
  /** Of a rule that has a file, which follows the header, deflated. */
  ruleFile?: { outline: RuleOutline; bytes: number };
}

/** A running world is packed often, and its rule file stays the same. */
let deflated: { file: string; bytes: Uint8Array } = { file: '', bytes: new Uint8Array() };

/** A save has many worlds, mostly of one rule. */
let lastOutline: RuleOutline | undefined;

/** For each record of a store, the number of its square. A Map would take ten times the memory. */
let numbers = new Uint32Array();

export function writePacked({ tree, generation, about }: Pattern): Uint8Array<ArrayBuffer> {
  const { store, level } = tree;
  const { rule } = store;
  const file = rule.file === undefined ? undefined : deflatedFile(rule.file);
  const header: Header = {
    rule: formatRule(rule),
    generation: String(generation),
    about,
    level,
    ruleFile: file && { outline: outlineOf(rule), bytes: file.length },
  };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const start = PREFIX_BYTES + text.length + (file?.length ?? 0);
  // Measured first, so that no buffer is grown or copied.
  const bytes = new Uint8Array(writeSquares(tree, undefined, start));
  const view = new DataView(bytes.buffer);
  view.setUint32(0, SIGNATURE, true);
  view.setUint32(4, text.length, true);
  bytes.set(text, PREFIX_BYTES);
  bytes.set(file ?? [], PREFIX_BYTES + text.length);
  writeSquares(tree, view, start);
  return bytes;
}

export function readPacked(machine: Machine, bytes: Uint8Array): Pattern {
  const { header, end } = headerOf(bytes);
  const { rule, generation, about, level, ruleFile } = header;
  const start = end + (ruleFile?.bytes ?? 0);
  const file = ruleFile && strFromU8(inflateSync(bytes.subarray(end, start)));
  const store = new Store(machine, ruleWithFile(rule, file));
  const tree = Tree.of(store, readSquares(store, level, viewOf(bytes), start), level);
  return { tree, generation: BigInt(generation), about };
}

/** It reads no rule file, which could take long. `ruleText` is for bytes that have only the cells. */
export function outlineOfPacked(bytes: Uint8Array, ruleText: string): RuleOutline {
  const ruleFile = isPacked(bytes) ? headerOf(bytes).header.ruleFile : undefined;
  if (!ruleFile && (!lastOutline || formatRule(lastOutline) !== ruleText)) {
    lastOutline = outlineOf(parseRule(ruleText));
  }
  return ruleFile?.outline ?? lastOutline!;
}

function isPacked(bytes: Uint8Array): boolean {
  return bytes.length > PREFIX_BYTES && viewOf(bytes).getUint32(0, true) === SIGNATURE;
}

function headerOf(bytes: Uint8Array): { header: Header; end: number } {
  if (!isPacked(bytes)) {
    throw new Error('This is not a packed world.');
  }
  const end = PREFIX_BYTES + viewOf(bytes).getUint32(4, true);
  const text = new TextDecoder().decode(bytes.subarray(PREFIX_BYTES, end));
  return { header: JSON.parse(text) as Header, end };
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

function deflatedFile(file: string): Uint8Array {
  if (deflated.file !== file) {
    deflated = { file, bytes: deflateSync(strToU8(file), { level: 1 }) };
  }
  return deflated.bytes;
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
