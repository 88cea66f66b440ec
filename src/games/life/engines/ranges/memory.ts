import { type Machine, type RangesKernel, tileMemoryOf } from '../../kernels';
import { OutOfMemory } from '../../outOfMemory';

const PAGE = 65_536;
/** The kernel reads and writes whole vectors, and so a little past the end of what it is given. */
const SLACK = 256;

/** Hands out the memory of the ranges kernel. What it gives is zero, and is never taken back. */
export class KernelMemory {
  private end: number;

  constructor(
    private readonly kernel: RangesKernel,
    private readonly machine: Machine,
  ) {
    this.end = kernel.freeAddress();
  }

  allocate(bytes: number): number {
    const { memory } = this.kernel;
    const address = this.end;
    const end = address + SLACK * (Math.ceil(bytes / SLACK) + 1);
    const [size, limit] = [memory.buffer.byteLength, tileMemoryOf(this.machine)];
    if (end > size && end > limit) {
      throw new OutOfMemory(this.machine.memoryLimit);
    }
    if (end > size) {
      // Growing is slow, so it grows by half at a time.
      memory.grow(Math.ceil((Math.min(limit, Math.max(end, 1.5 * size)) - size) / PAGE));
    }
    this.end = end;
    return address;
  }

  /** Gives the address at which it has put them, as 32 bits each. */
  storeNumbers(numbers: number[]): number {
    const address = this.allocate(4 * numbers.length);
    this.numbersAt(address, numbers.length).set(numbers);
    return address;
  }

  storeBytes(bytes: readonly number[]): number {
    const address = this.allocate(bytes.length);
    new Int8Array(this.kernel.memory.buffer).set(bytes, address);
    return address;
  }

  numbersAt(address: number, count: number): Int32Array {
    return new Int32Array(this.kernel.memory.buffer, address, count);
  }

  clear(address: number, bytes: number): void {
    new Uint8Array(this.kernel.memory.buffer, address, bytes).fill(0);
  }
}
