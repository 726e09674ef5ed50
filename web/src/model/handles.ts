import { type Change, changeOf, type Grip, isFigure, middleOf, piecesOf, placesOf } from "./changes";
import { Mark, Role } from "./data";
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

function headingIn(name: string): Point | undefined {
  const word = name.toLowerCase().match(/\b(left|right|up|down|west|east|north|south)\b/)?.[0] ?? "";
  return HEADINGS[COMPASS[word] ?? word];
}

export function headingOf({ x, y }: Point): Point {
  return Math.abs(x) >= Math.abs(y) ? HEADINGS[x < 0 ? "left" : "right"] : HEADINGS[y < 0 ? "up" : "down"];
}

const playable = (graph: Graph, state: number) => (graph.is(state, Mark.chancesTurn) ? [] : graph.movesFrom(state));

/** Judges by a sample of moves, since one that flips lights may happen to look like a jump. */
export function mannerOf(graph: Graph): Manner {
  const moves = range(0, Math.min(graph.mapped, 40)).flatMap((state) => playable(graph, state).slice(0, 8));
  const slides = moves.filter((move) => {
    return piecesOf(changeOf(graph.board(graph.source[move]), graph.result(move)), graph.names[move]).length > 0;
  });
  if (moves.length > 0 && slides.length >= 0.9 * moves.length) return "slide";
  const isPush = (move: number) => headingIn(graph.names[move]) && !graph.names[move].includes(" ");
  return moves.length > 0 && moves.every(isPush) ? "push" : "press";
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

  constructor(
    graph: Graph,
    state: number,
    readonly manner: Manner,
  ) {
    this.board = graph.board(state);
    this.all = (isName(this.board) ? [] : playable(graph, state)).slice(0, MOST_HANDLES).map((move) => {
      const change = changeOf(this.board, graph.result(move));
      const pieces = manner === "slide" ? piecesOf(change, graph.names[move]) : [];
      const heading = pieces[0]?.by ? headingOf(pieces[0].by) : headingIn(graph.names[move]);
      const grips = manner === "push" && heading ? [this.side(heading)] : pieces;
      return { ...change, move, heading, grips: grips.length > 0 ? grips : placesOf(change) };
    });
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
    const isTaken = this.board.shapes.some((shape) => {
      const isPiece = isFigure(shape) && shape[1] !== Role.muted && shape[0] !== "line";
      return (
        isPiece && outside(boxOf(shape), point) === 0 && found.every(([, { box }]) => outside(boxOf(shape), box) > 0)
      );
    });
    return isAMiss && isTaken ? [] : found;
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

  /** A drag from one point to another. */
  drag(from: Point, to: Point, reach: number): Handle[] {
    const way = { x: to.x - from.x, y: to.y - from.y };
    const held = this.gripsAt(from, reach);
    const slides = held.flatMap(([handle, { by }]) => (by ? [{ handle, by }] : []));
    if (slides.length > 0) {
      const onward = slides.filter(({ by }) => {
        const along = (by.x * way.x + by.y * way.y) / Math.hypot(by.x, by.y);
        return along > 0.35 * Math.hypot(by.x, by.y) && along > 0.3 * Math.hypot(way.x, way.y);
      });
      return smallest(least(onward, ({ by }) => gap(by, way)).map(({ handle }) => handle));
    }
    if (this.manner !== "press") return gap(from, to) > reach ? this.towards(headingOf(way)) : [];
    return simplest(handlesOf(this.gripsAt(to, reach, handlesOf(held))));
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
