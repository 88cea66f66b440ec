// What the kernels import from the rule's own module, which src/games/life/compiler writes.
// Each steps an even number of vectors, from the one after `before` to `last`, and reads one more
// at each end. A B0 rule runs as two rules in turn, for even and odd generations.

export declare function stepEven(before: usize, last: usize): void;
export declare function stepOdd(before: usize, last: usize): void;

/** For a large block, whose second lane is upside down. */
export declare function stepFoldedEven(before: usize, last: usize): void;
export declare function stepFoldedOdd(before: usize, last: usize): void;
