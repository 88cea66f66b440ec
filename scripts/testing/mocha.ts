import Mocha from 'mocha';

export interface Tally {
  passed: number;
  failed: number;
}

/** A skipped test counts as a failure. */
export async function runMocha(files: string[], options: Mocha.MochaOptions): Promise<Tally> {
  const mocha = new Mocha({ forbidOnly: true, forbidPending: true, slow: Infinity, ...options });
  for (const file of files.toSorted()) {
    mocha.addFile(file);
  }
  return new Promise((resolve) => {
    const runner = mocha.run((failed) => resolve({ passed: runner.stats?.passes ?? 0, failed }));
  });
}
