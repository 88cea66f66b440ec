import type { Tree } from '../tree/tree';

export type Format = 'rle' | 'plaintext' | 'macrocell' | 'life105' | 'life106';

/** What a file says about its pattern. */
export interface About {
  name?: string;
  author?: string;
  comments: readonly string[];
}

export const NOTHING_ABOUT: About = { comments: [] };

/** The rule is that of the tree's store. */
export interface Pattern {
  tree: Tree;
  generation: bigint;
  about: About;
}
