import { operandsOf, type RowName, type Signal } from './logic';
import * as wasm from './wasm';

/** Writes straight-line code in which no value is worked out twice. Each has a local of its own. */
export class Emitter {
  vectorLocals = 0;
  private readonly localsByOperation = new Map<string, number>();
  private readonly code: wasm.Code = [];

  add(...pieces: wasm.Code[]): void {
    for (const piece of pieces) {
      this.code.push(...piece);
    }
  }

  /** Gives the code added since it was last asked. */
  takeCode(): wasm.Code {
    return this.code.splice(0);
  }

  /** Gives the local that keeps what the code leaves on the stack. */
  compute(...pieces: wasm.Code[]): number {
    const local = wasm.FIRST_VECTOR_LOCAL + this.vectorLocals++;
    this.add(...pieces, wasm.set(local));
    return local;
  }

  /** Gives the signals' locals, when the rows are in those given. */
  evaluate(signals: Signal[], rows: Record<RowName, number>): number[] {
    const known = new Map<Signal, number>();
    const localOf = (signal: Signal): number => {
      if (typeof signal === 'boolean') {
        return this.computeOnce(String(signal), [], wasm.allBits(signal));
      }
      if (signal.kind === 'row') {
        return rows[signal.row];
      }
      if (!known.has(signal)) {
        const operands = operandsOf(signal).map(localOf);
        const inOrder = signal.kind === 'without' ? operands : operands.toSorted((a, b) => a - b);
        known.set(signal, this.computeOnce(signal.kind, inOrder, wasm.OPERATIONS[signal.kind]));
      }
      return known.get(signal)!;
    };
    return signals.map(localOf);
  }

  copy(sources: number[], targets: number[]): void {
    const sourceByTarget = new Map(targets.map((target, index) => [target, sources[index]!]));
    sourceByTarget.forEach((source, target) => this.add(wasm.get(source), wasm.set(target)));
  }

  private computeOnce(name: string, operands: number[], code: wasm.Code): number {
    const operation = `${name} ${operands.join()}`;
    const local =
      this.localsByOperation.get(operation) ?? this.compute(...operands.map(wasm.get), code);
    this.localsByOperation.set(operation, local);
    return local;
  }
}
