import type { VNode } from 'preact';

/** Each act's walls, far and near, on a tile of 96×96 that repeats sideways. CSS gives the colours. */
const WALLS = [
  {
    far: 'M0 0h96v82H80V40Q80 16 48 12Q16 16 16 40v42H0z',
    near: 'M0 82h96v14H0zM0 30h9v52H0zM87 30h9v52h-9zM0 25h12v5H0zM84 25h12v5H84z',
  },
  {
    far: 'M0 0h96v14l-7 26l-7-22l-10 8l-8-14l-9 20l-7-18l-12 4l-8 28l-8-30l-10 12L0 14zM0 84l8-22l8 20l52 1l9-30l10 30l9 1z',
    near: 'M0 82q12-5 24 0t24 0t24 0t24 0v14H0z',
  },
  {
    far: 'M0 0h96v8H0zM14 8h3v34h-3zM10 42h11v7H10zM70 8h3v20h-3zM0 82V64h12V54h10v28zM60 82V58h8V40h10v18h10v6h8v18z',
    near: 'M0 82l12-3l10 4l16-4l14 4l18-5l12 5l14-1v14H0z',
  },
];

const TILES = [-192, -96, 0, 96, 192];

export function Scenery({ act }: { act: number }): VNode {
  const { far, near } = WALLS[act - 1]!;
  return (
    <svg
      class="scenery"
      viewBox="-192 0 480 96"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {TILES.map((x) => (
        <g transform={`translate(${x} 0)`}>
          <path class="far" d={far} />
          <path class="near" d={near} />
        </g>
      ))}
    </svg>
  );
}
