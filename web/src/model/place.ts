import type { Address, Reference } from "./address";
import { outside, union } from "./geometry";
import { range } from "./graph";
import { METHODS, type Method } from "./search";
import type { Session } from "./session";
import { Walk } from "./walk";

export function addressOf(session: Session): Address {
  const { graph, walk, ends, watch, data } = session;
  const refer = (state: number): Reference => {
    const way = graph.wayTo(state);
    return [graph.source[way[0]] ?? state, ...way.map((move) => graph.indexOf(move))];
  };
  const steps = walk.steps.map(({ to, move }) => (move === undefined ? refer(to) : graph.indexOf(move)));
  return {
    state: walk.current < graph.mapped || steps.length === 0 ? refer(walk.current) : undefined,
    history: { origin: refer(walk.origin), steps },
    from: ends && refer(ends.from),
    to: ends?.to === undefined ? undefined : refer(ends.to),
    colour: session.colouring > 0 ? data.colourings[session.colouring].name : undefined,
    show: session.showing,
    view: session.view,
    method: watch?.search.method,
    step: watch?.step,
  };
}

/** Shows what an address says. Whatever in it does not fit this graph is passed over. */
export async function restore(session: Session, address: Address): Promise<void> {
  const { graph, data } = session;
  const moveAt = async (state: number, index: number) => {
    await session.open([state]);
    return graph.movesFrom(state).at(index >= 0 ? index : Infinity);
  };
  const resolve = async ([first, ...way]: Reference = []) => {
    let state = first < graph.mapped ? first : undefined;
    for (const index of way) state = state === undefined ? state : graph.target[(await moveAt(state, index)) ?? -1];
    return state;
  };
  const state = await resolve(address.state);
  let walk = new Walk(graph, (await resolve(address.history?.origin)) ?? state);
  for (const step of address.history?.steps ?? []) {
    const found = await (typeof step === "number" ? moveAt(walk.current, step) : resolve(step));
    if (found === undefined) break;
    if (typeof step === "number") walk.play(found);
    else walk.jump(found);
  }
  if (state !== undefined && state !== walk.current) walk = new Walk(graph, state);
  const from = await resolve(address.from);
  const to = (await resolve(address.to)) ?? (from === walk.current ? undefined : walk.current);
  session.walk = walk;
  session.ends = from === undefined ? undefined : { from, to };
  session.colouring = Math.max(
    data.colourings.findIndex(({ name }) => name === address.colour),
    0,
  );
  // An address that names nothing to show is from when there was only the whole, which may have been laid out otherwise.
  const bounds = () => union(range(0, graph.mapped).map((state) => graph.place(state)));
  session.view = address.view && (address.show || outside(bounds(), address.view) === 0) ? address.view : undefined;
  session.showing =
    session.showings.find((name) => name === address.show) ?? (address.view ? "whole" : session.usualShowing);
  session.arrive(false);
  if (!Object.hasOwn(METHODS, address.method ?? "")) return;
  await session.search(address.method as Method);
  session.alterWatch((watch) => {
    watch.step = address.step ?? 1;
  });
}

/** Carries the reader's place over to a new version of the puzzle, by labels and the names of moves. */
export async function carryOver(old: Session, session: Session): Promise<void> {
  const { graph } = session;
  const twin = (state: number) => {
    const found = state === old.graph.start ? graph.start : graph.labels.indexOf(old.graph.labels[state]);
    return found >= 0 ? found : undefined;
  };
  let walk = new Walk(graph, twin(old.walk.origin));
  let isWhole = true;
  for (const { to, move } of old.walk.steps) {
    await session.open([walk.current]);
    const moves = move === undefined ? [] : graph.movesFrom(walk.current);
    const leadsThere = (other: number) => graph.labels[graph.target[other]] === old.graph.labels[to];
    const isNamesake = (other: number) =>
      graph.names[other] !== "" && graph.names[other] === old.graph.names[move ?? -1];
    const same =
      moves.find((other) => leadsThere(other) && isNamesake(other)) ?? moves.find(leadsThere) ?? moves.find(isNamesake);
    const landing = move === undefined ? twin(to) : undefined;
    isWhole = same !== undefined || landing !== undefined;
    if (same !== undefined) walk.play(same);
    else if (landing !== undefined) walk.jump(landing);
    else break;
  }
  const here = isWhole ? undefined : twin(old.walk.current);
  if (here !== undefined) walk = new Walk(graph, here);
  const [from, to] = [old.ends?.from, old.ends?.to].map((state) => (state === undefined ? state : twin(state)));
  const colour = old.data.colourings[old.colouring].name;
  session.walk = walk;
  session.ends = from === undefined || to === undefined ? undefined : { from, to };
  session.colouring = Math.max(
    session.data.colourings.findIndex(({ name }) => name === colour),
    0,
  );
  if (old.showing !== old.usualShowing && session.showings.includes(old.showing)) session.showing = old.showing;
  session.view = old.view;
}
