import { capital, count, shorten } from "../model/english";
import { routeName } from "../model/words";
import type { Context } from "./context";
import { changeDetector, element, make, once, onPress, refill, write } from "./dom";
import { thumbnail } from "./paint";

const [MOST_BEHIND, MOST_AHEAD] = [12, 40];

/** The route, as its states in a row. Without a chosen route, the trail comes first. */
export class Strip {
  private readonly group = element("strip");
  private readonly isStale = changeDetector();

  constructor(private readonly context: Context) {
    onPress("pin", () =>
      context.act((session) => session.setEnds(session.ends ? undefined : { from: session.walk.current })),
    );
  }

  render(): void {
    const { session, tones } = this.context;
    const { graph, walk, ends, watch, guide, state, data } = session;
    if (!this.isStale(guide, tones, walk, walk.steps.length, state, ends, watch?.step)) return;
    const { route } = session;
    const isFixed = watch || ends?.to !== undefined;
    const moves = isFixed ? route : [...walk.trail, ...route];
    const states = [
      graph.source[moves[0]] ?? (watch ? state : (ends?.from ?? state)),
      ...moves.map((move) => graph.target[move]),
    ];
    const here = isFixed ? states.indexOf(state) : walk.trail.length;
    const [first, last] = [
      Math.max(here - MOST_BEHIND, 0),
      Math.min(here + (watch?.isPlaying ? 0 : MOST_AHEAD) + 1, states.length),
    ];
    const items: HTMLElement[] = states.slice(first, last).map((listed, i) => {
      const at = first + i;
      const name = at === 0 || data.rules.movesAreTargets ? "" : shorten(graph.names[moves[at - 1]], 16);
      const onclick = once(() =>
        this.context.act(() =>
          isFixed
            ? session.visit(listed)
            : at < here
              ? session.undo(here - at)
              : session.play(...moves.slice(here, at)),
        ),
      );
      const words = make("span", { className: "unseen" }, `, ${graph.labels[listed]}`);
      const button = make(
        "button",
        { type: "button", onclick },
        thumbnail(this.context, listed, 62, undefined, at === here),
        name ? `${at}. ${name}` : String(at),
        words,
      );
      if (at === here) button.setAttribute("aria-current", "step");
      return button;
    });
    const current = items[here - first];
    if (first > 0) items.unshift(make("span", { className: "small" }, `${first} earlier…`));
    if (last < states.length)
      items.push(make("span", { className: "small" }, `and ${count(states.length - last, "more move")}`));
    refill(this.group, items, here - first);
    this.group.scrollLeft = current ? current.offsetLeft - 0.25 * this.group.clientWidth : 0;
    write("pin", ends ? (session.isChoosing ? "Cancel" : "Clear the route") : "Route from here");
    write("route-name", this.heading(route.length));
  }

  private heading(length: number): string {
    const { session } = this.context;
    if (session.isChoosing) return "Click or find the other end";
    if (length > 0) return capital(routeName(session));
    if (session.watch) return "The search's route";
    return session.ends ? "No route is known between those ends" : "Your trail";
  }
}
