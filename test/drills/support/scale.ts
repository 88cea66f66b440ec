/** `npm run drill` takes the first, and `npm test` the second. */
export function fullOr<Value>(full: Value, quick: Value) {
  return process.env.RECESS_DRILLS === 'full' ? full : quick;
}
