import { Mark } from "../model/data";
import { count } from "../model/english";
import { type Box, between, gap, outside, overlap, type Point, rim, type Size } from "../model/geometry";
import { Nearby, type Placed } from "../model/nearby";
import { cssOf, mix, pixelOf } from "../model/pixel";
import type { Context } from "./context";
import { changeDetector, isStill } from "./dom";
import { moveText } from "./map";
import { cardBox, font, type Pen, paintCard, paintLinks, paintRing, paintTag, routeStroke, trailStroke } from "./paint";

const MOST_IN_LINE = 8;

/** Paints the focused view, whose cards glide to their new places at each move. */
export class Surroundings {
  private nearby: Pick<Nearby, "cards" | "leftOut"> = { cards: new Map(), leftOut: 0 };
  private readonly shown = new Map<number, Placed & { opacity: number }>();
  private readonly isStale = changeDetector();
  private readonly isAnotherGraph = changeDetector();

  constructor(private readonly context: Context) {}

  cardAt(point: Point): Placed | undefined {
    return [...this.nearby.cards.values()].find((card) => outside(card, point) < 4);
  }

  /** Paints a part of the way to where the cards belong, and reports whether they have farther to go. */
  paint(pen: Pen, room: Size, taken: Box[], part: number): boolean {
    const { session, theme, previewed } = this.context;
    const { graph, state, watch, guide } = session;
    const { named } = theme;
    const [behind, ahead] = watch ? [watch.route, []] : [session.course.moves, session.ahead];
    if (this.isAnotherGraph(graph)) this.shown.clear();
    if (this.isStale(graph, graph.version, guide, state, behind.length, behind.at(-1), room.width, room.height)) {
      const lines = {
        behind: watch?.entry?.backward ? [] : behind.slice(-MOST_IN_LINE).reverse(),
        ahead: ahead.slice(0, MOST_IN_LINE),
      };
      this.nearby = new Nearby(graph, state, lines, room, taken);
    }
    const isMoving = this.glide(isStill() || this.shown.size === 0 ? 1 : part);
    const linksOf = (moves: number[]) => {
      return moves.flatMap((move): [Box, Box][] => {
        const [from, to] = [graph.source[move], graph.target[move]].map((end) => this.shown.get(end));
        return from && to ? [[from, to]] : [];
      });
    };
    const hasHeads = graph.data.directed;
    const grey = (part: number) => cssOf(mix(pixelOf(named.paper), pixelOf(named.muted), part));
    const firsts = graph.movesFrom(state);
    const seconds = [...this.shown.values()].flatMap(({ arrival }) => arrival ?? []);
    const all = [...this.shown.keys()].flatMap((shown) => graph.movesFrom(shown));
    paintLinks(pen, linksOf(all), { colour: grey(34), width: 1, hasHeads });
    paintLinks(pen, linksOf(seconds), { colour: grey(120), width: 1.2, hasHeads });
    paintLinks(pen, linksOf(firsts), { colour: grey(200), width: 1.6, hasHeads });
    paintLinks(pen, linksOf(session.route), { ...routeStroke(theme), hasHeads: true });
    paintLinks(pen, linksOf(watch ? [] : behind), { colour: named.paper, width: 3 });
    paintLinks(pen, linksOf(watch ? [] : behind), trailStroke(theme));
    paintLinks(pen, linksOf(previewed), { colour: named.ink, width: 2.5, hasHeads: true });
    for (const card of this.shown.values()) {
      pen.globalAlpha = card.opacity;
      paintCard(pen, this.context, card.state, card, card.scale);
    }
    pen.globalAlpha = 1;
    this.annotate(pen, room, firsts);
    return isMoving;
  }

  private annotate(pen: Pen, room: Size, firsts: number[]): void {
    const { session, theme, previewed } = this.context;
    const { graph, state, data } = session;
    const { named } = theme;
    const taken: Box[] = [...this.shown.values()];
    const middle = this.shown.get(state);
    for (const move of firsts) {
      const card = this.shown.get(graph.target[move]);
      if (!middle || !card || card === middle) continue;
      if (previewed.includes(move)) paintRing(pen, card, named.muted);
      const text = moveText(graph, move, !data.rules.movesAreTargets);
      const [from, to] = [rim(middle, card), rim(card, middle)];
      const plate = { ...between(from, to, 0.5), width: 6 * text.length + 6, height: 13 };
      if (!text || gap(from, to) < 28 || taken.some((box) => overlap(box, plate))) continue;
      taken.push(plate);
      paintTag(pen, plate, text, named.paper, named.muted, false);
    }
    if (middle) paintRing(pen, middle, named.ink);
    for (const card of this.shown.values()) {
      const above = { x: card.x, y: card.y - card.height / 2 - 4 };
      if (card.state === session.ends?.to) paintTag(pen, above, "end", named.solution, "#ffffff");
      else if (graph.is(card.state, Mark.goal)) paintTag(pen, above, "goal", named.goal, "#ffffff");
      else if (graph.is(card.state, Mark.start)) paintTag(pen, above, "start", named.start, "#ffffff");
    }
    if (this.nearby.leftOut === 0) return;
    [pen.font, pen.textAlign, pen.fillStyle] = [font(12), "left", named.muted];
    const more = count(this.nearby.leftOut, `more ${data.noun}`);
    pen.fillText(
      room.width < 500 ? `and ${more}` : `No room for ${more} within two moves`,
      room.width < 500 ? 2 : 16,
      room.height - 6,
    );
  }

  private glide(part: number): boolean {
    const { shown, nearby } = this;
    const { graph } = this.context.session;
    let isMoving = false;
    for (const state of shown.keys()) if (!nearby.cards.has(state)) shown.delete(state);
    for (const [state, to] of nearby.cards) {
      const from = shown.get(state) ?? { ...to, opacity: 0 };
      const isThere =
        part >= 1 || (gap(from, to) < 0.5 && from.opacity > 0.98 && Math.abs(from.scale - to.scale) < 0.01);
      const step = isThere ? 1 : part;
      const scale = from.scale + step * (to.scale - from.scale);
      const opacity = from.opacity + step * (1 - from.opacity);
      shown.set(state, { ...to, ...cardBox(graph.cardSize(state), between(from, to, step), scale), scale, opacity });
      isMoving ||= !isThere;
    }
    return isMoving;
  }
}
