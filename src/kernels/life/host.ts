// What the kernels import. Either call may throw, so a kernel makes it only between changes.

/** Always throws. */
export declare function outOfMemory(): void;

/** Throws when the slice of time is over. */
export declare function checkTime(): void;
