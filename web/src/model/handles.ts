import { type Change, changeOf, type Grip, isFigure, middleOf, piecesOf, placesOf } from "./changes";
import { Mark } from "./data";
import { type Box, gap, least, outside, type Point, shifted } from "./geometry";
import { type Graph, range } from "./graph";
import { boxOf, type Picture } from "./pictures";

/** How a move is made on the board. */
export interface Handle extends Change {
  move: number;
  grips: Grip[];
  /** The way that its name or its first piece goes. */
  heading?: Point;
}

/** How a puzzle is played: by sliding pieces, by pushing the whole board one way, or by pressing places. */
export type Manner = "slide" | "push" | "press";

export const HEADINGS: Record<string, Point> = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

const COMPASS: Record<string, string> = { west: "left", east: "right", north: "up", south: "down" };
const LETTERS: Record<string, string> = { l: "left", r: "right", u: "up", d: "down" };

function headingIn(name: string): Point | undefined {
  const word = name.toLowerCase().match(/\b(left|right|up|down|west|east|north|south)\b/)?.[0] ?? "";
  return HEADINGS[COMPASS[word] ?? word];
}

/** The pieces of a move. If it is named as Sokoban's are, by a walk and then a push, the one that is pushed comes first. */
function slidesOf(change: Change, name: string): Grip[] {
  const pieces = piecesOf(change, name);
  const push = HEADINGS[LETTERS[name.match(/^[udlr]*([UDLR])$/)?.[1].toLowerCase() ?? ""]];
  const stray = ({ by }: Grip) => (by && headingOf(by) === push ? Math.hypot(by.x, by.y) : Number.MAX_VALUE);
  return pieces.sort((a, b) => stray(a) - stray(b));
}

export function headingOf({ x, y }: Point): Point {
  return Math.abs(x) >= Math.abs(y) ? HEADINGS[x < 0 ? "left" : "right"] : HEADINGS[y < 0 ? "up" : "down"];
}

const playable = (graph: Graph, state: number) => (graph.is(state, Mark.chancesTurn) ? [] : graph.movesFrom(state));

/** How a puzzle is played, and the shortest slide along each axis, which is endless if nothing slides that way. */
export interface Style {
  manner: Manner;
  pitch: Point;
}

/** Judges by a sample of moves, since one that flips lights may happen to look like a jump. */
export function styleOf(graph: Graph): Style {
  const moves = range(0, Math.min(graph.mapped, 40)).flatMap((state) => playable(graph, state).slice(0, 8));
  const slides = moves.flatMap((move) => {
    return slidesOf(changeOf(graph.board(graph.source[move]), graph.result(move)), graph.names[move]).slice(0, 1);
  });
  const pitch = pitchOf(slides, { x: Infinity, y: Infinity });
  if (moves.length > 0 && slides.length >= 0.9 * moves.length) return { manner: "slide", pitch };
  const isPush = (move: number) => headingIn(graph.names[move]) && !graph.names[move].includes(" ");
  return { manner: moves.length > 0 && moves.every(isPush) ? "push" : "press", pitch };
}

function pitchOf(grips: Grip[], most: Point): Point {
  const pitch = { ...most };
  for (const { by } of grips) {
    const axis = by && headingOf(by).x ? "x" : "y";
    if (by) pitch[axis] = Math.min(pitch[axis], Math.abs(by[axis]));
  }
  return pitch;
}

/** Tells a state's name, written out for want of a picture, from a word whose letters can be changed. */
const isName = ({ shapes }: Picture) => shapes.every((shape) => shape[0] === "text" && !shape[6]);

const MOST_HANDLES = 1000;

/**
 * The handles of one state, worked out from how its board differs from each of its successors'.
 * A gesture gives the handles that it could mean: one is to be played, and several are to be offered.
 */
export class Handles {
  readonly board: Picture;
  readonly all: Handle[];
  readonly manner: Manner;
  private readonly pitch: Point;

  constructor(graph: Graph, state: number, { manner, pitch }: Style) {
    this.manner = manner;
    this.board = graph.board(state);
    this.all = (isName(this.board) ? [] : playable(graph, state)).slice(0, MOST_HANDLES).map((move) => {
      const change = changeOf(this.board, graph.result(move));
      const pieces = manner === "slide" ? slidesOf(change, graph.names[move]) : [];
      const heading = pieces[0]?.by ? headingOf(pieces[0].by) : headingIn(graph.names[move]);
      const grips = manner === "push" && heading ? [this.side(heading)] : pieces;
      return { ...change, move, heading, grips: grips.length > 0 ? grips : placesOf(change) };
    });
    this.pitch = pitchOf(
      this.all.flatMap(({ grips }) => grips.slice(0, 1)),
      pitch,
    );
    const middles = manner === "press" ? this.all.flatMap(({ grips }) => middleOf(grips) ?? []) : [];
    if (new Set(middles.map(keyOf)).size === this.all.length) {
      middles.forEach((middle, i) => {
        this.all[i].grips = [middle];
      });
    }
  }

  private side({ x, y }: Point): Grip {
    const { width, height } = this.board;
    const size = { width: width / (x ? 4 : 2), height: height / (y ? 4 : 2) };
    return { box: { x: width * (0.5 + 0.375 * x), y: height * (0.5 + 0.375 * y), ...size } };
  }

  /** The grips under a point, or else the nearest within reach, unless the point is on something else. */
  gripsAt(point: Point, reach: number, among = this.all): [Handle, Grip][] {
    const found = nearest(among, point, reach, (grip) => grip.box);
    const isAMiss = found.length > 0 && outside(found[0][1].box, point) > 0;
    const grips = found.map(([, grip]) => grip);
    return isAMiss && this.isOnPiece(point, grips) ? [] : found;
  }

  /** Whether a point is on something that could be taken for a piece, other than what some grips lie on. */
  isOnPiece(point: Point, grips: Grip[] = []): boolean {
    return this.board.shapes.some((shape) => {
      const isPiece = isFigure(shape) && shape[0] !== "line" && outside(boxOf(shape), point) === 0;
      return isPiece && grips.every(({ box }) => outside(boxOf(shape), box) > 0);
    });
  }

  /** A tap on a piece, on a place, or on where a piece could go. A second tap narrows what the first offered. */
  tap(point: Point, reach: number, offered?: Handle[]): Handle[] {
    const landingsAt = (reach: number) => {
      return handlesOf(nearest(offered ?? this.all, point, reach, ({ box, by }) => by && shifted(box, by)));
    };
    const gripped = handlesOf(this.gripsAt(point, reach, offered));
    const isOnGrip = this.gripsAt(point, 0, offered).length > 0;
    const landed = isOnGrip ? [] : landingsAt(gripped.length > 0 ? 0 : offered ? reach : reach / 4);
    if (!offered) return simplest(landed.length > 0 ? landed : gripped);
    if (landed.length > 0) return smallest(landed);
    if (gripped.length === offered.length) return smallest(gripped).length === 1 ? smallest(gripped) : [];
    if (gripped.length > 0) return simplest(gripped);
    const afresh = this.tap(point, reach);
    return afresh.length > 0 ? afresh : smallest(landingsAt(4 * reach));
  }

  /** A drag from one point to another. A piece must be let go within half a step of where it would land. */
  drag(from: Point, to: Point, reach: number): Handle[] {
    const way = { x: to.x - from.x, y: to.y - from.y };
    if (this.manner === "push") return gap(from, to) > reach ? this.towards(headingOf(way)) : [];
    const held = this.gripsAt(from, reach);
    const isNear = (by: Point) => (["x", "y"] as const).every((a) => Math.abs(by[a] - way[a]) < 0.48 * this.pitch[a]);
    const landings = held.flatMap(([handle, { by }]) => (by && isNear(by) ? [{ handle, by }] : []));
    if (landings.length > 0) return smallest(least(landings, ({ by }) => gap(by, way)).map(({ handle }) => handle));
    return simplest(handlesOf(this.gripsAt(to, reach, handlesOf(held.filter(([, { by }]) => !by)))));
  }

  /** A swipe, or an arrow key. */
  towards(heading: Point): Handle[] {
    return this.all.filter((handle) => handle.heading === heading);
  }
}

const keyOf = ({ box }: Grip) => `${box.x.toFixed(1)},${box.y.toFixed(1)}`;

const handlesOf = (found: [Handle, Grip][]) => [...new Set(found.map(([handle]) => handle))];

const smallest = (handles: Handle[]) => least(handles, ({ grips }) => grips.length);

function nearest(
  handles: Handle[],
  point: Point,
  reach: number,
  boxOf: (grip: Grip) => Box | undefined,
): [Handle, Grip][] {
  const distance = ([, grip]: [Handle, Grip]) => {
    const box = boxOf(grip);
    return box ? outside(box, point) : Infinity;
  };
  const grips = handles.flatMap((handle) => handle.grips.map((grip): [Handle, Grip] => [handle, grip]));
  return least(grips, distance).filter((found) => distance(found) <= reach);
}

/** Where each move does all that the one before does and more, as in taking counters from a row, the first is meant. */
function simplest(handles: Handle[]): Handle[] {
  const sorted = handles.toSorted((a, b) => a.grips.length - b.grips.length);
  const isChain = sorted.slice(1).every(({ grips }, i) => {
    return (
      grips.length > sorted[i].grips.length && sorted[i].grips.every((grip) => grips.map(keyOf).includes(keyOf(grip)))
    );
  });
  return isChain ? sorted.slice(0, 1) : handles;
}
