import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { INK, SHADE, WHITE } from './palette';

const INNER_LINE = 1.4;
const OUTER_LINE = 3.8;
const RIM_LINE = 7.6;
const SHADE_OPACITY = 0.3;

/** Set while a figure is traced in one colour, for the outline that lies under it. */
const Tracing = createContext<{ colour: string; width: number } | null>(null);
/** -1 in a mirror image, where the light must still come from the upper left. */
const Handedness = createContext(1);

interface Parent {
  children: ComponentChildren;
}

interface DrawingProps extends Parent {
  /** Drawn first, and not outlined. */
  behind?: ComponentChildren;
  /** The colour of a second outline, around the ink. */
  rim?: string;
}

/** Flat colour inside an ink outline, so that it reads on light and dark alike. */
export function Drawing({ behind, rim, children }: DrawingProps): VNode {
  return (
    <svg
      viewBox="0 0 96 96"
      aria-hidden="true"
      fill="none"
      stroke-linejoin="round"
      stroke-linecap="round"
    >
      {behind}
      {rim && (
        <Tracing.Provider value={{ colour: rim, width: RIM_LINE }}>{children}</Tracing.Provider>
      )}
      <Tracing.Provider value={{ colour: INK, width: OUTER_LINE }}>{children}</Tracing.Provider>
      {children}
    </svg>
  );
}

interface PartProps {
  d: string;
  fill: string;
  /** The width of the shade along the lower right edge. */
  depth?: number;
  /** The path of the highlight. */
  shine?: string;
  /** Markings, cut off at the edge of the part. */
  children?: ComponentChildren;
}

/** An outlined, shaded shape. */
export function Part({ d, fill, depth = 3, shine, children }: PartProps): VNode {
  const tracing = useContext(Tracing);
  const handedness = useContext(Handedness);
  if (tracing) {
    return <path d={d} stroke={tracing.colour} stroke-width={tracing.width} />;
  }
  // A clip given as a shape needs no id, which copies on one page would share.
  return (
    <>
      <path d={d} fill={fill} />
      <g clip-path={`path('${d}') view-box`}>
        <path d={d} fill={SHADE} opacity={SHADE_OPACITY} />
        <path d={d} fill={fill} transform={`translate(${-depth * handedness} ${-depth * 0.7})`} />
        {children}
      </g>
      {shine && <path d={shine} stroke={WHITE} stroke-width="2" opacity="0.65" />}
      <path d={d} stroke={INK} stroke-width={INNER_LINE} />
    </>
  );
}

/** An outlined shape too small to shade. */
export function Flat({ d, fill }: { d: string; fill: string }): VNode {
  const tracing = useContext(Tracing);
  if (tracing) {
    return <path d={d} stroke={tracing.colour} stroke-width={tracing.width - 0.6} />;
  }
  return <path d={d} fill={fill} stroke={INK} stroke-width={INNER_LINE - 0.3} />;
}

/** An outlined, shaded tube along a path. */
export function Limb({ d, fill, width }: { d: string; fill: string; width: number }): VNode {
  const tracing = useContext(Tracing);
  const handedness = useContext(Handedness);
  if (tracing) {
    return <path d={d} stroke={tracing.colour} stroke-width={width + INNER_LINE + tracing.width} />;
  }
  const towardsLight = `translate(${-0.14 * width * handedness} ${-0.1 * width})`;
  return (
    <>
      <path d={d} stroke={INK} stroke-width={width + 2 * INNER_LINE} />
      <path d={d} stroke={fill} stroke-width={width} />
      <path d={d} stroke={SHADE} stroke-width={width} opacity={SHADE_OPACITY} />
      <path d={d} stroke={fill} stroke-width={width * 0.66} transform={towardsLight} />
    </>
  );
}

/** Colour with no outline. */
export function Patch(props: { d: string; fill: string; opacity?: number }): VNode | null {
  return useContext(Tracing) ? null : <path {...props} />;
}

interface LineProps {
  d: string;
  colour?: string;
  width?: number;
}

export function Line({ d, colour = INK, width = INNER_LINE }: LineProps): VNode | null {
  return useContext(Tracing) ? null : <path d={d} stroke={colour} stroke-width={width} />;
}

/** The shade that one part throws on another. */
export function Shade({ d }: { d: string }): VNode {
  return <Patch d={d} fill={SHADE} opacity={SHADE_OPACITY} />;
}

interface PlaceProps extends Parent {
  x: number;
  y: number;
  turn?: number;
  scale?: number;
  mirrored?: boolean;
}

/** Moves the origin of its children to (x, y). */
export function Place({ x, y, turn = 0, scale = 1, mirrored, children }: PlaceProps): VNode {
  const side = mirrored ? -1 : 1;
  return (
    <Handedness.Provider value={useContext(Handedness) * side}>
      <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale * side} ${scale})`}>
        {children}
      </g>
    </Handedness.Provider>
  );
}

/** Draws one half of something, and its mirror image. */
export function BothSides({ axis = 48, children }: Parent & { axis?: number }): VNode {
  return (
    <>
      {children}
      <Place x={2 * axis} y={0} mirrored>
        {children}
      </Place>
    </>
  );
}

export function Shadow({ radius = 29 }: { radius?: number }): VNode {
  return <ellipse cx="48" cy="90" rx={radius} ry="4.5" fill="#000" opacity="0.22" />;
}
