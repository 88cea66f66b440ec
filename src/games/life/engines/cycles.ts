import type { Tree } from '../tree/tree';

/** A look costs about as much as 50 generations. */
const GENERATIONS_BETWEEN_LOOKS = 4096n;

/**
 * Finds when a bounded world repeats, which every one does in the end, so that a long jump can
 * skip whole periods. It is Brent's method, on every so many generations.
 */
export class CycleFinder {
  private landmark: Tree | undefined;
  private landmarkGeneration = 0n;
  private period: bigint | undefined;
  private patience = GENERATIONS_BETWEEN_LOOKS;

  get trees(): Tree[] {
    return this.landmark ? [this.landmark] : [];
  }

  /** How far the world may go before the next look. */
  untilNextLook(generation: bigint): bigint {
    return GENERATIONS_BETWEEN_LOOKS - (generation % GENERATIONS_BETWEEN_LOOKS);
  }

  isDue(generation: bigint): boolean {
    return generation % GENERATIONS_BETWEEN_LOOKS === 0n;
  }

  /** Gives a number of generations after which the world is sure to be the same, if it knows one. */
  look(tree: Tree, generation: bigint): bigint | undefined {
    const distance = generation - this.landmarkGeneration;
    if (this.landmark?.root === tree.root && distance > 0n) {
      // The first is kept: after a skip, the distance may be longer than the next jump.
      this.period ??= distance;
    } else if (!this.landmark || distance >= this.patience) {
      this.landmark = tree;
      this.landmarkGeneration = generation;
      this.patience *= 2n;
    }
    return this.period;
  }
}
