/** A shape in a state's picture: its kind, its colour's role, and its geometry. */
export type Shape =
  | ["rect", number, x: number, y: number, width: number, height: number, radius: number]
  | ["disc", number, x: number, y: number, radius: number, ring: number]
  | ["line", number, x1: number, y1: number, x2: number, y2: number, width: number]
  | ["text", number, x: number, y: number, size: number, text: string, bold: boolean];

/** The roles of colours that are not those of pieces. */
export const Role = { ink: 0, paper: 1, muted: 2, faint: 3 } as const;

/** What may be said of a state, as bits. */
export const Mark = {
  start: 1,
  goal: 2,
  deadEnd: 4,
  /** It has moves that are not listed. */
  open: 8,
  /** A best way on from it is listed, if there is any way. In a game, its value is the true one. */
  measured: 16,
  minsTurn: 32,
  chancesTurn: 64,
  highlighted: 128,
} as const;

/** What may be said of a move: that its player has no better, or that searches have no need of it. */
export const MoveMark = { best: 1, aside: 2 } as const;

export interface Palette {
  named: Record<
    "paper" | "ink" | "muted" | "faint" | "edge" | "start" | "goal" | "solution" | "plain" | "highlight",
    string
  >;
  roles: string[];
}

export type Colour = [light: string, dark: string];

export interface Colouring {
  /** What an address calls it, and what a reader does. */
  name: string;
  title: string;
  colours: Colour[];
  /** Each state's place among the colours. */
  of: number[];
  /** What each state's colour stands for, if that is a figure worth telling. */
  numbers?: (number | null)[];
  /** A key with several colours is a scale, from low to text. One with none is a heading. */
  keys?: { text: string; low?: string; colours: Colour[] }[];
}

export interface Layout {
  x: number[];
  y: number[];
  /** A dot's radius, and the scale at which pictures do not overlap, in the units of x and y. */
  radius: number;
  cardScale: number;
  /** The points that edges pass through, if they are not straight. */
  bends?: { from: number; to: number; points: [number, number][] }[];
}

/** A graph's shape: parts, each of some states at one distance from the start, and the bands that join them. */
export interface PackedOutline {
  caption: string;
  axis: string;
  /** Each state's part, or -1 if it is out of reach. */
  partOf: number[];
  parts: { x: number; y: number; thickness: number; distance: number }[];
  /** The corners run along one bank and back along the other. */
  bands: { parts: [number, number]; corners: [number, number][] }[];
}

export interface Rules {
  hasGoal: boolean;
  /** What the goal is, in a sentence or two, or empty. */
  aim: string;
  hasCosts: boolean;
  /** Completes "h is", or is empty if states have no estimate. */
  heuristic: string;
  /** Empty unless it is a game. The stake is what its values measure, and even is a draw's value. */
  players: string[];
  stake: string;
  even: number;
  movesAreTargets: boolean;
}

/**
 * Lists of pictures. Each is its size's index, how many of its first shapes are
 * those of the state's card, how many others it has, and the indices of those.
 */
export interface PackedAlbum {
  sizes: [number, number][];
  shapes: Shape[];
  cards: number[];
  boards: number[];
  results?: number[];
}

/** States and their moves, as columns: by state, and then by move in order of state. */
export interface Sheet {
  labels: string[];
  marks: number[];
  statuses: string[];
  statusOf: number[];
  estimates?: (number | null)[];
  values?: (number | null)[];
  degrees: number[];

  /** How far each move's target is from its source, which packs better than the target. */
  hops: number[];
  names: string[];
  nameOf: number[];
  moveMarks: number[];
  costs?: number[];
  odds?: number[];
  /** The order in which a search from the goal undoes the moves to a state, if the rules have one of their own. */
  undoRanks?: number[];
  /** The moves whose targets are only mirror images of where they lead, which the album's results show. */
  mirrored?: number[];

  album: PackedAlbum;
}

/** What the Go package explorer packs into the file, or serves. */
export interface Data {
  title: string;
  caption: string;
  noun: string;
  /** What each state here stands for many of, if it does. */
  grouped?: string;
  theme: "" | "light" | "dark";
  palettes: { light: Palette; dark: Palette };
  colourings: Colouring[];
  layout: Layout;
  outline?: PackedOutline;
  /** What the highlighted states are. */
  highlight?: string;
  directed: boolean;
  /** Whether the whole graph is a fog. */
  dense: boolean;
  rules: Rules;
  states: Sheet;
  /** The goal, if the rules name just one. It need not be among the states. */
  goal?: Sheet;
  /** The moves of the route that a picture would show. */
  route?: number[];
  /** Tells a server's versions of a puzzle apart. */
  edition?: string;
}

/** More of the graph, from a server. Its rows are of the states that the server knows by these numbers. */
export interface Patch {
  numbers: number[];
  states: Sheet;
  /** What remains of a solution that is listed only as far as the last row. */
  rest?: Distance;
}

export interface Distance {
  moves: number;
  cost: number;
}

export async function unpack(base64: string): Promise<Data> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}
