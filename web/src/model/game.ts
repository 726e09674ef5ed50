import { Mark, MoveMark } from "./data";
import { count, rounded } from "./english";
import { type Graph, range } from "./graph";
import type { Guide } from "./guide";

export const isOver = (graph: Graph, state: number): boolean =>
  graph.degree[state] === 0 && !graph.is(state, Mark.open);

/** Whose turn it is, or how the game has ended. */
export function standing(graph: Graph, state: number): string {
  const { players, even } = graph.data.rules;
  const lead = Math.sign((graph.values[state] ?? even) - even);
  if (isOver(graph, state)) {
    if (players.length < 2) return "the game is over";
    return lead === 0 ? "the game is drawn" : `${players[lead > 0 ? 0 : 1]} has won`;
  }
  if (graph.is(state, Mark.chancesTurn)) return "chance decides";
  return players.length < 2 ? "your move" : `${players[+graph.is(state, Mark.minsTurn)]} to move`;
}

/** Picks one of chance's moves by its odds, given a random number below 1. */
export function draw(graph: Graph, state: number, random: number): number | undefined {
  const moves = graph.movesFrom(state);
  let left = random * moves.reduce((total, move) => total + graph.odds[move], 0);
  return moves.find((move) => {
    left -= graph.odds[move];
    return left < 0;
  });
}

/** Guides a game: of the moves of best value, the winner takes the quickest and the loser the slowest. */
export class GameGuide implements Guide {
  /** The moves that remain under such play, which are endless if the graph does not show them. */
  private readonly remaining: Float64Array;
  private readonly isDuel: boolean;
  private readonly isWhole: boolean;

  constructor(private readonly graph: Graph) {
    this.isDuel = graph.data.rules.players.length === 2 && graph.all(Mark.chancesTurn).length === 0;
    this.isWhole = graph.all(Mark.open).length === 0;
    this.remaining = new Float64Array(graph.size).fill(Infinity);
    // Only best play is followed, since other moves may lead round in circles.
    const waiting = range(0, graph.size).map((state) => this.likely(state).length);
    const ready = waiting.flatMap((moves, state) => (moves === 0 ? [state] : []));
    for (const state of ready) {
      this.remaining[state] = isOver(graph, state) ? 0 : 1 + this.wanted(state);
      for (const move of graph.movesTo(state)) {
        if (this.isLikely(move) && --waiting[graph.source[move]] === 0) ready.push(graph.source[move]);
      }
    }
  }

  /** Whether a move may be made under best play. */
  private isLikely(move: number): boolean {
    return this.graph.moveIs(move, MoveMark.best) || this.graph.odds[move] > 0;
  }

  private likely(state: number): number[] {
    return this.graph.movesFrom(state).filter((move) => this.isLikely(move));
  }

  /** 1 if the player to move is winning, and -1 if losing. */
  private lead(state: number): number {
    const { players, even } = this.graph.data.rules;
    if (players.length < 2 || this.graph.is(state, Mark.chancesTurn)) return 0;
    return Math.sign((this.graph.values[state] ?? even) - even) * (this.graph.is(state, Mark.minsTurn) ? -1 : 1);
  }

  /** How many moves will remain after the one that is made from a state. */
  private wanted(state: number): number {
    const lengths = this.likely(state).map((move) => this.remaining[this.graph.target[move]]);
    return this.lead(state) > 0 || lengths.length === 0 ? Math.min(...lengths) : Math.max(...lengths);
  }

  isStar(move: number): boolean {
    const { graph } = this;
    const from = graph.source[move];
    const isTimely = this.lead(from) === 0 || this.remaining[graph.target[move]] === this.wanted(from);
    return graph.moveIs(move, MoveMark.best) && isTimely;
  }

  /** Chance is taken to make its likeliest move. */
  next(state: number): number | undefined {
    const { graph } = this;
    const moves = graph.movesFrom(state);
    if (graph.is(state, Mark.chancesTurn)) return moves.sort((a, b) => graph.odds[b] - graph.odds[a])[0];
    return moves.find((move) => this.isStar(move));
  }

  lacks(state: number): boolean {
    return !isOver(this.graph, state) && !this.graph.is(state, Mark.chancesTurn) && this.next(state) === undefined;
  }

  isExact(state: number): boolean {
    return this.graph.is(state, Mark.measured);
  }

  outlook(state: number): string {
    const { stake, players } = this.graph.data.rules;
    const value = this.graph.values[state];
    if (value === null) return "";
    if (isOver(this.graph, state)) return players.length < 2 ? `${stake}: ${rounded(value)}` : "";
    if (!this.isExact(state)) return `looking a little way ahead, the ${stake} is about ${rounded(value)}`;
    return `with best play, ${this.isDuel ? this.fate(state, "move") : `the ${stake} is ${rounded(value)}`}`;
  }

  prospect(move: number): string {
    const { graph } = this;
    const to = graph.target[move];
    const value = graph.values[to];
    if (graph.odds[move] > 0) return `${rounded(100 * graph.odds[move])}% likely`;
    if (value === null) return "";
    if (this.isDuel && this.isExact(to)) return this.fate(to);
    return `value ${this.isExact(to) ? "" : "≈ "}${rounded(value)}`;
  }

  fault(move: number): string {
    const { graph } = this;
    const { players, even } = graph.data.rules;
    const [from, to] = [graph.source[move], graph.target[move]];
    if (!this.isDuel || !this.isExact(from) || !this.isExact(to)) return "";
    const isMin = graph.is(from, Mark.minsTurn);
    const after = Math.sign((graph.values[to] ?? even) - even) * (isMin ? -1 : 1);
    if (after >= this.lead(from)) return "";
    return `${after < 0 ? "lost the game" : "gave up the win"} for ${players[+isMin]}`;
  }

  private fate(state: number, unit?: string): string {
    const { players, even } = this.graph.data.rules;
    const [value, moves] = [this.graph.values[state] ?? even, this.remaining[state]];
    if (value === even) return unit ? "it is a draw" : "a draw";
    const when = unit ? ` in ${count(moves, unit)}` : ` in ${moves} more`;
    return `${players[value > even ? 0 : 1]} wins${this.isWhole && moves > 0 && moves < Infinity ? when : ""}`;
  }
}
