import { Mark } from "../model/data";
import { count, number } from "../model/english";
import { between, type Point, type Size } from "../model/geometry";
import { Outline } from "../model/outline";
import { cssOf, mix, pixelOf } from "../model/pixel";
import type { Context } from "./context";
import { changeDetector, density, make, penFor } from "./dom";
import {
  font,
  type Link,
  type Pen,
  paintLandmark,
  paintLinks,
  paintRing,
  paintTag,
  routeStroke,
  trailStroke,
} from "./paint";

const AXIS_ROOM = 40;

/** Paints the outline, as a river that runs away from the start. */
export class RiverPainter {
  private readonly ground = make("canvas", {});
  private readonly isStale = changeDetector();
  private outline?: Outline;

  constructor(private readonly context: Context) {}

  /** One of the states under a point: of the route or the trail if those pass there, and otherwise the best placed. */
  stateAt(point: Point): number | undefined {
    const { graph, route, walk, state, guide } = this.context.session;
    const members = this.outline?.members[this.outline.partAt(point, 16) ?? -1];
    const met = new Set([
      state,
      ...[...route, ...walk.trail].flatMap((move) => [graph.source[move], graph.target[move]]),
    ]);
    return (
      members?.find((member) => met.has(member) || graph.is(member, Mark.goal)) ??
      members?.find((member) => guide.next(member) !== undefined) ??
      members?.[0]
    );
  }

  boxOf(state: number): Point & Size {
    return { x: Number.NaN, y: Number.NaN, ...this.outline?.place(state), width: 10, height: 10 };
  }

  /** What a state stands for here. */
  company(state: number): string {
    const { outline } = this;
    const others = outline?.members[outline.packed.partOf[state]].length ?? 1;
    return others > 1 ? `one of ${count(others, this.context.session.data.noun)} here` : "";
  }

  paint(pen: Pen, room: Size): void {
    const { session, theme, tones, previewed } = this.context;
    const { graph, data, watch, aim } = session;
    const { named } = theme;
    if (!data.outline) return;
    if (this.outline?.packed !== data.outline) this.outline = new Outline(data.outline);
    const { outline } = this;
    if (this.isStale(outline, tones, theme, room.width, room.height, density())) {
      const margin = Math.min(0.07 * room.height, 36);
      const height = room.height - AXIS_ROOM - 2 * margin;
      outline.frame = { x: room.width / 2, y: margin + height / 2, width: room.width - 56, height };
      this.paintGround(penFor(this.ground, room.width, room.height), room, outline);
    }
    pen.drawImage(this.ground, 0, 0, room.width, room.height);
    const linksOf = (moves: number[]) =>
      moves
        .map((move): Link => [this.boxOf(graph.source[move]), this.boxOf(graph.target[move])])
        .filter(([from, to]) => Math.hypot(from.x - to.x, from.y - to.y) > 0);
    paintLinks(pen, linksOf(session.route), { colour: named.paper, width: 5.5 });
    paintLinks(pen, linksOf(session.route), routeStroke(theme));
    paintLinks(pen, linksOf(watch ? [] : session.course.moves), trailStroke(theme));
    const mark = (state: number, glyph: "start" | "goal", colour: string, name: string) => {
      const { x, y } = this.boxOf(state);
      paintLandmark(pen, { x, y }, glyph, colour, theme);
      paintTag(pen, { x, y: y - 19 }, name, colour, "#ffffff");
    };
    const parts = new Map(graph.all(Mark.highlighted).map((state) => [outline.packed.partOf[state], state]));
    for (const state of parts.values()) paintRing(pen, this.boxOf(state), named.highlight, true);
    for (const move of previewed) paintRing(pen, this.boxOf(graph.target[move]), named.muted, true);
    if (graph.is(graph.start, Mark.start)) mark(graph.start, "start", named.start, "start");
    if (aim !== undefined && session.ends?.to !== undefined) mark(aim, "goal", named.solution, "end");
    else if (aim !== undefined) mark(aim, "goal", named.goal, "goal");
    paintRing(pen, this.boxOf(session.state), named.ink, true);
  }

  private paintGround(pen: Pen, room: Size, outline: Outline): void {
    const { session, theme, tones } = this.context;
    const { graph, data, watch } = session;
    const { named } = theme;
    pen.fillStyle = named.paper;
    pen.fillRect(0, 0, room.width, room.height);
    const { of, keys = [] } = data.colourings[session.colouring];
    const seen = watch?.moment.seen;
    outline.rank = (state: number) => (graph.is(state, Mark.goal) ? 1e9 : seen ? seen[state] : -of[state]);
    const stripes = outline.stripes(tones, !seen && keys.some(({ colours }) => colours.length > 1));
    for (const [band, { corners }] of outline.packed.bands.entries()) {
      const points = corners.map(([x, y]) => outline.project({ x, y }));
      const [left, length] = [points[0].x, points[points.length >> 1].x - points[0].x];
      for (const { tone, reach } of stripes[band]) {
        pen.beginPath();
        for (const [i, point] of points.entries()) {
          const share = reach[0] + ((reach[1] - reach[0]) * (point.x - left)) / length;
          const { x, y } = between(point, points[points.length - 1 - i], (1 - share) / 2);
          pen.lineTo(x, y);
        }
        pen.fillStyle = cssOf(mix(pixelOf(named.paper), tone, 200));
        pen.fill();
      }
    }
    const y = room.height - AXIS_ROOM;
    const ticks = outline.ticks(room.width / 70);
    [pen.font, pen.textAlign, pen.fillStyle] = [font(12), "center", named.muted];
    for (const { distance, x } of ticks) {
      pen.fillRect(x - 0.5, y, 1, 5);
      pen.fillText(number(distance), x, y + 17);
    }
    pen.fillText(outline.packed.axis, room.width / 2, y + 33);
    pen.fillStyle = named.faint;
    pen.fillRect(28, y, room.width - 56, 1);
  }
}
