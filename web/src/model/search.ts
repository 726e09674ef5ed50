import { Mark, MoveMark } from "./data";
import type { Graph } from "./graph";
import { Heap } from "./heap";
import { compare, ENDLESS, plus, type Sum, sumOf, ZERO } from "./sum";

/** The methods of Go's stategraph.Search, which these follow step for step. */
export const METHODS = {
  bfs: "Breadth first",
  dfs: "Depth first",
  ucs: "Uniform cost",
  greedy: "Greedy best first",
  astar: "A*",
  ida: "IDA*",
  bidirectional: "Bidirectional",
  minimax: "Minimax",
  alphabeta: "Alpha-beta",
};

export type Method = keyof typeof METHODS;

export const isInformed = (method: Method): boolean => ["greedy", "astar", "ida"].includes(method);

export const isForGames = (method: Method): boolean => ["minimax", "alphabeta"].includes(method);

/** A node of a search's tree. Steps count the entries taken, from 1. */
export interface Entry {
  state: number;
  /** The move between it and its parent. A root has neither. */
  parent?: Entry;
  move?: number;
  depth: number;
  g: Sum;
  h: number;
  /** The least is taken first and, of equals, the one of least rank. */
  priority: Sum;
  rank: number;
  /** The steps in which it joined the frontier and left it. */
  made: number;
  ended: number;
  /** Whether it was reached from a goal. */
  backward: boolean;
}

/** Yields states whose moves it wants before it goes on, the most urgent first. */
export type Searching<T> = Generator<number[], T, void>;

/** The moves between an entry and its root, in the order in which they would be played. */
export function lineage(entry: Entry): number[] {
  const moves: number[] = [];
  for (let at = entry; at.parent && at.move !== undefined; at = at.parent) moves.push(at.move);
  return entry.backward ? moves : moves.reverse();
}

/** One side of a search that takes entries in order of priority. */
class Frontier {
  readonly latest = new Map<number, Entry>();
  readonly open = new Heap<Entry>((a, b) => compare(a.priority, b.priority) || a.rank - b.rank);

  /** Returns the entry that is next, and drops those that have been taken or bettered. */
  peek(): Entry | undefined {
    while (this.open.items[0]?.ended < Infinity) this.open.pop();
    return this.open.items[0];
  }
}

/** A textbook search, with a record of all that it did. */
export class Search {
  readonly entries: Entry[] = [];
  readonly taken: Entry[] = [];
  /** IDA*'s rounds: how many entries had been taken and made before each, and its bound. */
  readonly rounds: { steps: number; entries: number; bound: number }[] = [];
  /** The route that was found or, in a game, a line of best play. */
  route?: number[];
  value?: number;
  /** Whether a line of play has come round to a state again, so that the game's tree has no end. */
  isEndless = false;
  private readonly line = new Set<number>();

  constructor(
    private readonly graph: Graph,
    readonly method: Method,
    readonly start: number,
    /** Without an end, it seeks the puzzle's goals. */
    readonly end?: number,
  ) {}

  *run(): Searching<void> {
    if (isForGames(this.method)) {
      [this.value, this.route] = yield* this.backUp(this.root(this.start), -Infinity, Infinity);
    } else if (this.method === "bidirectional") this.route = yield* this.fromBothEnds();
    else this.route = yield* ["dfs", "ida"].includes(this.method) ? this.depthFirst() : this.byPriority();
  }

  private isGoal(state: number): boolean {
    return this.end === undefined ? this.graph.is(state, Mark.goal) : state === this.end;
  }

  private root(state: number, backward = false): Entry {
    const h = isInformed(this.method) ? this.graph.estimates[state] : 0;
    return { state, depth: 0, g: ZERO, h, priority: ZERO, rank: 0, made: this.taken.length, ended: Infinity, backward };
  }

  private child(parent: Entry, move: number): Entry {
    const entry = this.root((parent.backward ? this.graph.source : this.graph.target)[move], parent.backward);
    const g = plus(parent.g, sumOf(this.graph.costs[move]));
    return Object.assign(entry, { parent, move, depth: parent.depth + 1, g });
  }

  private putIn(entry: Entry, priority: Sum): void {
    [entry.priority, entry.rank] = [priority, this.entries.length];
    this.entries.push(entry);
  }

  private take(entry: Entry): void {
    entry.ended = this.taken.push(entry);
  }

  /** Pauses now and then, and whenever it lacks moves, when it also names some states that may be next. */
  private *children(entry: Entry, waiting: Entry[] = []): Searching<Entry[]> {
    const { graph } = this;
    if (graph.is(entry.state, Mark.open)) yield [entry, ...waiting.slice(0, 40)].map(({ state }) => state);
    else if (this.taken.length % 1000 === 0) yield [];
    const moves = entry.backward ? this.movesTo(entry.state) : graph.movesFrom(entry.state);
    return moves.filter((move) => !graph.moveIs(move, MoveMark.aside)).map((move) => this.child(entry, move));
  }

  private movesTo(state: number): number[] {
    const { graph } = this;
    const moves = [...graph.movesTo(state)];
    const { undoRanks } = graph.data.states;
    if (undoRanks) return moves.sort((a, b) => undoRanks[a] - undoRanks[b]);
    if (graph.data.directed) return moves;
    const neighbours = graph.movesFrom(state).map((move) => graph.target[move]);
    return moves.sort((a, b) => neighbours.indexOf(graph.source[a]) - neighbours.indexOf(graph.source[b]));
  }

  /** Puts an entry in, unless its state has a route that is to be kept. */
  private offer(frontier: Frontier, entry: Entry): boolean {
    const { method } = this;
    const old = frontier.latest.get(entry.state);
    if (old && (method === "bfs" || method === "greedy" || compare(entry.g, old.g) >= 0)) return false;
    if (old) old.ended = Math.min(old.ended, this.taken.length);
    if (method === "bfs" || method === "greedy")
      this.putIn(entry, { value: method === "bfs" ? entry.depth : entry.h, doubt: 0 });
    else this.putIn(entry, method === "astar" ? plus(entry.g, sumOf(entry.h)) : entry.g);
    frontier.latest.set(entry.state, entry);
    frontier.open.push(entry);
    return true;
  }

  private *byPriority(): Searching<number[] | undefined> {
    const frontier = new Frontier();
    this.offer(frontier, this.root(this.start));
    for (let entry = frontier.peek(); entry; entry = frontier.peek()) {
      this.take(entry);
      if (this.isGoal(entry.state)) return lineage(entry);
      for (const child of yield* this.children(entry, frontier.open.items)) this.offer(frontier, child);
    }
    return undefined;
  }

  /** Takes the lesser g of the two sides, and the forward one on a tie. */
  private *fromBothEnds(): Searching<number[] | undefined> {
    const sides = [new Frontier(), new Frontier()];
    let [best, route]: [Sum, number[] | undefined] = [ENDLESS, undefined];
    const offer = (entry: Entry) => {
      const other = this.offer(sides[+entry.backward], entry) && sides[+!entry.backward].latest.get(entry.state);
      if (!other || compare(plus(entry.g, other.g), best) >= 0) return;
      best = plus(entry.g, other.g);
      route = (entry.backward ? [other, entry] : [entry, other]).flatMap(lineage);
    };
    offer(this.root(this.start));
    for (const goal of this.end === undefined ? this.graph.all(Mark.goal) : [this.end]) offer(this.root(goal, true));
    for (;;) {
      const [ahead, behind] = sides.map((side) => side.peek());
      if (!ahead || !behind || compare(plus(ahead.g, behind.g), best) >= 0) return route;
      const entry = compare(behind.g, ahead.g) < 0 ? behind : ahead;
      this.take(entry);
      (yield* this.children(entry)).forEach(offer);
    }
  }

  private *depthFirst(): Searching<number[] | undefined> {
    const isDeepening = this.method === "ida";
    let bound = isDeepening ? { value: this.graph.estimates[this.start], doubt: 0 } : ENDLESS;
    do {
      if (isDeepening) this.rounds.push({ steps: this.taken.length, entries: this.entries.length, bound: bound.value });
      // IDA* closes only the states on its route.
      const [closed, route, stack] = [new Set<number>(), [] as Entry[], [] as Entry[]];
      let nextBound = ENDLESS;
      const admits = (entry: Entry) => {
        const f = plus(entry.g, sumOf(entry.h));
        if (closed.has(entry.state)) return false;
        if (compare(f, bound) <= 0) this.putIn(entry, sumOf(-entry.depth));
        else if (compare(f, nextBound) < 0) nextBound = f;
        return compare(f, bound) <= 0;
      };
      stack.push(...[this.root(this.start)].filter(admits));
      for (let entry = stack.pop(); entry; entry = stack.pop()) {
        for (const left of route.splice(entry.depth)) if (isDeepening) closed.delete(left.state);
        entry.ended = this.taken.length;
        if (closed.has(entry.state)) continue;
        closed.add(entry.state);
        route.push(entry);
        this.take(entry);
        if (this.isGoal(entry.state)) return lineage(entry);
        for (const child of (yield* this.children(entry)).filter(admits).reverse()) stack.push(child);
      }
      bound = nextBound;
    } while (bound.value < Infinity);
    return undefined;
  }

  /** Returns a node's value, and the line of the first best moves and the likeliest chances. */
  private *backUp(entry: Entry, alpha: number, beta: number): Searching<[number, number[]]> {
    const { graph } = this;
    this.putIn(entry, ZERO);
    this.take(entry);
    entry.made = entry.ended;
    this.isEndless ||= this.line.has(entry.state);
    if (this.isEndless) yield [];
    this.line.add(entry.state);
    const [isChance, isMin] = [Mark.chancesTurn, Mark.minsTurn].map((mark) => graph.is(entry.state, mark));
    const children = yield* this.children(entry);
    let [value, line]: [number, number[]] = [children.length > 0 ? 0 : (graph.values[entry.state] ?? 0), []];
    for (const child of children) {
      if (alpha >= beta) break;
      const move = child.move ?? 0;
      const [found, rest] = yield* this.backUp(child, isChance ? -Infinity : alpha, isChance ? Infinity : beta);
      const isBetter = isChance ? graph.odds[move] > graph.odds[line[0]] : isMin ? found < value : found > value;
      if (line.length === 0 || isBetter) [value, line] = [isChance ? value : found, [move, ...rest]];
      if (isChance) value += graph.odds[move] * found;
      else if (this.method === "alphabeta" && isMin) beta = Math.min(beta, value);
      else if (this.method === "alphabeta") alpha = Math.max(alpha, value);
    }
    this.line.delete(entry.state);
    return [value, line];
  }
}
