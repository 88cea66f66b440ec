// Rules whose live cells follow a table of the 512 neighbourhoods.
import { message, Refusal } from '../../messages';
import { MOST_STATES } from '../limits';
import { UNBOUNDED } from './grid';
import { type Neighbourhood, WHOLE_NEIGHBOURHOOD } from './neighbourhoods';
import { RANGE_ONE_ENGINES, type Rule, type Table } from './rule';

export function tableWhere(isAliveNext: (cells: number) => boolean): Table {
  return Array.from({ length: WHOLE_NEIGHBOURHOOD + 1 }, (_, cells) => isAliveNext(cells));
}

/** With more than two states it is a Generations rule: a cell that does not survive grows old. */
export function ruleOfTable(
  name: string,
  table: Table,
  neighbourhood: Neighbourhood,
  states = 2,
): Rule {
  const background = backgroundOf(table[0]!, table[WHOLE_NEIGHBOURHOOD]!);
  checkStates(name, states, background);
  return {
    name,
    grid: UNBOUNDED,
    family: states > 2 ? 'generations' : 'twoState',
    states,
    lattice: neighbourhood.lattice,
    method: { kind: 'logic', table, neighbourhood },
    engines: RANGE_ONE_ENGINES,
    background,
  };
}

export function backgroundOf(isEmptyBorn: boolean, doesFullSurvive: boolean): Rule['background'] {
  if (!isEmptyBorn) {
    return 'dead';
  }
  return doesFullSurvive ? 'alive' : 'alternating';
}

export function checkStates(name: string, states: number, background: Rule['background']): void {
  if (states < 2 || states > MOST_STATES) {
    throw new Refusal(message('The rule "{0}" must have 2 to {1} states.', name, MOST_STATES));
  }
  if (states > 2 && background !== 'dead') {
    throw new Refusal(message('The rule "{0}" has B0, which needs a rule of two states.', name));
  }
}

/** The tables for even and for odd generations, as the world is held. In neither does empty space come alive. */
export function heldTables(table: Table): [even: Table, odd: Table] {
  if (!table[0]) {
    return [table, table];
  }
  const fromInverted = table.toReversed();
  const toInverted = (outcomes: Table): Table => outcomes.map((isAlive) => !isAlive);
  return table[WHOLE_NEIGHBOURHOOD]
    ? [toInverted(fromInverted), toInverted(fromInverted)]
    : [toInverted(table), fromInverted];
}
