import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that both components and plain classes can follow. */
export class Watched<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (value !== this.current) {
      this.current = value;
      this.listeners.forEach((listener) => listener(value));
    }
  }

  /** Gives the function that stops watching. */
  watch(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, setValue] = useState(watched.value);
  useLayoutEffect(() => watched.watch((value) => setValue(() => value)), [watched]);
  return watched.value;
}

/** For a value that changes with every frame. A lone change, and the last of many, still show. */
export function useThrottled<Value>(watched: Watched<Value>, intervalMs: number): Value {
  const [value, setValue] = useState(watched.value);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown = value;
    const show = (): void => {
      timer = shown === watched.value ? undefined : setTimeout(show, intervalMs);
      shown = watched.value;
      setValue(() => shown);
    };
    return watched.watch(() => timer ?? show());
  }, [watched]);
  return value;
}
