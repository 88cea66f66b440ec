// The model player, whose chances the coach states. It looks at each move but no further, judges it
// by the corner network, and the less a move gives up, the more often it makes it.
import { Direction, slide } from './board';
import { valueOf } from './network';
import { shareKept } from './style';

/** A move that is worth so much less than the best is made 1/e times as often. */
const CARELESSNESS: f32 = 900;

/** How often it makes each move, by direction. All are 0 if none is left. */
export function sharesOf(board: u64): v128 {
  const worths = f32x4(
    worthOf(board, Direction.Up),
    worthOf(board, Direction.Down),
    worthOf(board, Direction.Left),
    worthOf(board, Direction.Right),
  );
  const best = max(
    max(lane(worths, Direction.Up), lane(worths, Direction.Down)),
    max(lane(worths, Direction.Left), lane(worths, Direction.Right)),
  );
  if (best === -Infinity) {
    return f32x4.splat(0);
  }
  const up = Mathf.exp((lane(worths, Direction.Up) - best) / CARELESSNESS);
  const down = Mathf.exp((lane(worths, Direction.Down) - best) / CARELESSNESS);
  const left = Mathf.exp((lane(worths, Direction.Left) - best) / CARELESSNESS);
  const right = Mathf.exp((lane(worths, Direction.Right) - best) / CARELESSNESS);
  return f32x4.div(f32x4(up, down, left, right), f32x4.splat(up + down + left + right));
}

/** `draw` is from 0 up to 1. Gives -1 if no move is left. */
export function drawnMove(shares: v128, draw: f32): i32 {
  let drawn = -1;
  let left = draw;
  for (let direction = Direction.Up; direction <= Direction.Right && left >= 0; direction++) {
    const share = lane(shares, direction);
    drawn = share > 0 ? direction : drawn;
    left -= share;
  }
  return drawn;
}

const lanes = memory.data(16, 16);

/** WebAssembly can extract only a lane that is known at compile time. */
export function lane(vector: v128, direction: Direction): f32 {
  v128.store(lanes, vector);
  return load<f32>(lanes + 4 * direction);
}

function worthOf(board: u64, direction: Direction): f32 {
  const after = slide(board, direction);
  return after === board ? -Infinity : shareKept(board, after) * valueOf(after);
}
