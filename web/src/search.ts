import type { Graph } from "./graph";
import { Heap } from "./heap";

/** What a search did: the states that it visited in order, and the moves of the route that it found. */
export interface Trace {
  visited: number[];
  /** The states that were reached from the goal's side. */
  backward?: Set<number>;
  route?: number[];
}

export type Search = (graph: Graph, from: number, goals: Set<number>) => Trace;

const UNSEEN = -2;
const ROOT = -1;

/** The move by which each state was reached. */
function arrivals(graph: Graph, roots: Iterable<number>): Int32Array {
  const by = new Int32Array(graph.size).fill(UNSEEN);
  for (const root of roots) by[root] = ROOT;
  return by;
}

/** The moves between a state and its root, nearest the state first. */
function trail(by: Int32Array, state: number, towardsRoot: Int32Array): number[] {
  const moves: number[] = [];
  for (let move = by[state]; move !== ROOT; move = by[towardsRoot[move]]) moves.push(move);
  return moves;
}

const breadthFirst: Search = (graph, from, goals) => {
  const by = arrivals(graph, [from]);
  const visited = [from];
  for (let head = 0; head < visited.length; head++) {
    const state = visited[head];
    if (goals.has(state))
      return { visited: visited.slice(0, head + 1), route: trail(by, state, graph.source).reverse() };
    for (const move of graph.movesFrom(state)) {
      if (by[graph.target[move]] !== UNSEEN) continue;
      by[graph.target[move]] = move;
      visited.push(graph.target[move]);
    }
  }
  return { visited };
};

const depthFirst: Search = (graph, from, goals) => {
  const by = arrivals(graph, []);
  const visited: number[] = [];
  const untried = [ROOT];
  for (let move = untried.pop(); move !== undefined; move = untried.pop()) {
    const state = move === ROOT ? from : graph.target[move];
    if (by[state] !== UNSEEN) continue;
    by[state] = move;
    visited.push(state);
    if (goals.has(state)) return { visited, route: trail(by, state, graph.source).reverse() };
    for (const next of graph.movesFrom(state).toReversed()) untried.push(next);
  }
  return { visited };
};

/** Grows whichever side has the smaller frontier by a whole layer, so that the first meeting is on a shortest route. */
const bidirectional: Search = (graph, from, goals) => {
  if (goals.has(from)) return { visited: [from], route: [] };
  const ahead = { by: arrivals(graph, [from]), layer: [from], moves: graph.movesFrom.bind(graph), end: graph.target };
  const behind = { by: arrivals(graph, goals), layer: [...goals], moves: graph.movesTo.bind(graph), end: graph.source };
  const trace = { visited: [from, ...goals], backward: new Set(goals) };
  while (ahead.layer.length > 0 && behind.layer.length > 0) {
    const [side, other] = ahead.layer.length <= behind.layer.length ? [ahead, behind] : [behind, ahead];
    const moves = side.layer.flatMap((state) => [...side.moves(state)]);
    side.layer = [];
    for (const move of moves) {
      const state = side.end[move];
      if (side.by[state] !== UNSEEN) continue;
      side.by[state] = move;
      if (other.by[state] !== UNSEEN) {
        return {
          ...trace,
          route: trail(ahead.by, state, graph.source)
            .reverse()
            .concat(trail(behind.by, state, graph.target)),
        };
      }
      side.layer.push(state);
      trace.visited.push(state);
      if (side === behind) trace.backward.add(state);
    }
  }
  return trace;
};

function bestFirst(graph: Graph, from: number, goals: Set<number>, estimate: (state: number) => number): Trace {
  const by = arrivals(graph, [from]);
  const cost = new Float64Array(graph.size).fill(Infinity);
  const expandedAt = cost.slice();
  const visited: number[] = [];
  const open = new Heap();
  cost[from] = 0;
  for (let state: number | undefined = from; state !== undefined; state = open.pop()) {
    if (expandedAt[state] <= cost[state]) continue;
    if (expandedAt[state] === Infinity) visited.push(state);
    expandedAt[state] = cost[state];
    if (goals.has(state)) return { visited, route: trail(by, state, graph.source).reverse() };
    for (const move of graph.movesFrom(state)) {
      const to = graph.target[move];
      if (cost[state] + graph.cost(move) >= cost[to]) continue;
      cost[to] = cost[state] + graph.cost(move);
      by[to] = move;
      open.push(to, cost[to] * (1 - 1e-9) + estimate(to)); // among equals, the farthest along
    }
  }
  return { visited };
}

/** Uses the puzzle's own estimate if it has one. Otherwise no move goes farther across the drawing than the longest. */
const aStar: Search = (graph, from, goals) => {
  const { estimates } = graph.data;
  if (estimates && goals === graph.goals) return bestFirst(graph, from, goals, (state) => estimates[state]);
  const speed = graph.source.reduce(
    (most, state, move) => Math.max(most, graph.distance(state, graph.target[move]) / graph.cost(move) || 0),
    1e-9,
  );
  const targets = goals.size * graph.size < 1e8 ? [...goals] : [];
  const crowFlight = (state: number) =>
    targets.reduce((least, goal) => Math.min(least, graph.distance(state, goal)), Infinity);
  return bestFirst(graph, from, goals, (state) => (targets.length > 0 ? crowFlight(state) / speed : 0));
};

export const searches: Record<string, Search> = {
  "Breadth-first": breadthFirst,
  "Depth-first": depthFirst,
  Bidirectional: bidirectional,
  "A*": aStar,
};

/** The moves of a shortest route or, if moves have costs, of a cheapest. */
export function shortestRoute(graph: Graph, from: number, goals: Set<number>): number[] | undefined {
  return (graph.data.costs ? bestFirst(graph, from, goals, () => 0) : breadthFirst(graph, from, goals)).route;
}
