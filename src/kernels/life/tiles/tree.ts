// What the tiles import from the world's instance of the tree kernel. See tree/index.ts.

export declare function quarterOf(node: u32, place: i32): u32;
export declare function fourRowsOf(leaf: u32, plane: usize, group: i32): u64;
export declare function sketchFourRows(x: i32, y: i32, plane: usize, group: i32, rows: u64): void;
