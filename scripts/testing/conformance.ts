import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { loadHeadless } from '../headless';
import { inProject } from '../project';
import type { Tally } from './mocha';

export const SHARED_CORPUS = inProject('../shared/life/corpus');
export const SHARED_RULES_CORPUS = inProject('../shared/life/rules-corpus');
const CASE_FILES = ['cases', 'prose-cases', 'rule-cases'];

interface Expected {
  populations: { after: bigint; population: string }[];
  /** As `1:30 2:4`, at the last of those generations. */
  states: string | undefined;
}

/** A small input with its right result, or with a word of the message that refuses it. */
export interface Case {
  name: string;
  input: string;
  error?: string;
  or_error?: string;
  generations?: number;
  population?: number;
  size?: number[];
  corner?: number[];
  generation?: number;
  rule?: string;
}

/** The small cases, and Golly's sample patterns. */
export async function checkAllConformance(): Promise<Tally> {
  return sumOf(await tally(readCases(), ({ name }) => name, checkCase), await checkCorpora());
}

export async function checkCorpora(): Promise<Tally> {
  const check = (folder: string): Promise<Tally> => checkConformance(folder, `${folder}.tsv`);
  return sumOf(await check(SHARED_CORPUS), await check(SHARED_RULES_CORPUS));
}

/**
 * The table is tab-separated, with a `file` column, an `after_N` column for each number of
 * generations, and perhaps `states_at_last`. Each row is one test; an empty cell or a dash is not checked.
 */
export async function checkConformance(folder: string, table: string): Promise<Tally> {
  const [columns = [], ...rows] = readFileSync(table, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const checks = columns
    .flatMap((name, column) =>
      /^after_\d+$/.test(name) ? { column, after: BigInt(name.slice(6)) } : [],
    )
    .sort((first, second) => Number(first.after - second.after));
  if (!columns.includes('file') || checks.length === 0 || rows.length === 0) {
    throw new Error(`${table} needs a "file" column, an "after_N" column and at least one row.`);
  }
  const fileOf = (row: string[]): string => row[columns.indexOf('file')] ?? '';
  return tally(rows, fileOf, (row) =>
    checkFile(folder, fileOf(row), {
      populations: checks
        .map(({ column, after }) => ({ after, population: row[column] ?? '' }))
        .filter(({ population }) => !/^-?$/.test(population)),
      states: row[columns.indexOf('states_at_last')],
    }),
  );
}

export function readCases(): Case[] {
  return CASE_FILES.flatMap((name) =>
    readFileSync(inProject(`test/fixtures/${name}.jsonl`), 'utf8')
      .trim()
      .split('\n'),
  ).map((line) => JSON.parse(line) as Case);
}

export async function checkCase(expected: Case): Promise<void> {
  const refusal = expected.error ?? expected.or_error;
  const opening = loadHeadless().life.open(new TextEncoder().encode(expected.input));
  const world = await opening.catch((error: Error) => {
    if (refusal === undefined || !error.message.toLowerCase().includes(refusal.toLowerCase())) {
      throw error;
    }
  });
  if (!world) {
    return;
  }
  assert.equal(expected.error, undefined, 'it was not refused');
  world.advance(BigInt(expected.generations ?? 0));
  const { x, y, width, height } = world.bounds() ?? {};
  const found = {
    population: Number(world.population),
    size: [Number(width), Number(height)],
    corner: [Number(x), Number(y)],
    generation: Number(world.generation),
    rule: world.rule,
  };
  for (const [key, value] of Object.entries(found)) {
    assert.deepEqual(value, expected[key as keyof typeof found] ?? value);
  }
}

/** Looks in the first of the folders that has the rule's file. */
export function rulesIn(...folders: string[]): (name: string) => Uint8Array | undefined {
  return (name) => {
    const file = folders.map((folder) => path.join(folder, `${name}.rule`)).find(existsSync);
    return file === undefined ? undefined : readFileSync(file);
  };
}

function sumOf(first: Tally, second: Tally): Tally {
  return { passed: first.passed + second.passed, failed: first.failed + second.failed };
}

async function tally<Test>(
  tests: Test[],
  nameOf: (test: Test) => string,
  check: (test: Test) => Promise<void>,
): Promise<Tally> {
  let failed = 0;
  for (const test of tests) {
    try {
      await check(test);
    } catch (error) {
      failed++;
      console.log(`${nameOf(test)}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  return { passed: tests.length - failed, failed };
}

async function checkFile(
  folder: string,
  name: string,
  { populations, states }: Expected,
): Promise<void> {
  const file = path.join(folder, name);
  const findRule = rulesIn(path.dirname(file), path.join(folder, 'Rules'));
  const world = await loadHeadless().life.open(readFileSync(file), { findRule });
  const start = world.generation;
  for (const { after, population } of populations) {
    world.advance(start + after - world.generation);
    if (world.population !== BigInt(population)) {
      throw new Error(
        `after ${after} generations it has ${world.population} cells, not ${population}`,
      );
    }
  }
  if (states) {
    const counts = world.populationsByState();
    assert.equal(
      counts.flatMap((count, state) => (count > 0n ? `${state}:${count}` : [])).join(' '),
      states,
    );
  }
  world.dispose();
}
