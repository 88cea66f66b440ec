// The module that steps chaos: sparse tiles, of which only the restless ones cost anything.
export { setMemoryLimit } from '../pages';
export { setRule } from '../rule';
export { setGrid, setJoins } from './grid';
export { endPass, setPassKind, stepTiles } from './pass';
export { removeAllTiles, tileCount } from './tile';
export { loadSquare, setOrigin, sketchTiles } from './transfer';
export { population } from './window';
