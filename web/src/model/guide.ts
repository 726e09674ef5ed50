import { Mark } from "./data";
import { count, number } from "./english";
import type { Graph } from "./graph";
import { Heap } from "./heap";
import { compare, ENDLESS, plus, type Sum, sumOf, ZERO } from "./sum";

/** Knows the best that can be done from each state, as far as the graph shows. */
export interface Guide {
  isStar(move: number): boolean;
  /** The move to make, if one is known. */
  next(state: number): number | undefined;
  /** Whether a server's solver could tell more of a state. */
  lacks(state: number): boolean;
  /** Whether what it says of a state is the truth, and not just the best that the page holds. */
  isExact(state: number): boolean;
  /** How a state stands, in a sentence without its capital or full stop. It may be empty. */
  outlook(state: number): string;
  /** How things would stand after a move, in a few words. */
  prospect(move: number): string;
  /** What a move is known to have thrown away, as in "lost the game", or else "". */
  fault(move: number): string;
}

/** The moves that a guide would make from a state, until one comes round again. */
export function wayOn(graph: Graph, guide: Guide, state: number): number[] {
  const met = new Set<number>();
  for (let move = guide.next(state); move !== undefined && !met.has(move); move = guide.next(graph.target[move])) {
    met.add(move);
  }
  return [...met];
}

/** Guides to the puzzle's goals or to one chosen state: by least cost, and then by fewest moves. */
export class RouteGuide implements Guide {
  private readonly cost: Sum[];
  private readonly moves: Float64Array;
  /** The states that lead to one whose moves are not all known. */
  private readonly unsure: Uint8Array;
  private readonly preferred: Set<number>;

  constructor(
    private readonly graph: Graph,
    private readonly end?: number,
  ) {
    this.cost = new Array(graph.size).fill(ENDLESS);
    this.moves = new Float64Array(graph.size).fill(Infinity);
    this.preferred = new Set(graph.data.route);
    this.measure();
    this.unsure = new Uint8Array(graph.size);
    const reached = graph.all(Mark.open).filter((state) => this.moves[state] > 0);
    for (const state of reached) this.unsure[state] = 1;
    for (const state of reached) {
      for (const move of graph.movesTo(state)) {
        if (!this.unsure[graph.source[move]]) reached.push(graph.source[move]);
        this.unsure[graph.source[move]] = 1;
      }
    }
  }

  /** Dijkstra's algorithm, backwards. */
  private measure(): void {
    const { graph, cost, moves } = this;
    type Offer = { state: number; cost: Sum; moves: number };
    const open = new Heap<Offer>((a, b) => compare(a.cost, b.cost) || a.moves - b.moves);
    const offer = (state: number, total: Sum, length: number) => {
      if ((compare(total, cost[state]) || length - moves[state]) >= 0) return;
      [cost[state], moves[state]] = [total, length];
      open.push({ state, cost: total, moves: length });
    };
    for (const state of this.end === undefined ? graph.all(Mark.goal) : [this.end]) offer(state, ZERO, 0);
    for (const [state, rest] of this.end === undefined ? graph.rests : []) offer(state, sumOf(rest.cost), rest.moves);
    for (let best = open.pop(); best; best = open.pop()) {
      if (best.cost !== cost[best.state]) continue;
      for (const move of graph.movesTo(best.state)) {
        offer(graph.source[move], plus(best.cost, sumOf(graph.costs[move])), best.moves + 1);
      }
    }
  }

  isStar(move: number): boolean {
    const [from, to, price] = [this.graph.source[move], this.graph.target[move], this.graph.costs[move]];
    const isOnward = this.moves[to] < (price > 0 ? Infinity : this.moves[from]);
    return this.moves[from] > 0 && isOnward && compare(plus(this.cost[to], sumOf(price)), this.cost[from]) === 0;
  }

  next(state: number): number | undefined {
    const { graph, moves } = this;
    const stars = graph
      .movesFrom(state)
      .filter((move) => moves[graph.target[move]] < moves[state] && this.isStar(move));
    return stars.find((move) => this.preferred.has(move)) ?? stars[0];
  }

  lacks(state: number): boolean {
    if (this.end !== undefined || !this.graph.data.rules.hasGoal || this.moves[state] === 0) return false;
    return !this.isExact(state) || (this.moves[state] < Infinity && this.next(state) === undefined);
  }

  isExact(state: number): boolean {
    const isMeasured = this.end === undefined && this.graph.is(state, Mark.measured);
    const isAdjacent = this.moves[state] <= (this.graph.data.rules.hasCosts ? 0 : 1);
    return isMeasured || isAdjacent || !this.unsure[state];
  }

  outlook(state: number): string {
    const aim = this.end === undefined ? "the goal" : "the route's end";
    if (this.moves[state] === 0) return `this is ${aim}`;
    if (this.moves[state] === Infinity) return this.noWay(state);
    const moves = count(this.moves[state], "move");
    const bound = this.graph.data.grouped ? "at least " : this.isExact(state) ? "" : "at most ";
    if (!this.graph.data.rules.hasCosts) return `${bound}${moves} from ${aim}`;
    return `the cheapest way to ${aim} costs ${bound}${number(this.cost[state].value)}, in ${moves}`;
  }

  prospect(move: number): string {
    const { graph } = this;
    const to = graph.target[move];
    const price = graph.data.rules.hasCosts ? `costs ${number(graph.costs[move])}` : "";
    let rest = this.end === undefined ? "the goal" : "the end";
    if (this.moves[to] === Infinity) rest = this.isExact(to) ? this.noWay(to) : "";
    else if (this.moves[to] > 0) {
      const isExact = this.isExact(to) || (this.isExact(graph.source[move]) && this.isStar(move));
      rest = `${graph.data.grouped ? "≥ " : isExact ? "" : "≤ "}${number(this.cost[to].value)} to go`;
    }
    return [price, rest].filter(Boolean).join(", ");
  }

  fault(move: number): string {
    const [from, to] = [this.graph.source[move], this.graph.target[move]];
    if (this.moves[from] === Infinity || this.moves[to] < Infinity || !this.isExact(to)) return "";
    return this.end === undefined ? "lost the game" : "left no way to the route's end";
  }

  private noWay(state: number): string {
    const { graph } = this;
    if (graph.is(state, Mark.deadEnd)) return "a dead end";
    if (this.end === undefined && !graph.data.rules.hasGoal) return "";
    if (!this.isExact(state)) return graph.data.edition ? "no route found yet" : "no route within this page";
    return this.end === undefined ? "cannot be won" : "no route to the end";
  }
}
