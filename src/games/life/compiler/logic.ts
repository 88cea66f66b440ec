// Bitwise logic on rows of cells. Each bit of a signal belongs to one cell.

/**
 * The outer row is the one above, and the partner the one below. Rows are stepped in pairs, and
 * under a rule that cannot tell up from down, each is the other's partner and they share the work.
 */
export type RowName = 'own' | 'partner' | 'outer';

type Operator = 'and' | 'or' | 'xor' | 'without';

export type Signal =
  | boolean
  | { kind: 'row'; row: RowName }
  | { kind: 'west' | 'east'; of: Signal }
  | { kind: Operator; first: Signal; second: Signal };

export interface Row {
  west: Signal;
  middle: Signal;
  east: Signal;
}

export function rowCalled(row: RowName): Row {
  const middle: Signal = { kind: 'row', row };
  return { west: { kind: 'west', of: middle }, middle, east: { kind: 'east', of: middle } };
}

export function and(first: Signal, second: Signal): Signal {
  if (typeof first === 'boolean') {
    return first && second;
  }
  return typeof second === 'boolean' ? second && first : { kind: 'and', first, second };
}

export function or(first: Signal, second: Signal): Signal {
  if (typeof first === 'boolean') {
    return first || second;
  }
  return typeof second === 'boolean' ? second || first : { kind: 'or', first, second };
}

export function xor(first: Signal, second: Signal): Signal {
  if (first === second) {
    return false;
  }
  return first === false || second === false ? first || second : { kind: 'xor', first, second };
}

export function without(first: Signal, second: Signal): Signal {
  return first === false || typeof second === 'boolean'
    ? and(first, !second)
    : { kind: 'without', first, second };
}

export function select(asked: Signal, ifSet: Signal, ifClear: Signal): Signal {
  if (ifSet === true) {
    return or(asked, ifClear);
  }
  return ifClear === true
    ? without(true, without(asked, ifSet))
    : or(and(asked, ifSet), without(ifClear, asked));
}

/** The operations that it takes. A shared part counts once. */
export function costOf(signal: Signal): number {
  const counted = new Set<Signal>();
  const cost = (part: Signal): number => {
    if (typeof part === 'boolean' || !('first' in part) || counted.has(part)) {
      return 0;
    }
    counted.add(part);
    return 1 + cost(part.first) + cost(part.second);
  };
  return cost(signal);
}

/** The parts of a signal that look at one row alone. */
export function singleRowParts(signal: Signal): Signal[] {
  const rowsByPart = new Map<Signal, Set<RowName>>();
  const rowsOf = (part: Signal): RowName[] => {
    if (!rowsByPart.has(part)) {
      const isRow = typeof part !== 'boolean' && part.kind === 'row';
      rowsByPart.set(part, new Set(isRow ? [part.row] : operandsOf(part).flatMap(rowsOf)));
    }
    return [...rowsByPart.get(part)!];
  };
  rowsOf(signal);
  return [...rowsByPart].flatMap(([part, rows]) => (rows.size === 1 ? [part] : []));
}

export function operandsOf(signal: Signal): Signal[] {
  if (typeof signal === 'boolean' || signal.kind === 'row') {
    return [];
  }
  return 'of' in signal ? [signal.of] : [signal.first, signal.second];
}
