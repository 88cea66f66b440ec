// Small rule files, written for the tests.

export function tableOf(states: number, neighbourhood: string, symmetry: string, lines: string[]) {
  const settings = [
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetry}`,
  ];
  return ['@RULE Rain', '@TABLE', ...settings, ...lines, ''].join('\n');
}

/** Drops, in state 1, fall a cell a generation. Stones, in state 2, stay and soak them up. */
export const RAIN = `${tableOf(3, 'vonNeumann', 'none', [
  ...[...'abcd'].map((name) => `var ${name}={0,1,2}`),
  '2,a,b,c,d,2',
  'a,1,b,c,d,1 # from above',
  '1,a,b,c,d,0',
])}@COLORS
1 0 128 255
2 160 90 44
@NAMES
1 drop
2 stone
`;

/** It asks about north, west, east, south and the cell itself. Odd nodes have a drop above. */
export const RAIN_AS_TREE = `@RULE Rain
@TREE
num_states=3
num_neighbors=4
num_nodes=9
1 0 0 2
1 1 1 2
2 0 0 0
2 1 1 1
3 2 2 2
3 3 3 3
4 4 4 4
4 5 5 5
5 6 7 6
`;
