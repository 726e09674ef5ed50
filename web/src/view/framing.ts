import type { View } from "../model/address";
import { clamp, type Size, union } from "../model/geometry";
import { type Graph, range } from "../model/graph";
import type { Session } from "../model/session";
import { changeDetector } from "./dom";
import { cardBox } from "./paint";

/** The closest view that holds some states, with a margin in pixels. */
export function holding(graph: Graph, states: number[], room: Size, margin: number): View {
  const { cardScale, bends = [] } = graph.data.layout;
  const corners = states.length < graph.mapped ? [] : bends.flatMap(({ points }) => points.map(([x, y]) => ({ x, y })));
  const box = union([...states.map((state) => graph.place(state)), ...corners]);
  const card = cardBox(graph.cardSize(graph.start), box, cardScale);
  const across = (room.width - margin) / (box.width + card.width);
  const down = (room.height - margin) / (box.height + card.height);
  return { x: box.x, y: box.y, k: clamp(Math.min(across, down), 1e-9, 1.5 / cardScale) };
}

/** The views that the page takes while the reader leaves that to it. */
export class Framing {
  private readonly isStale = changeDetector();
  /** Holds the whole map and the route. */
  whole: View = { x: 0, y: 0, k: 1 };
  /** The same or, during a search, a view of what that has reached and its goal. */
  fitted = this.whole;

  update(session: Session, room: Size): void {
    const { graph, watch, aim, showing, state } = session;
    const isBeyond = graph.size > graph.mapped;
    if (!this.isStale(graph, graph.version, isBeyond && state, watch?.moment, room.width, room.height)) return;
    const margin = showing === "nearby" ? 16 : clamp(0.1 * room.height, 24, 56);
    const met = [...session.walk.trail, ...session.route].map((move) => graph.target[move]);
    this.fitted = this.whole = holding(graph, [...range(0, graph.mapped), ...met, state], room, margin);
    if (!watch || (!isBeyond && graph.mapped <= 150)) return;
    const reached = range(0, graph.size).filter((other) => watch.moment.seen[other] || other === aim);
    this.fitted = holding(graph, [...reached, state], room, margin);
  }
}
