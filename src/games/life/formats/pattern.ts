import type { Tree } from '../tree/tree';
import type { ViewerScript } from './viewerScript';

export type Format = 'rle' | 'plaintext' | 'macrocell' | 'life105' | 'life106';

/** What a file says about its pattern. */
export interface About {
  name?: string;
  author?: string;
  comments: readonly string[];
  /** What the comments ask of LifeViewer, with its places as they were when the file was read. */
  script?: ViewerScript;
  /** The user gave the name and the author, so no edit takes them away. */
  isRenamed?: boolean;
  /** Once it has been edited: how many cells may yet be erased before none of the original is left. */
  originalCells?: number;
}

export const NOTHING_ABOUT: About = { comments: [] };

/** The rule is that of the tree's store. */
export interface Pattern {
  tree: Tree;
  generation: bigint;
  about: About;
}
