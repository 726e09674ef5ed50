import { Mark } from "./data";
import { a, capital, count, number, shorten } from "./english";
import { isOver, standing } from "./game";
import type { Graph } from "./graph";
import { wayOn } from "./guide";
import { isInformed, METHODS } from "./search";
import type { Session } from "./session";
import { lengthOf, type Watch } from "./watch";

const sentences = (...parts: (string | false)[]) =>
  parts.flatMap((part) => (part ? `${capital(part)}${/[.…]$/.test(part) ? "" : "."}` : [])).join(" ");

/** What a dot, a line and the goal are. */
export function explanation(session: Session, hasCards: boolean): string {
  const { noun, directed, grouped } = session.data;
  const [mark, link] = [hasCards ? "card" : "dot", directed ? "arrow" : "line"];
  if (grouped)
    return sentences(`each ${mark} is a group of ${grouped}s, and each ${link} stands for the moves between two`);
  const marks =
    session.showing === "outline"
      ? `a band's width counts the ${noun}s at each distance`
      : `each ${mark} is ${a(noun)}, and each ${link} is a move`;
  return sentences(marks, describeGoal(session));
}

function describeGoal({ graph, data, isGame, isPartial }: Session): string {
  const goals = graph.all(Mark.goal);
  if (isGame) return "the game ends where no move is left";
  if (!data.rules.hasGoal && goals.length === 0) return "there is no goal";
  if (goals.length === 0 && !isPartial) return "none is a goal";
  if (goals.length > 1 && !isPartial) return `the goal is to reach any of the ${number(goals.length)} in gold`;
  const label = isPartial ? data.goal?.labels[0] : graph.labels[goals[0]];
  const name = graph.isWritten && label !== undefined && label.length <= 24 && label;
  if (goals.length === 0) return `the goal${name ? `, ${name},` : ""} is not among those drawn`;
  return `the goal is to reach ${name ? `${name},` : label === undefined ? "one" : "the one"} in gold`;
}

/** What a player calls a move. */
export function moveTitle(graph: Graph, move: number): string {
  return (!graph.data.rules.movesAreTargets && graph.names[move]) || graph.labels[graph.target[move]];
}

export interface Report {
  headline: string;
  detail: string;
  isOver: boolean;
}

/** How play, or the search that is being watched, stands. */
export function report(session: Session): Report {
  if (session.watch) return reportSearch(session, session.watch);
  return session.isGame ? reportGame(session) : reportPuzzle(session);
}

function reportSearch({ graph, data }: Session, watch: Watch): Report {
  const { method, route, value } = watch.search;
  const visited = count(watch.step, data.noun);
  if (!watch.isFinished) {
    const name = graph.isWritten ? shorten(graph.labels[watch.state], 40) : `This ${data.noun}`;
    const figures = watch.entry
      ? `${name}: ${isInformed(method) && method !== "greedy" ? "g + h = " : ""}${watch.figures(watch.entry)}`
      : "";
    const bound = watch.round ? `, within the bound ${number(watch.round.bound)}` : "";
    return { headline: `${METHODS[method]} has visited ${visited}`, detail: figures + bound, isOver: false };
  }
  const found = `it found ${value !== undefined ? "the " : route ? "a route of " : ""}${watch.outcome}`;
  const detail = sentences(watch.isCutShort ? "it was given up there" : found);
  return { headline: `${METHODS[method]} visited ${visited}`, detail, isOver: true };
}

function reportGame(session: Session): Report {
  const { graph, guide, state } = session;
  const [headline, status] = [standing(graph, state), graph.statuses[state]];
  const detail = sentences(
    !headline.endsWith(status) && status,
    guide.outlook(state),
    played(session),
    ...asides(session),
  );
  return { headline: capital(headline), detail, isOver: isOver(graph, state) };
}

function reportPuzzle(session: Session): Report {
  const { graph, guide, state, walk, ends } = session;
  const isThere = ends?.to === undefined ? graph.is(state, Mark.goal) : state === ends.to;
  if (isThere && walk.trail.length > 0 && !session.data.grouped) {
    const isKnown = guide.isExact(walk.base) && graph.rests.size === 0;
    const par = isKnown && `the best possible is ${lengthOf(graph, wayOn(graph, guide, walk.base))}`;
    return {
      headline: `${ends?.to === undefined ? "Solved" : "Arrived"} in ${lengthOf(graph, walk.trail)}`,
      detail: sentences(since(session) && `played${since(session)}`, par, graph.statuses[state]),
      isOver: true,
    };
  }
  return {
    headline: capital(guide.outlook(state)) || shorten(graph.labels[state], 40),
    detail: sentences(played(session), graph.statuses[state], ...asides(session)),
    isOver: graph.is(state, Mark.deadEnd),
  };
}

/** Where the trail begins, unless that is the start. */
function since({ graph, walk, data }: Session): string {
  if (graph.is(walk.base, Mark.start)) return "";
  return graph.isWritten ? ` from ${shorten(graph.labels[walk.base], 24)}` : ` from a chosen ${data.noun}`;
}

function played(session: Session): string {
  const { graph, walk } = session;
  const moves = walk.trail.filter((move) => graph.odds[move] === 0);
  if (moves.length === 0) return "no moves played";
  return lengthOf(graph, moves).replace(/moves?/, "$& played") + since(session);
}

function asides({ graph, walk, notice }: Session): (string | false)[] {
  return [graph.isMirrored(walk.trail.at(-1) ?? -1) && "the board is shown turned or mirrored", notice];
}

/** What the route on show is. */
export function routeName(session: Session): string {
  const { graph, guide, watch, ends, route, data } = session;
  const length = lengthOf(graph, route);
  if (watch && !watch.isFinished) return `the way to the ${data.noun} being visited`;
  if (watch) return watch.search.value === undefined ? `the route found: ${length}` : "a line of best play";
  if (session.isGame && ends?.to === undefined) return "a line of best play";
  const from = ends?.to === undefined ? session.walk.current : ends.from;
  const best = guide.isExact(from) ? `a ${data.rules.hasCosts ? "cheapest" : "shortest"}` : "the best known";
  if (ends?.to !== undefined) return `${best} route: ${length}`;
  const isCut = !graph.is(graph.target[route[route.length - 1]], Mark.goal);
  return isCut ? `the first ${count(route.length, "move")} of ${best} way on` : `${best} way on: ${length}`;
}
