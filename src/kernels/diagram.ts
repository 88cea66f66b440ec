// One generation of any rule at all, by running its binary decision diagram on whole blocks.
import { aboveFirst, belowLast, east, LARGE_BLOCK, VECTOR, west } from './block';
import { MOST_DECISIONS } from './rule';

const COLUMN_BYTES = LARGE_BLOCK + 2 * VECTOR;
/** The block shifted from the west, as it is, and from the east, with a vector more at each end. */
const columns = memory.data(3 * <i32>COLUMN_BYTES, 16);
/** Outcome 0 is all dead and outcome 1 all alive. Each decision adds one. */
const outcomes = memory.data((2 + MOST_DECISIONS) * <i32>LARGE_BLOCK, 16);
memory.fill(outcomes + LARGE_BLOCK, 0xff, LARGE_BLOCK);

export function stepDiagram(block: usize, bytes: usize, diagram: usize): void {
  spread(0, aboveFirst(block, bytes));
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    spread(at + VECTOR, v128.load(block + at));
  }
  spread(bytes + VECTOR, belowLast(block, bytes));

  const count = load<u32>(diagram);
  for (let index: u32 = 1; index <= count; index++) {
    const decision = diagram + 4 * index;
    const cell = <usize>load<u8>(decision);
    const asked = columns + (cell % 3) * COLUMN_BYTES + (cell / 3) * VECTOR;
    const ifDead = outcomes + <usize>load<u8>(decision, 1) * LARGE_BLOCK;
    const ifAlive = outcomes + <usize>load<u8>(decision, 2) * LARGE_BLOCK;
    const outcome = index === count ? block : outcomes + (index + 1) * LARGE_BLOCK;
    for (let at: usize = 0; at < bytes; at += 4 * VECTOR) {
      decideFour(outcome + at, asked + at, ifDead + at, ifAlive + at);
    }
  }
}

/** Written out, because a loop's own counting would cost more than the work in it. */
function decideFour(outcome: usize, asked: usize, ifDead: usize, ifAlive: usize): void {
  v128.store(
    outcome,
    v128.bitselect(v128.load(ifAlive, 0), v128.load(ifDead, 0), v128.load(asked, 0)),
    0,
  );
  v128.store(
    outcome,
    v128.bitselect(v128.load(ifAlive, 16), v128.load(ifDead, 16), v128.load(asked, 16)),
    16,
  );
  v128.store(
    outcome,
    v128.bitselect(v128.load(ifAlive, 32), v128.load(ifDead, 32), v128.load(asked, 32)),
    32,
  );
  v128.store(
    outcome,
    v128.bitselect(v128.load(ifAlive, 48), v128.load(ifDead, 48), v128.load(asked, 48)),
    48,
  );
}

function spread(at: usize, cells: v128): void {
  v128.store(columns + at, west(cells));
  v128.store(columns + COLUMN_BYTES + at, cells);
  v128.store(columns + 2 * COLUMN_BYTES + at, east(cells));
}
