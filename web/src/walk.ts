import type { Graph } from "./graph";
import { shortestRoute } from "./search";

/** Where the reader is in the graph, how they came, and the way ahead. */
export class Walk {
  private readonly history: number[] = [];
  current: number;
  /** If a state is pinned, the route runs from it to the current one. Otherwise it is the best way on. */
  pinned?: number;
  route?: number[];

  constructor(private readonly graph: Graph) {
    this.current = graph.start;
    this.plan();
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  /** The next move of a best solution, or of best play. */
  get bestMove(): number | undefined {
    return (this.pinned === undefined ? this.route : this.wayOn())?.[0];
  }

  goTo(state: number): void {
    if (state === this.current) return;
    const onRoute = this.pinned === undefined && this.route?.length && this.graph.target[this.route[0]] === state;
    this.history.push(this.current);
    this.current = state;
    if (onRoute) this.route = this.route?.slice(1);
    else this.plan();
  }

  undo(): void {
    this.current = this.history.pop() ?? this.current;
    this.plan();
  }

  pin(state: number | undefined): void {
    this.pinned = state;
    this.plan();
  }

  private plan(): void {
    this.route =
      this.pinned === undefined ? this.wayOn() : shortestRoute(this.graph, this.pinned, new Set([this.current]));
  }

  private wayOn(): number[] | undefined {
    const { data, goals } = this.graph;
    if (this.current === data.solution[0]) return data.solution.slice(1);
    if (data.best) return this.bestPlay(data.best);
    return goals.size > 0 ? shortestRoute(this.graph, this.current, goals) : undefined;
  }

  /** Follows best moves, and chance's likeliest. */
  private bestPlay(best: number[]): number[] {
    const { graph } = this;
    const merit = (move: number) => best[move] + (graph.data.odds?.[move] ?? 0);
    const line: number[] = [];
    for (let state = this.current; line.length < graph.size; state = graph.target[line[line.length - 1]]) {
      const [move] = [...graph.movesFrom(state)].sort((a, b) => merit(b) - merit(a));
      if (move === undefined || merit(move) === 0) break;
      line.push(move);
    }
    return line;
  }
}
