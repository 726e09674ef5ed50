import type { Address, Reference, Token, View } from "./address";
import { outside, union } from "./geometry";
import { range } from "./graph";
import { METHODS, type Method } from "./search";
import type { Session } from "./session";
import { Walk } from "./walk";

export function addressOf(session: Session): Address {
  const { graph, tokens, walk, ends, watch, data, view } = session;
  const refer = (state: number): Reference => {
    const way = graph.wayTo(state);
    return [tokens.ofState(graph.source[way[0]] ?? state), ...way.map((move) => tokens.ofMove(move))];
  };
  const steps = walk.steps.map(({ to, move }) => (move === undefined ? refer(to) : tokens.ofMove(move)));
  const { x, y } = graph.place(session.state);
  const near = view && { x: (view.x - x) * view.k, y: (view.y - y) * view.k, k: view.k * data.layout.cardScale };
  return {
    state: walk.current < graph.mapped || steps.length === 0 ? refer(walk.current) : undefined,
    history: { origin: refer(walk.origin), steps },
    from: ends && refer(ends.from),
    to: ends?.to === undefined ? undefined : refer(ends.to),
    colour: session.colouring > 0 ? data.colourings[session.colouring].name : undefined,
    show: session.showing,
    ...(data.edition ? { near } : { view }),
    lens: session.lens,
    method: watch?.search.method,
    step: watch?.step,
    pick: watch?.picked === undefined ? undefined : refer(watch.picked),
    tried: [...session.results.keys()],
  };
}

/** Shows what an address says, and reports whether its state was found. Whatever does not fit this graph is passed over. */
export async function restore(session: Session, address: Address): Promise<boolean> {
  const isFound = await restoreWalk(session, address);
  const { walk, data } = session;
  const from = await resolve(session, address.from);
  const to = address.to ? await resolve(session, address.to) : from === walk.current ? undefined : walk.current;
  session.ends = from === undefined || (address.to && to === undefined) ? undefined : { from, to };
  session.colouring = Math.max(
    data.colourings.findIndex(({ name }) => name === address.colour),
    0,
  );
  session.showing =
    session.showings.find((name) => name === address.show) ?? (address.view ? "whole" : session.usualShowing);
  session.arrive(false);
  await restoreSearches(session, address);
  [session.view, session.lens, session.inSight] = [viewAt(session, address), address.lens, []];
  session.onChange(false);
  return isFound;
}

/** Carries the reader's place over to a new version of the puzzle, and reports whether their state is in it. */
export function carryOver(old: Session, session: Session): Promise<boolean> {
  const address = addressOf(old);
  return restore(session, {
    ...address,
    show: old.showing === old.usualShowing && !old.view ? undefined : old.showing,
  });
}

async function moveFrom(session: Session, state: number, token: Token): Promise<number | undefined> {
  await session.open([state]);
  return session.tokens.move(state, token);
}

async function resolve(session: Session, [first, ...way]: Reference = []): Promise<number | undefined> {
  let state = session.tokens.state(first);
  for (const token of way) {
    if (state !== undefined) state = session.graph.target[(await moveFrom(session, state, token)) ?? -1];
  }
  return state;
}

async function restoreWalk(session: Session, address: Address): Promise<boolean> {
  const { steps = [], origin = address.state } = address.history ?? {};
  const [state, first] = [await resolve(session, address.state), await resolve(session, origin)];
  const walk = new Walk(session.graph, first);
  let isWhole = first !== undefined || !origin;
  for (const step of isWhole ? steps : []) {
    const found = await (Array.isArray(step) ? resolve(session, step) : moveFrom(session, walk.current, step));
    if (found === undefined) {
      isWhole = false;
      break;
    }
    if (Array.isArray(step)) walk.jump(found);
    else walk.play(found);
  }
  // Moves that can all be made again may lead elsewhere in an edited puzzle, and then they prevail.
  const isAstray = state !== undefined && state !== walk.current && !(isWhole && session.data.edition);
  session.walk = isAstray ? new Walk(session.graph, state) : walk;
  return isWhole || state !== undefined;
}

/** The table's searches are run again, so that its figures are those of this graph. */
async function restoreSearches(session: Session, { tried = [], method = "", step = 1, pick }: Address): Promise<void> {
  const isMethod = (name: string): name is Method => Object.hasOwn(METHODS, name);
  for (const name of tried.filter(isMethod)) {
    if (session.results.has(name)) continue;
    await session.search(name);
    session.alterWatch((watch) => watch.goTo(Infinity));
  }
  if (!isMethod(method)) {
    if (session.watch) session.arrive(false);
    return;
  }
  await session.search(method);
  const picked = await resolve(session, pick);
  session.alterWatch((watch) => watch.goTo(step, picked));
}

function viewAt({ graph, data, state }: Session, { view, near, show }: Address): View | undefined {
  if (near) {
    const [{ x, y }, k] = [graph.place(state), near.k / data.layout.cardScale];
    return { x: x + near.x / k, y: y + near.y / k, k };
  }
  // An address that names nothing to show is from when there was only the whole, which may have been laid out otherwise.
  const bounds = () => union(range(0, graph.mapped).map((state) => graph.place(state)));
  return view && (show || outside(bounds(), view) === 0) ? view : undefined;
}
