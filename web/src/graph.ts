import type { Data } from "./data";

/** The moves at each state, in compressed rows: those of state s are moves[first[s]] up to moves[first[s + 1]]. */
interface Rows {
  first: Int32Array;
  moves: Int32Array;
}

export class Graph {
  readonly size: number;
  readonly source: Int32Array;
  readonly target: Int32Array;
  readonly goals: Set<number>;
  readonly deadEnds: Set<number>;
  private readonly leaving: Rows;
  private readonly arriving: Rows;

  constructor(readonly data: Data) {
    this.size = data.labels.length;
    this.source = new Int32Array(data.hops.length);
    let move = 0;
    data.degrees.forEach((degree, state) => {
      this.source.fill(state, move, move + degree);
      move += degree;
    });
    this.target = this.source.map((state, i) => state + data.hops[i]);
    this.goals = new Set(data.goals);
    this.deadEnds = new Set(data.deadEnds);
    this.leaving = groupBy(this.source, this.size);
    this.arriving = groupBy(this.target, this.size);
  }

  get start(): number {
    return this.data.starts[0] ?? 0;
  }

  movesFrom(state: number): Int32Array {
    return this.leaving.moves.subarray(this.leaving.first[state], this.leaving.first[state + 1]);
  }

  movesTo(state: number): Int32Array {
    return this.arriving.moves.subarray(this.arriving.first[state], this.arriving.first[state + 1]);
  }

  name(move: number): string {
    return this.data.names[this.data.nameOf[move]] || this.data.labels[this.target[move]];
  }

  cost(move: number): number {
    return this.data.costs?.[move] ?? 1;
  }

  distance(a: number, b: number): number {
    return Math.hypot(this.data.x[a] - this.data.x[b], this.data.y[a] - this.data.y[b]);
  }

  /** The states whose labels hold a text, those that are just that text first. */
  find(text: string, most: number): number[] {
    const wanted = text.trim().toLowerCase();
    const exact: number[] = [];
    const partial: number[] = [];
    for (let state = 0; wanted && state < this.size; state++) {
      const label = this.data.labels[state].toLowerCase();
      if (label === wanted) exact.push(state);
      else if (partial.length < most && label.includes(wanted)) partial.push(state);
    }
    return [...exact, ...partial].slice(0, most);
  }
}

function groupBy(ends: Int32Array, states: number): Rows {
  const first = new Int32Array(states + 1);
  for (const state of ends) first[state + 1]++;
  for (let state = 0; state < states; state++) first[state + 1] += first[state];
  const free = first.slice();
  const moves = new Int32Array(ends.length);
  ends.forEach((state, move) => {
    moves[free[state]++] = move;
  });
  return { first, moves };
}
