import { Mark } from "./data";
import { a, capital, count, number, rounded, shorten } from "./english";
import { isOver, standing } from "./game";
import type { Graph } from "./graph";
import { wayOn } from "./guide";
import { isInformed, METHODS } from "./search";
import type { Session } from "./session";
import { lengthOf, type Watch } from "./watch";

const sentences = (...parts: (string | false)[]) =>
  parts.flatMap((part) => (part ? `${capital(part)}${/[.…!?]$/.test(part) ? "" : "."}` : [])).join(" ");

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
  if (isGame) return data.rules.aim || "the game ends where no move is left";
  if (!data.rules.hasGoal && goals.length === 0) return data.rules.aim || "there is no goal";
  const labels = isPartial ? (data.goal?.labels ?? []) : goals.map((goal) => graph.labels[goal]);
  const isNamed = labels.length > 0 && labels.length <= 3 && labels.join().length <= 60;
  const aim = data.rules.aim || (isNamed && `the goal is to reach ${labels.join(" or ")}`);
  if (goals.length === 0) return sentences(aim, isPartial ? "no goal is among those drawn" : "no goal can be reached");
  if (aim) return aim;
  return `the goal is to reach ${goals.length > 1 && !isPartial ? `any of the ${number(goals.length)}` : "one"} in gold`;
}

/** What a player calls a move. */
export function moveTitle(graph: Graph, move: number): string {
  return (!graph.data.rules.movesAreTargets && graph.names[move]) || graph.labels[graph.target[move]];
}

export interface Report {
  headline: string;
  detail: string;
  /** How things have ended, if they have: at the goal, or anywhere else. */
  ending?: "reached" | "stopped";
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
    return { headline: `${METHODS[method]} has visited ${visited}`, detail: figures + bound };
  }
  const found = `it found ${value !== undefined ? "the " : route ? "a route of " : ""}${watch.outcome}`;
  const detail = sentences(watch.isCutShort ? `it was ${watch.outcome}` : found);
  const ending = route && value === undefined ? "reached" : "stopped";
  return { headline: `${METHODS[method]} visited ${visited}`, detail, ending };
}

function reportGame(session: Session): Report {
  const { graph, guide, state } = session;
  const [headline, status] = [standing(graph, state), graph.statuses[state]];
  const detail = sentences(
    session.notice,
    !headline.endsWith(status) && status,
    guide.outlook(state),
    played(session),
    ...asides(session),
  );
  return { headline: capital(headline), detail, ending: isOver(graph, state) ? "stopped" : undefined };
}

function reportPuzzle(session: Session): Report {
  const { graph, guide, state, course, ends } = session;
  const isThere = ends?.to === undefined ? graph.is(state, Mark.goal) : state === ends.to;
  if (isThere && course.moves.length > 0 && !session.data.grouped) {
    const isKnown = guide.isExact(course.base) && graph.rests.size === 0;
    const par = isKnown && `the best possible is ${lengthOf(graph, wayOn(graph, guide, course.base))}`;
    return {
      headline: `${ends?.to === undefined ? "Solved" : "Arrived"} in ${lengthOf(graph, course.moves)}`,
      detail: sentences(since(session) && `played${since(session)}`, par, graph.statuses[state]),
      ending: "reached",
    };
  }
  return {
    headline: capital(guide.outlook(state)) || shorten(graph.labels[state], 40),
    detail: sentences(session.notice, played(session), graph.statuses[state], ...asides(session)),
    ending: graph.is(state, Mark.deadEnd) ? "stopped" : undefined,
  };
}

/** Where the moves that count begin, unless that is the start. */
function since({ graph, course, data }: Session): string {
  if (graph.is(course.base, Mark.start)) return "";
  return graph.isWritten ? ` from ${shorten(graph.labels[course.base], 24)}` : ` from a chosen ${data.noun}`;
}

function played(session: Session): string {
  const { graph, course } = session;
  return course.moves.length > 0 ? lengthOf(graph, course.moves, " played") + since(session) : "no moves played";
}

/** The figure that a state's colour stands for, if there is one. */
export function figureOf({ data, colouring }: Session, state: number): string {
  const { title, numbers } = data.colourings[colouring];
  const figure = numbers?.[state];
  return typeof figure === "number" ? `${title}: ${rounded(figure)}` : "";
}

/** The last move that threw something away, the state's figure, and whether the board has been turned. */
function asides(session: Session): (string | false)[] {
  const { graph, guide, state } = session;
  const { moves } = session.course;
  const at = moves.findLastIndex((move) => guide.fault(move));
  return [
    at >= 0 && `move ${at + 1} (${shorten(moveTitle(graph, moves[at]), 24)}) ${guide.fault(moves[at])}`,
    figureOf(session, state),
    graph.isMirrored(moves.at(-1) ?? -1) && "the board is shown turned or mirrored",
  ];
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
