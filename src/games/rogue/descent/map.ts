// An act's rooms, and the ways between them.
import { type Dice, pick, shuffled, succeeds } from '../../random';
import type { Rank } from '../fight/species';
import { type DescentSpecies, speciesIn } from './content/monsters/monsters';

/** A common fight is named by what it gives. */
export const ROOM_KINDS = [
  'weaponFight',
  'trainingFight',
  'goldFight',
  'relicFight',
  'elite',
  'boss',
  'event',
  'shop',
  'rest',
] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

export interface Room {
  kind: RoomKind;
  /** The rooms of the next row that it leads to. */
  exits: readonly number[];
}

export interface ActMap {
  rows: readonly (readonly Room[])[];
  boss: DescentSpecies;
  /** The room that was entered in each row so far. */
  path: readonly number[];
}

/** The rooms of a row differ, so that a way is never a choice between equals. */
const EARLY_ROW: RoomKind[] = ['trainingFight', 'goldFight', 'event'];
const MIDDLE_ROWS: RoomKind[][] = [
  ['elite', 'event', 'weaponFight'],
  ['relicFight', 'trainingFight', 'goldFight'],
  ['shop', 'rest', 'event'],
];
const LATE_ROW: RoomKind[] = ['elite', 'shop', 'weaponFight'];
export const ROWS_IN_ACT = MIDDLE_ROWS.length + 5;

const PERCENT_OF_DIAGONALS = 60;

export function rollMap(dice: Dice, act: number): ActMap {
  const wide = [EARLY_ROW, ...shuffled(dice, MIDDLE_ROWS), LATE_ROW];
  const kinds: RoomKind[][] = [
    [act === 1 ? 'relicFight' : 'weaponFight'],
    ...wide.map((row) => shuffled(dice, row)),
    ['rest'],
    ['boss'],
  ];
  const rows = kinds.map((row, index) =>
    row.map((kind, lane) => ({ kind, exits: rollExits(dice, lane, row, kinds[index + 1] ?? []) })),
  );
  return { rows, boss: pick(dice, speciesIn(act, 'boss')), path: [] };
}

/** The rooms of the next row that can be entered. */
export function exitsOf({ rows, path }: ActMap): readonly number[] {
  return path.length === 0 ? [0] : rows[path.length - 1]![path.at(-1)!]!.exits;
}

export function rankIn(kind: RoomKind): Rank | undefined {
  if (kind === 'elite' || kind === 'boss') {
    return kind;
  }
  return kind.endsWith('Fight') ? 'common' : undefined;
}

/** Between two wide rows a room leads straight on, and mostly to its neighbours too. */
function rollExits(dice: Dice, lane: number, row: RoomKind[], next: RoomKind[]): number[] {
  const isJoined = (other: number): boolean =>
    row.length !== next.length ||
    other === lane ||
    (Math.abs(other - lane) === 1 && succeeds(dice, PERCENT_OF_DIAGONALS));
  return [...next.keys()].filter(isJoined);
}

/** For each row from the next one on, the rooms that can still be reached by way of these lanes. */
export function reachFrom({ rows, path }: ActMap, lanes: readonly number[]): (readonly number[])[] {
  const reach = [lanes];
  for (const row of rows.slice(path.length, -1)) {
    reach.push([...new Set(reach.at(-1)!.flatMap((lane) => row[lane]!.exits))].sort());
  }
  return reach;
}
