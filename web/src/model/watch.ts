import { Mark } from "./data";
import { count, number, rounded } from "./english";
import type { Graph } from "./graph";
import { type Entry, isForGames, isInformed, lineage, METHODS, type Method, type Search } from "./search";
import { compare } from "./sum";

/** How a state stands in a search. */
export const Seen = { not: 0, waiting: 1, visited: 2, visitedBackward: 3 } as const;

/** The methods that suit a question, each with the reason why it cannot be used, or "". */
export function methodsFor(graph: Graph, end?: number): Map<Method, string> {
  const { rules, edition } = graph.data;
  const isGame = rules.players.length > 0 && end === undefined;
  const isPartial = graph.all(Mark.open).length > 0;
  const obstacle = (method: Method) => {
    if (isGame) return isPartial && !edition ? "this page holds only part of the game" : "";
    if (end === undefined && !rules.hasGoal) return "there is no goal: choose a route to search for";
    if (end === undefined && !edition && graph.all(Mark.goal).length === 0 && isPartial)
      return "no goal is on this page";
    if (isInformed(method) && end !== undefined)
      return "the estimate is of the way to the goal, not along a chosen route";
    if (isInformed(method) && !rules.heuristic) return "the puzzle has no estimate";
    return method === "bidirectional" && edition && isPartial ? "it needs the whole graph" : "";
  };
  const methods = (Object.keys(METHODS) as Method[]).filter((method) => isForGames(method) === isGame);
  return new Map(methods.map((method) => [method, obstacle(method)]));
}

/** A search as it stands after some step. */
export interface Moment {
  seen: Uint8Array;
  /** The first few entries of the frontier, in the order in which they would be taken, and how many it has. */
  next: Entry[];
  waiting: number;
}

const MOST_LISTED = 12;

/** A search that has been run, and is being played back. */
export class Watch {
  isPlaying = false;
  /** A state of the route that the reader has put on the board. */
  picked?: number;
  private position = 1;
  private kept?: { step: number; moment: Moment };

  constructor(
    private readonly graph: Graph,
    readonly search: Search,
    /** Whether the search was given up before its end. */
    readonly isCutShort: boolean,
  ) {}

  get length(): number {
    return this.search.taken.length;
  }

  /** How many states have been visited: taken from the frontier, the goal too. */
  get step(): number {
    return Math.min(Math.floor(this.position), this.length);
  }

  goTo(step: number, picked?: number): void {
    [this.position, this.picked] = [Math.min(Math.max(step, 1), this.length), picked];
    this.isPlaying &&= !this.isFinished && picked === undefined;
  }

  get isFinished(): boolean {
    return this.step >= this.length;
  }

  get entry(): Entry | undefined {
    return this.search.taken[this.step - 1];
  }

  /** The state on the board: the one being visited or, at the last, the end of what was found. */
  get state(): number {
    const { route, start } = this.search;
    const found = this.isFinished && route ? (this.graph.statesOn(route).at(-1) ?? start) : undefined;
    return this.picked ?? found ?? this.entry?.state ?? start;
  }

  /** The route that was found or, until then, the way to the state that is being visited. */
  get route(): number[] {
    return (this.isFinished ? this.search.route : this.entry && lineage(this.entry)) ?? [];
  }

  /** Every search begins slowly enough to follow, and speeds up to last about a quarter of a minute. */
  advance(seconds: number): void {
    const [slowest, cruise] = [1.5, 10];
    const perSecond = Math.max(slowest, Math.min(0.9 * this.position, this.length / cruise));
    this.goTo(this.position + seconds * perSecond);
  }

  get round(): Search["rounds"][number] | undefined {
    return this.search.rounds.findLast((round) => round.steps < this.step);
  }

  get moment(): Moment {
    if (this.kept?.step !== this.step) this.kept = { step: this.step, moment: this.survey() };
    return this.kept.moment;
  }

  private survey(): Moment {
    const { step, round, search } = this;
    const moment: Moment = { seen: new Uint8Array(this.graph.size), next: [], waiting: 0 };
    for (let i = round?.steps ?? 0; i < step; i++) {
      moment.seen[search.taken[i].state] = search.taken[i].backward ? Seen.visitedBackward : Seen.visited;
    }
    const end = search.rounds.find((later) => later.steps >= step)?.entries ?? search.entries.length;
    for (let i = round?.entries ?? 0; i < end && search.entries[i].made <= step; i++) {
      const entry = search.entries[i];
      if (entry.ended <= step) continue;
      moment.seen[entry.state] ||= Seen.waiting;
      moment.waiting++;
      let at = moment.next.length;
      while (at > 0 && compare(entry.priority, moment.next[at - 1].priority) < 0) at--;
      if (at < MOST_LISTED) moment.next = moment.next.toSpliced(at, 0, entry).slice(0, MOST_LISTED);
    }
    return moment;
  }

  /** The figures that the method goes by at an entry. */
  figures({ g, h, depth }: Entry): string {
    const { method } = this.search;
    if (method === "greedy") return `h = ${number(h)}`;
    if (isInformed(method)) return `${number(g.value)} + ${number(h)} = ${number(g.value + h)}`;
    return method === "ucs" || method === "bidirectional" ? `g = ${number(g.value)}` : `depth ${number(depth)}`;
  }

  /** What the search found, in a few words. */
  get outcome(): string {
    const { route, value } = this.search;
    if (this.isCutShort) return this.search.isEndless ? "given up, since play can go on for ever" : "given up";
    if (value !== undefined) return `value ${rounded(value)}`;
    return route ? lengthOf(this.graph, route) : "no route";
  }
}

/** A route's moves, with any that chance made counted apart, and its cost if they have costs. */
export function lengthOf(graph: Graph, route: number[], verb = ""): string {
  const cost = route.reduce((total, move) => total + graph.costs[move], 0);
  const drawn = graph.data.rules.players.length > 0 ? route.filter((move) => graph.odds[move] > 0).length : 0;
  return [
    count(route.length - drawn, "move") + verb,
    drawn > 0 ? `, and ${number(drawn)} by chance` : "",
    graph.data.rules.hasCosts ? `, costing ${number(cost)}` : "",
  ].join("");
}
