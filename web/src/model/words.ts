import { Mark } from "./data";
import { a, capital, count, number, shorten } from "./english";
import { isOver, standing } from "./game";
import type { Graph } from "./graph";
import { wayOn } from "./guide";
import { METHODS } from "./search";
import type { Session } from "./session";
import { lengthOf } from "./watch";

const sentences = (...parts: (string | false)[]) =>
  parts.flatMap((part) => (part ? `${capital(part)}${/[.…]$/.test(part) ? "" : "."}` : [])).join(" ");

/** What a dot, a line and the goal are. */
export function explanation({ graph, data, isGame, showing }: Session): string {
  const dot = showing === "nearby" ? "card" : "dot or card";
  const marks =
    showing === "outline"
      ? `A band is as wide as the ${data.noun}s that are equally far along and hang together`
      : `Each ${dot} is ${a(data.noun)}, and each ${data.directed ? "arrow" : "line"} is a move`;
  const goals = graph.all(Mark.goal);
  if (isGame) return sentences(marks, "the game ends where no move is left");
  if (!data.rules.hasGoal && goals.length === 0) return sentences(marks, "there is no goal");
  const isPartial = graph.all(Mark.open).length > 0;
  if (goals.length === 0 && !isPartial) return sentences(marks, "none is a goal");
  if (goals.length > 1 && !isPartial) return sentences(marks, `the goal is any of the ${number(goals.length)} in gold`);
  const label = isPartial ? data.goal?.labels[0] : graph.labels[goals[0]];
  const name = label !== undefined && label.length <= 24 && label;
  if (goals.length === 0)
    return sentences(marks, name ? `the goal, ${name}, lies farther on` : "the goal lies farther on");
  return sentences(marks, name ? `the goal is ${name}, in gold` : "gold marks a goal");
}

/** What a player calls a move. */
export function moveTitle(graph: Graph, move: number): string {
  return (!graph.data.rules.movesAreTargets && graph.names[move]) || graph.labels[graph.target[move]];
}

/** How play stands, as a headline and the rest. */
export function report(session: Session): { headline: string; detail: string; isOver: boolean } {
  const { graph, walk, guide, watch, data, ends } = session;
  if (watch) {
    const visited = count(watch.step, data.noun);
    const name = METHODS[watch.search.method];
    const figures = watch.entry && `${shorten(graph.labels[watch.state], 40)}: ${watch.figures(watch.entry)}`;
    const bound = watch.round ? `, within the bound ${number(watch.round.bound)}` : "";
    if (!watch.isFinished)
      return { headline: `${name} has visited ${visited}`, detail: figures + bound, isOver: false };
    const { route, value } = watch.search;
    const found = watch.isCutShort
      ? "it was given up there"
      : `it found ${value !== undefined ? "the " : route ? "a route of " : ""}${watch.outcome}`;
    return { headline: `${name} visited ${visited}`, detail: sentences(found), isOver: true };
  }
  const { current, trail, base } = walk;
  const since = graph.is(base, Mark.start) ? "" : ` from ${shorten(graph.labels[base], 24)}`;
  const byPlayers = trail.filter((move) => graph.odds[move] === 0);
  const played =
    byPlayers.length === 0 ? "no moves played" : `${lengthOf(graph, byPlayers).replace(/moves?/, "$& played")}${since}`;
  const mirror = graph.isMirrored(trail.at(-1) ?? -1) && "the board is shown turned or mirrored";
  const status = graph.statuses[current];
  if (session.isGame) {
    const headline = standing(graph, current);
    const detail = sentences(
      !headline.endsWith(status) && status,
      guide.outlook(current),
      played,
      mirror,
      session.notice,
    );
    return { headline: capital(headline), detail, isOver: isOver(graph, current) };
  }
  const isThere = ends?.to === undefined ? graph.is(current, Mark.goal) : current === ends.to;
  if (isThere && trail.length > 0) {
    const best = wayOn(graph, guide, base);
    const par = guide.isExact(base) && !graph.rests.size && `the best possible is ${lengthOf(graph, best)}`;
    return {
      headline: `${ends?.to !== undefined ? "Arrived" : "Solved"} in ${lengthOf(graph, trail)}`,
      detail: sentences(since && `played${since}`, par, status),
      isOver: true,
    };
  }
  const headline = guide.outlook(current) || shorten(graph.labels[current], 40);
  const detail = sentences(played, status, mirror, session.notice);
  return {
    headline: guide.outlook(current) ? capital(headline) : headline,
    detail,
    isOver: graph.is(current, Mark.deadEnd),
  };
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
