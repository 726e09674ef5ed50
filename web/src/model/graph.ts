import { type Data, type Distance, Mark, MoveMark, type Patch, type Sheet } from "./data";
import type { Point, Size } from "./geometry";
import { Album, isWriting, type Picture } from "./pictures";

export const range = (first: number, count: number): number[] => Array.from({ length: count }, (_, i) => first + i);

/**
 * The states and moves that the page knows, each by a number. The first states are those of the
 * map, and a server may add others. When it adds to a state's moves, they all get new numbers.
 */
export class Graph {
  /** Counts the changes, so that what is worked out from the graph can be kept until the next. */
  version = 0;
  readonly mapped: number;
  readonly start: number;
  /** Whether states are shown by their names, and not by pictures. */
  readonly isWritten: boolean;

  readonly labels: string[] = [];
  readonly statuses: string[] = [];
  readonly estimates: number[] = [];
  readonly values: (number | null)[] = [];
  readonly x: number[];
  readonly y: number[];
  readonly first: number[] = [];
  readonly degree: number[] = [];
  /** For each state at which a solution's listing stops, what remains of the solution. */
  readonly rests = new Map<number, Distance>();
  /** For each state beyond the map, the move by which it was first met. */
  private readonly arrivals = new Map<number, number>();

  readonly source: number[] = [];
  readonly target: number[] = [];
  readonly names: string[] = [];
  readonly costs: number[] = [];
  readonly odds: number[] = [];

  private readonly marks: number[] = [];
  private readonly moveMarks: number[] = [];
  private readonly album: Album;
  private readonly results: Map<number, number>;
  private readonly beyond: { number: number; album: Album; row: number }[] = [];
  private readonly byNumber = new Map<number, number>();
  private readonly marked = new Map<number, number[]>();
  private readonly stride: number;
  private incoming?: { first: Int32Array; moves: Int32Array };

  constructor(readonly data: Data) {
    const { states, layout } = data;
    [this.x, this.y] = [[...layout.x], [...layout.y]];
    this.mapped = states.labels.length;
    this.album = new Album(states.album);
    this.results = new Map(states.mirrored?.map((move, row) => [move, row]));
    for (let state = 0; state < this.mapped; state++) {
      this.addState(states, state);
      [this.first[state], this.degree[state]] = [this.source.length, states.degrees[state]];
      for (let i = 0; i < states.degrees[state]; i++) {
        this.addMove(states, this.source.length, state, state + states.hops[this.source.length]);
      }
    }
    this.start = Math.max(
      this.marks.findIndex((marks) => marks & Mark.start),
      0,
    );
    this.isWritten = isWriting(this.card(this.start));
    const lengths = this.source.slice(0, 500).map((from, move) => {
      return Math.hypot(this.x[from] - this.x[this.target[move]], this.y[from] - this.y[this.target[move]]);
    });
    this.stride = lengths.sort((a, b) => a - b)[lengths.length >> 1] || 50;
  }

  get size(): number {
    return this.labels.length;
  }

  is(state: number, mark: number): boolean {
    return (this.marks[state] & mark) !== 0;
  }

  moveIs(move: number, mark: number): boolean {
    return (this.moveMarks[move] & mark) !== 0;
  }

  all(mark: number): readonly number[] {
    const states = this.marked.get(mark) ?? range(0, this.size).filter((state) => this.is(state, mark));
    this.marked.set(mark, states);
    return states;
  }

  place(state: number): Point {
    return { x: this.x[state], y: this.y[state] };
  }

  movesFrom(state: number): number[] {
    const moves: number[] = [];
    for (let i = 0; i < this.degree[state]; i++) moves.push(this.first[state] + i);
    return moves;
  }

  /** The states that some moves pass, from the first to the last. */
  statesOn(route: number[]): number[] {
    return route.length > 0 ? [this.source[route[0]], ...route.map((move) => this.target[move])] : [];
  }

  /** In the order of the states that they come from. */
  movesTo(state: number): Int32Array {
    this.incoming ??= this.turnRound();
    return this.incoming.moves.subarray(this.incoming.first[state], this.incoming.first[state + 1]);
  }

  /** A move's place among those of its state, whether or not it has been renumbered. */
  indexOf(move: number): number {
    const moves = this.movesFrom(this.source[move]);
    const isSame = (other: number) =>
      this.target[other] === this.target[move] && this.names[other] === this.names[move];
    return moves.includes(move) ? moves.indexOf(move) : moves.findIndex(isSame);
  }

  cardSize(state: number): Size {
    const { album, row } = this.pictured(state);
    return album.cardSize(row);
  }

  /** The card of the one goal that the rules name, whether or not it has been met. */
  get goalCard(): Picture | undefined {
    return this.data.goal && new Album(this.data.goal.album).picture("cards", 0);
  }

  card(state: number): Picture {
    const { album, row } = this.pictured(state);
    return album.picture("cards", row);
  }

  board(state: number): Picture {
    const { album, row } = this.pictured(state);
    return album.picture("boards", row);
  }

  isMirrored(move: number): boolean {
    return this.results.has(move);
  }

  /** The board just after a move. */
  result(move: number): Picture {
    const row = this.results.get(move);
    return row === undefined ? this.board(this.target[move]) : this.album.picture("results", row);
  }

  /** The moves by which a state was first met, from one of the map's. */
  wayTo(state: number): number[] {
    const moves: number[] = [];
    for (let move = this.arrivals.get(state); move !== undefined; move = this.arrivals.get(this.source[move]))
      moves.push(move);
    return moves.reverse();
  }

  /** What the server calls a state. */
  numberOf(state: number): number {
    return state < this.mapped ? state : this.beyond[state - this.mapped].number;
  }

  /** The states whose labels hold a text, those that are just that text first. Brackets, quotes and commas need not be typed. */
  find(text: string, most: number): number[] {
    const bare = (label: string) => label.replace(/[\s,()[\]{}"']+/g, " ").trim();
    const wanted = text.trim().toLowerCase();
    const core = bare(wanted) || wanted;
    const ranks: number[][] = [[], [], [], []];
    for (let state = 0; wanted && state < this.size; state++) {
      const label = this.labels[state].toLowerCase();
      const own = bare(label);
      const found = ranks[[label === wanted, own === core, label.includes(wanted), own.includes(core)].indexOf(true)];
      if (found?.length < most) found.push(state);
    }
    return ranks.flat().slice(0, most);
  }

  merge({ numbers, states: sheet, rest }: Patch): void {
    const album = new Album(sheet.album);
    const stateOf = (number: number) => (number < this.mapped ? number : (this.byNumber.get(number) ?? -1));
    numbers.forEach((number, row) => {
      if (stateOf(number) >= 0) return;
      this.byNumber.set(number, this.size);
      this.beyond.push({ number, album, row });
      this.addState(sheet, row);
      this.marks[this.size - 1] |= Mark.open;
    });
    let listed = 0;
    numbers.forEach((number, row) => {
      const moves = range(listed, sheet.degrees[row]).map((at) => ({ at, to: stateOf(number + sheet.hops[at]) }));
      listed += moves.length;
      this.mergeRow(sheet, row, stateOf(number), moves);
    });
    if (rest) this.rests.set(stateOf(numbers[numbers.length - 1]), rest);
    this.incoming = undefined;
    this.marked.clear();
    this.version++;
  }

  private mergeRow(sheet: Sheet, row: number, state: number, moves: { at: number; to: number }[]): void {
    const isWhole = !(sheet.marks[row] & Mark.open);
    const isAdvice = moves.some(({ at }) => sheet.moveMarks[at] & MoveMark.best);
    const kept = isWhole ? [] : this.movesFrom(state);
    const fresh = moves.filter(({ at, to }) => {
      return !kept.some((move) => this.target[move] === to && this.names[move] === sheet.names[sheet.nameOf[at]]);
    });
    if (fresh.length > 0 && (this.is(state, Mark.open) || isAdvice)) {
      [this.first[state], this.degree[state]] = [this.source.length, kept.length + fresh.length];
      const columns: unknown[][] = [this.source, this.target, this.names, this.costs, this.odds, this.moveMarks];
      for (const column of columns) column.push(...kept.map((move) => column[move]));
      fresh.forEach(({ at, to }, i) => {
        if (this.x[to] === undefined) this.sprout(state, to, fresh.length > 1 ? i / (fresh.length - 1) - 0.5 : 0);
        this.addMove(sheet, at, state, to);
      });
    }
    this.marks[state] = (this.marks[state] | (sheet.marks[row] & Mark.measured)) & ~(isWhole ? Mark.open : 0);
    this.values[state] = sheet.values?.[row] ?? this.values[state];
  }

  /** Places a state that the map lacks, by going on outwards from its parent, turned a little to one side. */
  private sprout(parent: number, state: number, side: number): void {
    const behind = this.source[this.arrivals.get(parent) ?? -1] ?? this.start;
    const heading = Math.atan2(this.y[parent] - this.y[behind], this.x[parent] - this.x[behind]);
    const turn = 1.7 * side + 0.3 * Math.sin(12.9898 * state);
    this.x[state] = this.x[parent] + this.stride * Math.cos(heading + turn);
    this.y[state] = this.y[parent] + this.stride * Math.sin(heading + turn);
    this.arrivals.set(state, this.source.length);
  }

  private pictured(state: number): { album: Album; row: number } {
    return this.beyond[state - this.mapped] ?? { album: this.album, row: state };
  }

  private addState(sheet: Sheet, row: number): void {
    this.labels.push(sheet.labels[row]);
    this.marks.push(sheet.marks[row]);
    this.statuses.push(sheet.statuses[sheet.statusOf[row]]);
    this.estimates.push(sheet.estimates?.[row] ?? Infinity);
    this.values.push(sheet.values?.[row] ?? null);
    this.first.push(0);
    this.degree.push(0);
  }

  private addMove(sheet: Sheet, at: number, from: number, to: number): void {
    this.source.push(from);
    this.target.push(to);
    this.names.push(sheet.names[sheet.nameOf[at]]);
    this.costs.push(sheet.costs?.[at] ?? 1);
    this.odds.push(sheet.odds?.[at] ?? 0);
    this.moveMarks.push(sheet.moveMarks[at]);
  }

  private turnRound(): { first: Int32Array; moves: Int32Array } {
    const eachMove = (visit: (move: number) => void) => {
      for (let state = 0; state < this.size; state++) {
        for (let i = 0; i < this.degree[state]; i++) visit(this.first[state] + i);
      }
    };
    const first = new Int32Array(this.size + 1);
    eachMove((move) => first[this.target[move] + 1]++);
    for (let state = 0; state < this.size; state++) first[state + 1] += first[state];
    const [free, moves] = [first.slice(), new Int32Array(first[this.size])];
    eachMove((move) => {
      moves[free[this.target[move]]++] = move;
    });
    return { first, moves };
  }
}
