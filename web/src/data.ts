/** A shape in a state's picture: its kind, its colour's role, and its geometry. */
export type Shape =
  | ["rect", number, x: number, y: number, width: number, height: number, radius: number]
  | ["disc", number, x: number, y: number, radius: number, ring: number]
  | ["line", number, x1: number, y1: number, x2: number, y2: number, width: number]
  | ["text", number, x: number, y: number, size: number, text: string, bold: boolean];

export interface Palette {
  named: Record<string, string>;
  roles: string[];
  ramp: string[];
  values: string[];
}

/** What the Go package explorer packs into the page. Lists are by state, or by move in order of state. */
export interface Data {
  title: string;
  caption: string;
  noun: string;
  stake: string;
  theme: "" | "light" | "dark";
  palettes: { light: Palette; dark: Palette };
  reversible: boolean;
  labels: string[];
  x: number[];
  y: number[];
  /** A dot's radius, and the scale at which pictures do not overlap, in the units of x and y. */
  radius: number;
  cardScale: number;
  starts: number[];
  goals: number[];
  deadEnds: number[];
  depth: number[];
  toGoal?: number[];
  estimates?: number[];
  values?: number[];
  /** The first state of a best solution, and then the move to each of the others. */
  solution: number[];

  degrees: number[];
  /** How far each move's target is from its source, which packs better than the target. */
  hops: number[];
  names: string[];
  nameOf: number[];
  costs?: number[];
  odds?: number[];
  best?: number[];

  /** Each state's picture is its number of shapes, its size's index, and its shapes' indices. */
  pictures: number[];
  sizes: [number, number][];
  shapes: Shape[];
}

export async function unpack(base64: string): Promise<Data> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
