/** Runs a job to its end. */
export function finish<Result>(job: Generator<unknown, Result>): Result {
  let step = job.next();
  while (!step.done) {
    step = job.next();
  }
  return step.value;
}
