export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, by its middle. */
export interface Box extends Point, Size {}

export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const clamp = (x: number, least: number, most: number): number => Math.min(Math.max(x, least), most);

export const between = (a: Point, b: Point, part: number): Point => ({
  x: a.x + part * (b.x - a.x),
  y: a.y + part * (b.y - a.y),
});

export const shifted = (box: Box, by: Point): Box => ({ ...box, x: box.x + by.x, y: box.y + by.y });

/** How far a point is outside a box. */
export function outside(box: Box, { x, y }: Point): number {
  return Math.hypot(
    Math.max(Math.abs(x - box.x) - box.width / 2, 0),
    Math.max(Math.abs(y - box.y) - box.height / 2, 0),
  );
}

export function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + margin && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + margin
  );
}

/** The least box that holds some boxes or points. */
export function union(items: Iterable<Point & Partial<Size>>): Box {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y, width = 0, height = 0 } of items) {
    left = Math.min(left, x - width / 2);
    right = Math.max(right, x + width / 2);
    top = Math.min(top, y - height / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Where the line from a box's middle to a point leaves the box, grown by a margin. */
export function rim(box: Box, towards: Point, margin = 0): Point {
  const across = (box.width / 2 + margin) / Math.abs(towards.x - box.x);
  const down = (box.height / 2 + margin) / Math.abs(towards.y - box.y);
  return between(box, towards, Math.min(across, down, 1));
}

/** The items whose measure is least. */
export function least<T>(items: T[], measure: (item: T) => number): T[] {
  const measures = items.map(measure);
  const lowest = measures.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, i) => measures[i] <= lowest + 1e-6);
}
