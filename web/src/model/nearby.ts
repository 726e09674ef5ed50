import { MoveMark } from "./data";
import { type Box, clamp, overlap, type Point, type Size } from "./geometry";
import { type Graph, range } from "./graph";

/** The room that a card leaves round its picture, in the picture's units. */
export const PADDING = 6;

/** A state's card in the focused view. */
export interface Placed extends Box {
  state: number;
  scale: number;
  /** The move by which it hangs from another card, and the moves to it from the middle if those are on show. */
  arrival?: number;
  moves: number[];
}

const MOST_IN_OUTER_RING = 48;
const FEWEST_CARDS = 24;
const CLEARANCE = 8;

/**
 * Lays out a state's surroundings. The trail runs off to the left and the route to the right,
 * both nearest first. What is one move away makes a ring, and what is two away a wider one.
 */
export class Nearby {
  readonly cards = new Map<number, Placed>();
  /** How many states within two moves there was no room for. */
  readonly leftOut: number;
  private readonly scale: number;
  private readonly inner: Point;
  private readonly outer: Point;

  constructor(
    private readonly graph: Graph,
    middle: number,
    { behind, ahead }: Record<"behind" | "ahead", number[]>,
    private readonly room: Size,
    private readonly taken: Box[] = [],
  ) {
    const firsts = this.onward(middle);
    const { width, height } = this.padded(middle);
    const share = Math.sqrt((room.width * room.height) / (6.5 * (Math.min(firsts.length, 30) + 7) * width * height));
    const smallest = Math.min(26 / Math.min(width, height), 0.8);
    const scale = clamp(Math.min(share, room.width / 8.5 / width, room.height / 7 / height), smallest, 1.6);
    this.scale = scale;
    this.inner = {
      x: Math.max(1.65 * scale * width, 0.19 * room.width),
      y: Math.max(0.255 * room.height, 1.4 * scale * height),
    };
    this.outer = { x: (room.width - scale * width) / 2, y: room.height / 2 - 0.4 * scale * height - 6 };

    this.cards.set(middle, this.cardAt(middle, { x: 0, y: 0 }, 1.3, []));
    const isRightTaken = this.line(
      ahead.map((move) => graph.target[move]),
      1,
      (i) => ahead.slice(0, i + 1),
    );
    const isLeftTaken = this.line(
      behind.map((move) => graph.source[move]),
      -1,
      () => [],
    );
    const others = firsts.filter((move) => !this.cards.has(graph.target[move]));
    const angles = spread(others.length, isRightTaken, isLeftTaken);
    for (const [i, move] of others.entries()) this.hang(move, [move], 1, this.onRings(angles[i], 0.4, [0, 0.45, 1]));
    for (const move of firsts) {
      const card = this.cards.get(graph.target[move]);
      if (card?.moves.length === 0) card.moves = [move];
    }
    this.leftOut = this.outerRing(middle, firsts);
    this.branches();
  }

  /** The cheapest move to each other state, of those that a search would try. */
  private onward(state: number): number[] {
    const { costs, target } = this.graph;
    const cheapestLast = this.graph
      .movesFrom(state)
      .filter((move) => !this.graph.moveIs(move, MoveMark.aside))
      .sort((a, b) => costs[b] - costs[a] || b - a);
    const byTarget = new Map(cheapestLast.map((move) => [target[move], move]));
    byTarget.delete(state);
    return [...byTarget.values()].sort((a, b) => a - b);
  }

  private padded(state: number): Size {
    const { width, height } = this.graph.cardSize(state);
    return { width: width + 2 * PADDING, height: height + 2 * PADDING };
  }

  /** A card of some part of the usual size, at an offset from the middle. */
  private cardAt(state: number, { x, y }: Point, size: number, moves: number[]): Placed {
    const [{ width, height }, scale] = [this.padded(state), size * this.scale];
    const at = { x: this.room.width / 2 + x, y: this.room.height / 2 + y };
    return { state, moves, scale, ...at, width: width * scale, height: height * scale };
  }

  private put(card: Placed): boolean {
    const { width, height } = this.room;
    const isInside =
      Math.abs(2 * card.x - width) + card.width < width && Math.abs(2 * card.y - height) + card.height < height;
    const isFree =
      isInside && ![...this.taken, ...this.cards.values()].some((other) => overlap(card, other, CLEARANCE));
    if (isFree) this.cards.set(card.state, card);
    return isFree;
  }

  /** Puts a move's target at the first of some offsets that is free. */
  private hang(arrival: number, moves: number[], size: number, offsets: Point[]): void {
    const state = this.graph.target[arrival];
    if (!this.cards.has(state)) offsets.some((at) => this.put({ ...this.cardAt(state, at, size, moves), arrival }));
  }

  /** An angle on each of some rings, from 0 for the inner to 1 for the outer, and then angles ever farther from it. */
  private onRings(angle: number, slack: number, rings: number[]): Point[] {
    const { inner, outer } = this;
    return range(0, 17).flatMap((turn) => {
      const tried = angle + (turn % 2 ? 1 : -1) * Math.ceil(turn / 2) * (slack / 8);
      return rings.map((part) => ({
        x: (inner.x + part * (outer.x - inner.x)) * Math.cos(tried),
        y: -(inner.y + part * (outer.y - inner.y)) * Math.sin(tried),
      }));
    });
  }

  /** Puts states in a row to one side, and reports whether any had room. */
  private line(states: number[], side: number, movesTo: (i: number) => number[]): boolean {
    const before = this.cards.size;
    let x = this.inner.x;
    for (const [i, state] of states.entries()) {
      const size = i === 0 ? 1 : 0.72;
      const width = size * this.scale * this.padded(state).width;
      if (i > 0) x += width / 2;
      if (this.cards.has(state) || !this.put(this.cardAt(state, { x: side * x, y: 0 }, size, movesTo(i)))) break;
      x += width / 2 + clamp(0.4 * width, 16, 30);
    }
    return this.cards.size > before;
  }

  /** Gives each neighbour a wedge for its own neighbours, and returns how many states are left out. */
  private outerRing(middle: number, firsts: number[]): number {
    const { graph, cards, room, inner } = this;
    const known = new Set([middle, ...firsts.map((move) => graph.target[move])]);
    const broods = firsts.map((first) => {
      const seconds = this.onward(graph.target[first]).filter((move) => !known.has(graph.target[move]));
      for (const move of seconds) known.add(graph.target[move]);
      return seconds.filter((move) => !cards.has(graph.target[move]));
    });
    const wedge = Math.min((2 * Math.PI) / firsts.length, 2.2);
    const mostEach = Math.floor(MOST_IN_OUTER_RING / firsts.length);
    for (let i = 0; i < Math.min(mostEach, MOST_IN_OUTER_RING); i++) {
      for (const [brood, seconds] of broods.entries()) {
        const parent = cards.get(graph.target[firsts[brood]]);
        if (!parent || i >= seconds.length) continue;
        const heading = Math.atan2((room.height / 2 - parent.y) / inner.y, (parent.x - room.width / 2) / inner.x);
        const places = Math.min(seconds.length, mostEach);
        const isInLine = parent.y === room.height / 2; // so that the place straight ahead is taken
        const angle = heading + wedge * ((i + 0.5) / (isInLine ? places + (places % 2) : places) - 0.5);
        const offsets = this.onRings(angle, Math.max(wedge / 2, 0.15), firsts.length > 3 ? [0.95, 0.6] : [0.6, 0.95]);
        this.hang(seconds[i], [firsts[brood], seconds[i]], 0.7, offsets);
      }
    }
    return [...known].filter((state) => !cards.has(state)).length;
  }

  /** Where moves are few, there is room to show the choices farther on. */
  private branches(): void {
    const { cards, room } = this;
    for (const parent of [...cards.values()].slice(1)) {
      const from = { x: parent.x - room.width / 2, y: parent.y - room.height / 2 };
      const heading = Math.atan2(from.y, from.x);
      const offsets = [0.5, -0.5, 1, -1, 1.5, -1.5, 0].map((turn) => ({
        x: from.x + (1.1 * parent.width + 26) * Math.cos(heading + turn),
        y: from.y + (1.1 * parent.height + 26) * Math.sin(heading + turn),
      }));
      for (const move of cards.size < FEWEST_CARDS && room.height > 300 ? this.onward(parent.state).slice(0, 4) : []) {
        this.hang(move, parent.moves.length > 0 ? [...parent.moves, move] : [], 0.55, offsets);
      }
    }
  }
}

/** Angles round a circle for some cards, clear of the right and the left if those are taken. */
function spread(cards: number, isRightTaken: boolean, isLeftTaken: boolean): number[] {
  const arc = (count: number, from: number, span: number) =>
    range(1, count).map((i) => from + (span * i) / (count + 1));
  if (isRightTaken && isLeftTaken) return [...arc((cards + 1) >> 1, 0, Math.PI), ...arc(cards >> 1, Math.PI, Math.PI)];
  if (isRightTaken || isLeftTaken) return arc(cards, isLeftTaken ? Math.PI : 0, 2 * Math.PI);
  return [0, ...arc(Math.max(cards - 1, 0), 0, 2 * Math.PI)];
}
