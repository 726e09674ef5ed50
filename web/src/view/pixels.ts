import type { Graph } from "../model/graph";
import { mix, type Pixel } from "../model/pixel";

/** Where each state lies on a canvas, and which are on it or nearly. */
export interface Projection {
  x: Float32Array;
  y: Float32Array;
  inSight: Uint8Array;
  visible: number[];
}

/** Paints states and moves by setting pixels, which for thousands is far quicker than the canvas's own shapes. */
export function paintPixels(
  image: ImageData,
  graph: Graph,
  { x, y, inSight, visible }: Projection,
  density: number,
  radius: number,
  tones: Uint32Array,
  paper: Pixel,
  last: number[],
): void {
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer).fill(paper);
  const tint = (px: number, py: number, tone: Pixel, part: number) => {
    if (px < 0 || px >= width || py < 0 || py >= height) return;
    const at = (py | 0) * width + (px | 0);
    pixels[at] = mix(pixels[at], tone, part);
  };
  // Each edge gets a share of a fixed amount of ink, so a dense graph stays quick and its edges become dotted.
  const mostSteps = Math.max(3, Math.floor((1.5 * width * height) / visible.length));
  const { first, degree, target } = graph;
  const { directed } = graph.data;
  const ink = graph.source.length > Math.max(6 * graph.size, 40_000) ? 34 : 64;
  for (let from = 0; from < x.length; from++) {
    for (let move = first[from]; move < first[from] + degree[from]; move++) {
      const to = target[move];
      if ((!directed && from > to) || !(inSight[from] | inSight[to])) continue;
      const dx = (x[to] - x[from]) * density;
      const dy = (y[to] - y[from]) * density;
      const steps = Math.min(Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))), mostSteps);
      for (let i = 1; i < steps; i++)
        tint(x[from] * density + (dx * i) / steps, y[from] * density + (dy * i) / steps, tones[to], ink);
    }
  }
  const paintDots = (states: number[], radius: number) => {
    const reach = Math.max(Math.ceil(radius - 0.7), 0);
    for (const state of states) {
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          const cover = Math.min(radius + 0.5 - Math.sqrt(dx * dx + dy * dy), 1);
          if (cover > 0) tint(x[state] * density + dx, y[state] * density + dy, tones[state], (256 * cover) | 0);
        }
      }
    }
  };
  paintDots(visible, radius * density);
  paintDots(last, Math.max(radius, Math.min(2.2, (0.12 * width) / density / Math.sqrt(last.length))) * density);
}
