import type { Palette } from "./data";
import type { Graph } from "./graph";

/** A colour as a canvas stores it: red in the lowest byte, and opaque. */
export type Pixel = number;

export function pixelOf(hex: string): Pixel {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

export function cssOf(pixel: Pixel): string {
  return `rgb(${pixel & 0xff} ${(pixel >> 8) & 0xff} ${(pixel >> 16) & 0xff})`;
}

/** The colour so many 256ths of the way from a to b. Red and blue are mixed in one multiplication. */
export function mix(a: Pixel, b: Pixel, part: number): Pixel {
  const redAndBlue = (((a & 0xff00ff) * (256 - part) + (b & 0xff00ff) * part) >>> 8) & 0xff00ff;
  const green = (((a & 0xff00) * (256 - part) + (b & 0xff00) * part) >>> 8) & 0xff00;
  return (0xff000000 | redAndBlue | green) >>> 0;
}

export function shade(ramp: Pixel[], part: number): Pixel {
  const along = part * (ramp.length - 1);
  const stop = Math.min(Math.floor(along), ramp.length - 2);
  return mix(ramp[stop], ramp[stop + 1], Math.round(256 * (along - stop)));
}

/** A colour for each state, and what they mean, as texts with CSS backgrounds. */
export interface Colouring {
  tones: Uint32Array;
  legend: [text: string, background: string][];
}

/** The ways of colouring that a graph has the numbers for, the most telling first. */
export function colourings(graph: Graph): Record<string, (palette: Palette) => Colouring> {
  const { values, toGoal, depth, stake } = graph.data;
  const ways: Record<string, (palette: Palette) => Colouring> = {};
  if (values) ways.Value = (palette) => scale(graph, values, palette.values, palette, stake, () => true);
  const isKnown = (distance: number) => distance >= 0;
  if (toGoal) ways["To the goal"] = (palette) => scale(graph, toGoal, palette.ramp, palette, "moves", isKnown);
  ways["From the start"] = (palette) => scale(graph, depth, palette.ramp, palette, "moves", isKnown);
  return ways;
}

function scale(
  graph: Graph,
  numbers: number[],
  ramp: string[],
  { named }: Palette,
  unit: string,
  isKnown: (n: number) => boolean,
): Colouring {
  const known = numbers.filter(isKnown);
  const least = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0);
  const most = known.reduce((a, b) => Math.max(a, b), least);
  const stops = most > least ? ramp.map(pixelOf) : [named.plain, named.plain].map(pixelOf);
  const tones = Uint32Array.from(numbers, (n) =>
    isKnown(n) ? shade(stops, (n - least) / (most - least || 1)) : pixelOf(named.lost),
  );
  const legend: Colouring["legend"] = [];
  if (most > least) legend.push([`${round(least)} to ${round(most)} (${unit})`, `linear-gradient(90deg, ${ramp})`]);
  if (known.length < numbers.length) legend.push(["no route known", named.lost]);
  for (const [text, states, colour] of [
    ["dead end", graph.deadEnds, named.deadEnd],
    ["goal", graph.goals, named.goal],
  ] as const) {
    for (const state of states) tones[state] = pixelOf(colour);
    if (states.size > 0) legend.push([text, colour]);
  }
  return { tones, legend };
}

export function round(n: number): string {
  return n.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(n) ? 21 : 4 });
}
