const SLICE_MS = 5;

/** Lets whatever else waits for this thread go first. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Runs a job to its end, a few milliseconds at a time. */
export async function inSlices<Result>(job: Generator<void, Result>): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) {
      return step.value;
    }
    if (performance.now() > sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}
