import { readFileSync } from 'node:fs';
import path from 'node:path';
import { loadHeadless } from '../headless';
import { inProject } from '../project';
import type { Tally } from './mocha';

export const SHARED_CORPUS = inProject('../shared/life/corpus');

/**
 * The table is tab-separated, with a `file` column and an `after_N` column for each number of
 * generations. Each row is one test; an empty cell or a dash is not checked.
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

  let failed = 0;
  for (const row of rows) {
    const file = row[columns.indexOf('file')] ?? '';
    const expected = checks
      .map(({ column, after }) => ({ after, population: row[column] ?? '' }))
      .filter(({ population }) => !/^-?$/.test(population));
    try {
      await checkFile(path.join(folder, file), expected);
    } catch (error) {
      failed++;
      console.log(`${file}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }
  return { passed: rows.length - failed, failed };
}

async function checkFile(
  file: string,
  expected: { after: bigint; population: string }[],
): Promise<void> {
  const world = await loadHeadless().life.open(readFileSync(file));
  const start = world.generation;
  for (const { after, population } of expected) {
    world.advance(start + after - world.generation);
    if (world.population !== BigInt(population)) {
      throw new Error(
        `after ${after} generations it has ${world.population} cells, not ${population}`,
      );
    }
  }
  world.dispose();
}
