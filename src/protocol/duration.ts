/** As 4:07, or 1:04:07 from an hour on. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  return hours > 0
    ? `${hours}:${twoDigits(minutes)}:${twoDigits(seconds)}`
    : `${minutes}:${twoDigits(seconds)}`;
}

/** In steps, since it is an estimate. Nothing once the usual time has passed, or if that is unknown. */
export function timeLeft(elapsedMs: number, usualMs = 0): string | undefined {
  const leftMs = usualMs - elapsedMs;
  const stepMs = leftMs > 60_000 ? 10_000 : 5000;
  return leftMs > 0 ? formatDuration(stepMs * Math.ceil(leftMs / stepMs)) : undefined;
}
