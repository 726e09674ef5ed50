import type { View } from "../model/address";
import { Mark } from "../model/data";
import { number, rounded, shorten } from "../model/english";
import { type Box, between, clamp, gap, outside, overlap, type Point, rim, type Size } from "../model/geometry";
import type { Graph } from "../model/graph";
import { cssOf, mix, pixelOf } from "../model/pixel";
import type { Context } from "./context";
import { changeDetector, density, make, penFor } from "./dom";
import {
  cardBox,
  courseOf,
  font,
  type Link,
  type Pen,
  paintCard,
  paintDot,
  paintLandmark,
  paintLinks,
  paintRing,
  paintTag,
  routeStroke,
  trailStroke,
} from "./paint";
import { type Projection, paintPixels } from "./pixels";

/** With more states than this in sight, the canvas's own shapes are too slow. */
const MOST_SHAPED = 1500;
const MOST_MARKED_GOALS = 24;
const MOST_NAMED_MOVES = 90;
const MOST_NAMED_STATES = 400;
const MOST_LETTERS = 1600;
const LARGEST_CARD_SCALE = 1.7;

/** What is worth writing on a move: its cost or its odds, or else its name. */
export function moveText(graph: Graph, move: number, isNamed: boolean): string {
  if (graph.odds[move] > 0) return `${rounded(100 * graph.odds[move])}%`;
  return graph.data.rules.hasCosts ? number(graph.costs[move]) : isNamed ? shorten(graph.names[move], 18) : "";
}

/** Whether cards could be read at a scale of the view. */
export function hasCardsAt(graph: Graph, k: number): boolean {
  const [scale, { width, height }] = [graph.data.layout.cardScale * k, graph.cardSize(graph.start)];
  return graph.isWritten ? scale >= 0.7 : Math.min(scale, LARGEST_CARD_SCALE) * Math.sqrt(width * height) >= 23;
}

/** Paints the whole graph, in more detail the fewer states are in sight. */
export class MapPainter {
  private readonly ground = make("canvas", {});
  private readonly isStale = changeDetector();
  private sight: Projection = { x: new Float32Array(), y: new Float32Array(), inSight: new Uint8Array(), visible: [] };
  private image?: ImageData;
  /** The moves in sight, if they are few enough to be named. */
  private named: number[] = [];
  private bends = new Map<string, Point[]>();
  private radius = 1;
  /** The scale of the cards, or 0 while states are dots. */
  private cards = 0;

  constructor(private readonly context: Context) {}

  private get graph(): Graph {
    return this.context.session.graph;
  }

  get hasCards(): boolean {
    return this.cards > 0;
  }

  boxOf(state: number, at: Point = { x: this.sight.x[state], y: this.sight.y[state] }): Box {
    if (this.cards) return cardBox(this.graph.cardSize(state), at, this.cards);
    return { ...at, width: 2 * this.radius, height: 2 * this.radius };
  }

  /** The state nearest to a point of the canvas, if one is near enough to be meant. */
  stateAt(point: Point): number | undefined {
    const { x, y, visible } = this.sight;
    let [shortest, nearest]: [number, number | undefined] = [Infinity, undefined];
    for (const state of visible) {
      const distance = this.cards
        ? outside(this.boxOf(state), point)
        : Math.hypot(x[state] - point.x, y[state] - point.y);
      if (distance < shortest) [shortest, nearest] = [distance, state];
    }
    return shortest < (this.cards ? 8 : 20) ? nearest : undefined;
  }

  /** Paints with the marker at a point of the graph. A small map has no writing. */
  paint(pen: Pen, room: Size, view: View, marker: Point, isSmall: boolean): void {
    const { session, theme, tones, previewed } = this.context;
    const { graph } = this;
    if (this.isStale(graph, graph.version, tones, theme, view.x, view.y, view.k, room.width, room.height, density())) {
      this.project(room, view, isSmall);
      this.paintGround(penFor(this.ground, room.width, room.height), room, isSmall);
    }
    pen.drawImage(this.ground, 0, 0, room.width, room.height);
    const hasHeads = graph.data.directed && this.cards > 0;
    const { route } = session;
    const trail = session.watch ? [] : session.course.moves;
    const thin = (width: number) => (route.length > MOST_SHAPED ? 1 : isSmall ? 0.6 * width : width);
    paintLinks(pen, this.linksOf(route), { colour: theme.named.paper, width: thin(5.5) });
    paintLinks(pen, this.linksOf(route), { ...routeStroke(theme), width: thin(3), hasHeads });
    paintLinks(pen, this.linksOf(trail), { colour: theme.named.paper, width: thin(5) });
    paintLinks(pen, this.linksOf(trail), trailStroke(theme));
    paintLinks(pen, this.linksOf(previewed), { colour: theme.named.ink, width: 2.5, hasHeads: true });
    const onTop = [...trail, ...route, ...previewed];
    const states = new Set(onTop.flatMap((move) => [graph.source[move], graph.target[move]]));
    const hasRoom =
      this.cards > 0 ||
      (this.radius > 3 && this.linksOf(onTop.slice(0, 20)).every(([a, b]) => gap(a, b) > 5 * this.radius));
    for (const state of hasRoom ? states : []) if (this.sight.inSight[state]) this.paintState(pen, state);
    const taken: Box[] = [];
    if (!isSmall && !this.cards && session.ends?.to !== undefined && route.length <= MOST_NAMED_STATES) {
      const stops = graph.statesOn(route);
      taken.push(...stops.map((state) => this.boxOf(state)));
      this.nameStates(pen, stops, taken, true);
    }
    if (!isSmall && this.sight.visible.length <= MOST_NAMED_STATES) {
      const { visible } = this.sight;
      const letters = visible.reduce((total, state) => total + graph.labels[state].length, 0);
      const others = new Set([session.state, ...states, ...(letters <= MOST_LETTERS ? visible : [])]);
      if (taken.length > 0) for (const state of graph.statesOn(route)) others.delete(state);
      taken.push(...visible.map((state) => this.boxOf(state)));
      if (!this.cards && graph.isWritten) this.nameStates(pen, others, taken, false);
      const most = (graph.data.rules.hasCosts ? 1 : 0.3) * MOST_NAMED_MOVES * Math.min(room.height / 400, 1) ** 2;
      const vital = new Set([...route, ...graph.movesFrom(session.state)]);
      if (this.named.length > 0) this.nameMoves(pen, this.named.length > most ? [...vital] : this.named, taken);
    }
    for (const move of previewed) paintRing(pen, this.boxOf(graph.target[move]), theme.named.muted, !this.cards);
    const at = { x: (marker.x - view.x) * view.k + room.width / 2, y: (marker.y - view.y) * view.k + room.height / 2 };
    const here = this.boxOf(session.state, at);
    const grown = isSmall ? 3 : 10;
    paintRing(
      pen,
      { ...at, width: Math.max(here.width, grown), height: Math.max(here.height, grown) },
      theme.named.ink,
      !this.cards,
      this.cards ? "" : theme.named.paper,
    );
    this.paintLandmarks(pen, room, isSmall);
  }

  private linksOf(moves: number[]): Link[] {
    return moves.map((move) => {
      const [from, to] = [this.graph.source[move], this.graph.target[move]];
      const bends =
        this.bends.size > 0
          ? (this.bends.get(`${from} ${to}`) ?? this.bends.get(`${to} ${from}`)?.toReversed())
          : undefined;
      return [this.boxOf(from), this.boxOf(to), bends];
    });
  }

  private project({ width, height }: Size, view: View, isSmall: boolean): void {
    const { graph } = this;
    const margin = 80;
    const [x, y, inSight] = [new Float32Array(graph.size), new Float32Array(graph.size), new Uint8Array(graph.size)];
    const visible: number[] = [];
    for (let state = 0; state < graph.size; state++) {
      x[state] = (graph.x[state] - view.x) * view.k + width / 2;
      y[state] = (graph.y[state] - view.y) * view.k + height / 2;
      inSight[state] = +(
        x[state] > -margin &&
        x[state] < width + margin &&
        y[state] > -margin &&
        y[state] < height + margin
      );
      if (inSight[state]) visible.push(state);
    }
    this.sight = { x, y, inSight, visible };
    const { radius, cardScale, bends = [] } = graph.data.layout;
    const onCanvas = ([x, y]: number[]) => ({
      x: (x - view.x) * view.k + width / 2,
      y: (y - view.y) * view.k + height / 2,
    });
    this.bends = new Map(bends.map(({ from, to, points }) => [`${from} ${to}`, points.map(onCanvas)]));
    const scale = Math.min(cardScale * view.k, LARGEST_CARD_SCALE);
    this.cards = hasCardsAt(graph, view.k) && !isSmall && visible.length <= MOST_SHAPED ? scale : 0;
    this.radius = clamp(radius * view.k, visible.length > MOST_SHAPED ? 0.6 : 1.2, isSmall ? 2.5 : 7);
  }

  private paintGround(pen: Pen, room: Size, isSmall: boolean): void {
    const { session, theme, tones } = this.context;
    const { graph, sight } = this;
    const paper = pixelOf(theme.named.paper);
    this.named = [];
    if (sight.visible.length > MOST_SHAPED) {
      const { width, height } = pen.canvas;
      if (this.image?.width !== width || this.image.height !== height) this.image = pen.createImageData(width, height);
      const seen = session.watch?.moment.seen;
      const last = sight.visible.filter((state) => seen?.[state] || graph.is(state, Mark.goal));
      paintPixels(this.image, graph, sight, density(), this.radius, tones, paper, last);
      pen.putImageData(this.image, 0, 0);
      return;
    }
    pen.fillStyle = theme.named.paper;
    pen.fillRect(0, 0, room.width, room.height);
    const moves = sight.visible.flatMap((state) => [
      ...graph
        .movesFrom(state)
        .filter((move) => graph.data.directed || state <= graph.target[move] || !sight.inSight[graph.target[move]]),
      ...graph.movesTo(state).filter((move) => graph.data.directed && !sight.inSight[graph.source[move]]),
    ]);
    const strength = clamp((420 * sight.visible.length) / moves.length, 45, 150);
    const byColour = new Map<number, number[]>();
    for (const move of moves) {
      const colour = mix(
        paper,
        this.cards
          ? pixelOf(theme.named.muted)
          : tones[(graph.is(graph.target[move], Mark.goal) ? graph.source : graph.target)[move]],
        Math.round(strength),
      );
      byColour
        .set(colour, byColour.get(colour) ?? [])
        .get(colour)
        ?.push(move);
    }
    // A line one pixel wide is far quicker to draw than any other.
    const [width, hasHeads] = [moves.length < 300 && !isSmall ? 1.4 : 1, graph.data.directed && this.radius > 3];
    for (const [colour, some] of byColour)
      paintLinks(pen, this.linksOf(some), { colour: cssOf(colour), width, hasHeads });
    if (moves.length < MOST_NAMED_MOVES) this.named = moves;
    for (const state of sight.visible) this.paintState(pen, state);
  }

  private paintState(pen: Pen, state: number): void {
    if (this.cards) paintCard(pen, this.context, state, this.boxOf(state), this.cards);
    else paintDot(pen, this.boxOf(state), this.radius, cssOf(this.context.tones[state]));
  }

  private nameMoves(pen: Pen, moves: number[], taken: Box[]): void {
    const { graph } = this;
    const { named } = this.context.theme;
    for (const [i, link] of this.linksOf(moves).entries()) {
      const text = moveText(graph, moves[i], graph.data.directed);
      const course = courseOf(link);
      const plates = [0.5, 0.35, 0.65].map((part) => {
        const at = part * (course.length - 1);
        return {
          ...between(course[Math.floor(at)], course[Math.ceil(at)], at % 1),
          width: 6 * text.length + 4,
          height: 11,
        };
      });
      const plate = plates.find((plate) => !taken.some((box) => overlap(box, plate)));
      if (!text || !plate) continue;
      taken.push(plate);
      paintTag(pen, plate, text, named.paper, named.muted, false);
    }
  }

  /** Names as many dots as there is room for. Those that matter are in bold, and on whichever side is free. */
  private nameStates(pen: Pen, states: Iterable<number>, taken: Box[], isVital: boolean): void {
    const { named } = this.context.theme;
    [pen.font, pen.textAlign, pen.lineWidth, pen.lineJoin] = [font(12, isVital), "center", 3, "round"];
    [pen.fillStyle, pen.strokeStyle] = [named.ink, named.paper];
    for (const state of states) {
      const text = shorten(this.graph.labels[state], 24);
      const { x, y } = this.boxOf(state);
      const size = { width: pen.measureText(text).width + 4, height: 13 };
      const [across, down] = [this.radius + 5 + size.width / 2, this.radius + 12];
      const sides = [
        { x, y: y + down },
        { x: x + across, y },
        { x: x - across, y },
        { x, y: y - down },
      ];
      const plates = sides.slice(0, isVital ? 4 : 1).map((side) => ({ ...side, ...size }));
      const plate = plates.find((plate) => !taken.some((box) => overlap(box, plate)));
      if (!plate) continue;
      taken.push(plate);
      pen.strokeText(text, plate.x, plate.y + 4);
      pen.fillText(text, plate.x, plate.y + 4);
    }
  }

  /** Marks the start and the goals. The goal that is being made for is kept in sight, at the edge if need be. */
  private paintLandmarks(pen: Pen, room: Size, isSmall: boolean): void {
    const { session, theme } = this.context;
    const { graph } = this;
    const { named } = theme;
    const mark = (state: number, glyph: "start" | "goal", colour: string, name = "") => {
      const box = this.boxOf(state);
      const frame = { x: room.width / 2, y: room.height / 2, ...room };
      const isOut = glyph === "goal" && name !== "" && outside(frame, box) > 0;
      const at = isOut ? rim(frame, box, isSmall ? -6 : -26) : box;
      if (isOut)
        paintLinks(
          pen,
          [
            [
              { ...at, width: 0, height: 0 },
              { ...rim(frame, box, -3), width: 0, height: 0 },
            ],
          ],
          { colour, width: 2, hasHeads: true },
        );
      if (!this.cards || isOut) paintLandmark(pen, at, glyph, colour, theme, isSmall ? 3 : Math.max(this.radius, 5));
      const above = this.cards && !isOut ? box.height / 2 + 6 : 19;
      if (name && !isSmall)
        paintTag(pen, { x: at.x, y: at.y + (at.y - above < 8 && at.y > 0 ? above : -above) }, name, colour, "#ffffff");
    };
    for (const state of this.cards || isSmall ? [] : graph.all(Mark.highlighted).slice(0, MOST_SHAPED))
      paintRing(pen, this.boxOf(state), named.highlight, true);
    const goals = graph.all(Mark.goal);
    for (const goal of goals.length <= MOST_MARKED_GOALS ? goals : []) mark(goal, "goal", named.goal);
    if (graph.is(graph.start, Mark.start)) mark(graph.start, "start", named.start, "start");
    const { aim, ends } = session;
    if (aim !== undefined)
      mark(aim, "goal", ends?.to === undefined ? named.goal : named.solution, ends?.to === undefined ? "goal" : "end");
  }
}
