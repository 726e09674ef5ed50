import type { PackedOutline } from "./data";
import { type Box, type Point, union } from "./geometry";
import { range } from "./graph";
import type { Pixel } from "./pixel";

/** A stripe of a band, and the share of the band's width that it spans at each end. Later stripes lie within it. */
export interface Stripe {
  tone: Pixel;
  reach: [number, number];
}

/** The graph's shape, fitted to a frame. */
export class Outline {
  readonly members: number[][];
  private readonly bounds: Box;
  frame: Box;
  /** Orders states from the banks inwards, as their stripes are. */
  rank: (state: number) => number = () => 0;

  constructor(readonly packed: PackedOutline) {
    this.members = packed.parts.map(() => []);
    for (const [state, part] of packed.partOf.entries()) this.members[part]?.push(state);
    this.frame = this.bounds = union(packed.bands.flatMap(({ corners }) => corners.map(([x, y]) => ({ x, y }))));
  }

  project({ x, y }: Point): Point {
    const { frame, bounds } = this;
    return {
      x: frame.x + ((x - bounds.x) * frame.width) / bounds.width,
      y: frame.y + (y - bounds.y) * this.stretch,
    };
  }

  /** A thin outline is not blown up to fill the frame. */
  private get stretch(): number {
    return Math.min(this.frame.height / this.bounds.height, 2);
  }

  /** The middle of a state's own stripe in its part, unless the outline leaves the state out. */
  place(state: number): Point | undefined {
    const at = this.packed.partOf[state];
    if (!(at >= 0)) return undefined;
    const [part, members, own] = [this.packed.parts[at], this.members[at], this.rank(state)];
    let [within, alike] = [0, 0];
    for (const other of members) {
      within += +(this.rank(other) > own);
      alike += +(this.rank(other) === own);
    }
    const outwards = within > 0 ? (within + alike / 2) / members.length : 0;
    return this.project({ x: part.x, y: part.y + (outwards * part.thickness) / 2 });
  }

  /** The part that is under a point, or within reach of it. */
  partAt(point: Point, reach: number): number | undefined {
    let [shortest, nearest]: [number, number | undefined] = [reach, undefined];
    for (const [i, part] of this.packed.parts.entries()) {
      const { x, y } = this.project(part);
      const across = Math.max(Math.abs(y - point.y) - (part.thickness * this.stretch) / 2, 0);
      const distance = Math.hypot((x - point.x) / 3, across);
      if (distance < shortest) [shortest, nearest] = [distance, i];
    }
    return nearest;
  }

  /**
   * Each band's stripes, from its banks inwards, by the ranks of its states. Those of a category
   * run on from part to part, while those of a scale are the colours of the band's farther end.
   */
  stripes(tones: ArrayLike<Pixel>, isScale: boolean): Stripe[][] {
    const { rank } = this;
    const mostSampled = isScale ? 24 : 2000;
    const samples = this.members.map((members) => {
      const sorted = members.toSorted((a, b) => rank(a) - rank(b));
      const count = Math.min(members.length, mostSampled);
      return range(0, count).map((i) => sorted[Math.floor(((i + 0.5) * sorted.length) / count)]);
    });
    return this.packed.bands.map(({ parts }) => {
      const [near, far] = [samples[parts[isScale ? 1 : 0]], samples[parts[1]]];
      const byRank = [...new Map([...near, ...far].map((state) => [rank(state), tones[state]]))].sort(
        ([a], [b]) => a - b,
      );
      const share = (sample: number[], least: number) =>
        sample.filter((state) => rank(state) >= least).length / sample.length;
      return byRank.map(([least, tone]): Stripe => ({ tone, reach: [share(near, least), share(far, least)] }));
    });
  }

  /** Round distances for the axis, with their places. */
  ticks(most: number): { distance: number; x: number }[] {
    const places = new Map(this.packed.parts.map((part) => [part.distance, this.project(part).x]));
    const [farthest, right] = [...places].reduce((a, b) => (b[0] > a[0] ? b : a));
    const left = places.get(0) ?? right;
    const power = 10 ** Math.floor(Math.log10(Math.max(farthest / most, 1)));
    const step = [1, 2, 5, 10].map((digit) => digit * power).find((step) => farthest / step <= most) ?? power;
    return range(0, Math.floor(farthest / step) + 1).map((i) => {
      return { distance: i * step, x: left + ((right - left) * i * step) / (farthest || 1) };
    });
  }
}
