// The step of a node of four leaves, and the moments at which the host may interrupt HashLife.
import { checkTime } from '../host';
import { Method, method } from '../rule';
import { stepLeaves } from './leaves';
import { NE, NW, SE, SW } from './store';

const NODES_BETWEEN_TIME_CHECKS: u32 = 256;
/** Under a rule that is looked up, a leaf of new neighbourhoods can take a millisecond. */
const LEAVES_BETWEEN_TIME_CHECKS: u32 = 16;

let nodesWorked: u32 = 0;
let leavesLookedUp: u32 = 0;

export function stepSmallest(node: u32, generations: u32, parity: u32): u32 {
  if (
    method === Method.Lookup &&
    generations > 0 &&
    ++leavesLookedUp % LEAVES_BETWEEN_TIME_CHECKS === 0
  ) {
    checkTime();
  }
  const nw = load<u32>(node, NW);
  const ne = load<u32>(node, NE);
  return stepLeaves(nw, ne, load<u32>(node, SW), load<u32>(node, SE), generations, parity);
}

/** Only nodes that are finished count, so an interrupted step has always got further. */
export function noteWork(nodes: u32): void {
  nodesWorked += nodes;
  if (nodesWorked >= NODES_BETWEEN_TIME_CHECKS) {
    nodesWorked = 0;
    checkTime();
  }
}
