import { useLayoutEffect, useState } from 'preact/hooks';
import type { Status } from '../../src/protocol/life/panel';
import { isSame } from '../common/sameness';
import { status } from './state';

/** A status comes with every frame, so a component follows only the fields that it shows. */
export function useStatus<Part extends object>(pick: (status: Status) => Part): Partial<Part> {
  const [part, setPart] = useState<Partial<Part>>(() => (status.value ? pick(status.value) : {}));
  useLayoutEffect(
    () =>
      status.watch((latest) => {
        const next = latest ? pick(latest) : {};
        setPart((before) => (isSame(before, next) ? before : next));
      }),
    [],
  );
  return part;
}
