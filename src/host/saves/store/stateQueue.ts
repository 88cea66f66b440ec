import { Queue } from '../../base/queue';
import type { KeyValues } from './storage';

/** The one way to `globalState`, which loses keys when updates overlap. */
export class StateQueue implements KeyValues {
  private readonly writes = new Queue();
  private readonly waiting = new Map<string, { value: unknown; written: Promise<void> }>();

  constructor(private readonly state: KeyValues) {}

  get(key: string): unknown {
    return this.waiting.get(key)?.value ?? this.state.get(key);
  }

  /** Updates of one key that wait together become one write, of the last value. */
  update(key: string, value: unknown): Promise<void> {
    const written = this.waiting.get(key)?.written ?? this.writes.run(() => this.write(key));
    this.waiting.set(key, { value, written });
    return written;
  }

  private write(key: string): PromiseLike<void> {
    const value = this.waiting.get(key)?.value;
    this.waiting.delete(key);
    return this.state.update(key, value);
  }
}
