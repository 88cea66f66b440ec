export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const half = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${half} ${2 * radiusX} 0${half} ${-2 * radiusX} 0z`;
}

export function sparkle(x: number, y: number, radius: number): string {
  const bend = `Q${x} ${y}`;
  return `M${x} ${y - radius}${bend} ${x + radius} ${y}${bend} ${x} ${y + radius}${bend} ${x - radius} ${y}${bend} ${x} ${y - radius}z`;
}

/** `lean` moves each notch towards the next point: near 1, the points are saw teeth. */
export function star(
  x: number,
  y: number,
  {
    points,
    outer,
    inner,
    lean = 0,
  }: { points: number; outer: number; inner: number; lean?: number },
): string {
  const corner = (step: number, radius: number): string => {
    const angle = (2 * Math.PI * step) / points;
    return `${(x + radius * Math.sin(angle)).toFixed(1)} ${(y - radius * Math.cos(angle)).toFixed(1)}`;
  };
  const corners = Array.from(
    { length: points },
    (_, point) => `${corner(point, outer)} ${corner(point + (1 + lean) / 2, inner)}`,
  );
  return `M${corners.join(' ')}z`;
}
