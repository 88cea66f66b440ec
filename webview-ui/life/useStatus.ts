import { useLayoutEffect, useState } from 'preact/hooks';
import type { Status } from '../../src/protocol/life/panel';
import { status } from './state';

/** A status comes with every frame, so a component follows only the fields that it shows. */
export function useStatus<Part extends object>(pick: (status: Status) => Part): Partial<Part> {
  const [part, setPart] = useState<Partial<Part>>(() => (status.value ? pick(status.value) : {}));
  useLayoutEffect(
    () =>
      status.watch((latest) => {
        const next = latest ? pick(latest) : {};
        setPart((before) => (JSON.stringify(before) === JSON.stringify(next) ? before : next));
      }),
    [],
  );
  return part;
}
