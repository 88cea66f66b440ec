// As much of WebAssembly's binary format as a stepper needs. Each function gives bytes.

export type Code = number[];

const I32 = 0x7f;
const V128 = 0x7b;
const SIMD = 0xfd;
/** As a power of two. */
const VECTOR_ALIGNMENT = 4;

export const get = (local: number): Code => [0x20, ...unsigned(local)];
export const set = (local: number): Code => [0x21, ...unsigned(local)];
export const loadVector = (offset: number): Code => access(0x00, offset);
export const storeVector = (offset: number): Code => access(0x0b, offset);
export const allBits = (areSet: boolean): Code => [
  ...[SIMD, 0x0c],
  ...Array<number>(16).fill(areSet ? 0xff : 0),
];

/** Of two vectors: the first lane of the first, and the second lane of the second. */
export const BLEND: Code = [SIMD, 0x0d, 0, 1, 2, 3, 4, 5, 6, 7, 24, 25, 26, 27, 28, 29, 30, 31];

/** From 0 to 8,191. */
export const integer = (value: number): Code => [0x41, 0x80 | (value & 0x7f), value >> 7];

export const ADD: Code = [0x6a];
export const EQUALS: Code = [0x46];
export const LOOP: Code = [0x03, 0x40];
/** These two are for the body of a function's outermost loop. */
export const REPEAT: Code = [0x0c, 0];
export const RETURN_IF: Code = [0x0d, 1];
export const END: Code = [0x0b];

export const OPERATIONS = {
  and: [SIMD, 0x4e],
  without: [SIMD, 0x4f],
  or: [SIMD, 0x50],
  xor: [SIMD, 0x51],
  // Shifts of 64-bit lanes by one: bit x is column x, so a cell's west is the bit below it.
  west: [...integer(1), SIMD, ...unsigned(0xcb)],
  east: [...integer(1), SIMD, ...unsigned(0xcd)],
};

/** A routine's locals 0 and 1 are its arguments, both integers. It gives nothing. */
export const FIRST_VECTOR_LOCAL = 2;

export interface Routine {
  vectorLocals: number;
  code: Code;
}

/** A module that imports `env.memory`. `exported` gives the place of each named routine. */
export function moduleOf(
  routines: Routine[],
  exported: Record<string, number>,
): Uint8Array<ArrayBuffer> {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const routineType = [0x60, ...list([[I32], [I32]]), ...list([])];
  const anyMemory = [0x02, 0x00, 0];
  const exports = Object.entries(exported).map(([called, at]) => [...name(called), 0x00, at]);
  const bodies = routines.map(({ vectorLocals, code }) =>
    sized(list([[...unsigned(vectorLocals), V128]]).concat(code, END)),
  );
  const sections = [
    section(1, [routineType]),
    section(2, [[...name('env'), ...name('memory'), ...anyMemory]]),
    section(3, Array<Code>(routines.length).fill([0])),
    section(7, exports),
    section(10, bodies),
  ];
  return new Uint8Array(header.concat(...sections));
}

function access(opcode: number, offset: number): Code {
  return [SIMD, opcode, VECTOR_ALIGNMENT, ...unsigned(offset)];
}

function section(id: number, entries: Code[]): Code {
  return [id].concat(sized(list(entries)));
}

function list(entries: Code[]): Code {
  return unsigned(entries.length).concat(...entries);
}

function sized(bytes: Code): Code {
  return unsigned(bytes.length).concat(bytes);
}

function name(text: string): Code {
  return sized([...text].map((letter) => letter.charCodeAt(0)));
}

/** Seven bits a byte, lowest first. The top bit says that more follow. */
function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...unsigned(value >> 7)];
}
