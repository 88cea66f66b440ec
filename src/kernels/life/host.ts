// What the kernels import. A call that may throw is made only between changes.

/** Always throws. */
export declare function outOfMemory(): void;

/** Throws when the slice of time is over. */
export declare function checkTime(): void;

/** The tree's table is about to grow. The host throws if it would rather do that in slices. */
export declare function beforeGrowth(): void;

/** The next state of the middle one of nine cells. Each row has a byte a cell, from the west. It never throws. */
export declare function nextState(above: u32, middle: u32, below: u32): u32;
