import fc from 'fast-check';

/** RECESS_SEED tries other cases, and RECESS_EFFORT multiplies their number. */
export function seeded(numRuns: number) {
  return {
    seed: Number(process.env.RECESS_SEED ?? 2048),
    numRuns: numRuns * Number(process.env.RECESS_EFFORT ?? 1),
  };
}

export function holds<Values>(numRuns: number, property: fc.IRawProperty<Values>) {
  return fc.assert(property, seeded(numRuns));
}
