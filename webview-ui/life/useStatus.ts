// A status comes with every frame. These hooks keep a component from being drawn that often.
import type { Signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isSameJson } from '../../src/protocol/json';
import type { Status } from '../../src/protocol/life/panel';
import { status } from './state';

/** Follows only the fields that the component shows. */
export function useStatus<Part extends object>(pick: (status: Status) => Part): Partial<Part> {
  const partOf = (latest: Status | undefined): Partial<Part> => (latest ? pick(latest) : {});
  const [part, setPart] = useState(() => partOf(status.peek()));
  useLayoutEffect(
    () =>
      status.subscribe((latest) => {
        const next = partOf(latest);
        setPart((before) => (isSameJson(before, next) ? before : next));
      }),
    [],
  );
  return part;
}

/** Follows a value at most once an interval. A lone change, and the last of many, still show. */
export function useThrottled<Value>(source: Signal<Value>, intervalMs: number): Value {
  const [value, setValue] = useState(source.peek());
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let shown = value;
    const show = (): void => {
      timer = shown === source.peek() ? undefined : setTimeout(show, intervalMs);
      shown = source.peek();
      setValue(() => shown);
    };
    return source.subscribe(() => timer ?? show());
  }, [source]);
  return value;
}
