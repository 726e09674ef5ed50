import type { View } from "../model/address";
import { capital, shorten } from "../model/english";
import { between, clamp, gap, type Point, union } from "../model/geometry";
import { range } from "../model/graph";
import { explanation } from "../model/words";
import type { Context } from "./context";
import { changeDetector, element, isStill, onPress, penFor, write } from "./dom";
import { MapPainter } from "./map";
import { cardBox, type Pen, paintCard, paintTag } from "./paint";
import { RiverPainter } from "./river";
import { Surroundings } from "./surroundings";
import { Viewport } from "./viewport";

/** How long a click waits to be sure that it is not half of a double click. */
const DOUBLE_CLICK_TIME = 280;
const GLIDE_TIME = 75;

/** The graph's half of the page: the whole graph, or the focused view with the whole as a small map. */
export class Stage {
  private readonly canvas = element<HTMLCanvasElement>("graph");
  private readonly nearby = element<HTMLCanvasElement>("nearby");
  private readonly viewport = new Viewport(this.canvas);
  private readonly map: MapPainter;
  private readonly river: RiverPainter;
  private readonly surroundings: Surroundings;
  private readonly isNewScene = changeDetector();
  private readonly hasMoved = changeDetector();
  private readonly isFitStale = changeDetector();
  private fitted: View = { x: 0, y: 0, k: 1 };
  private marker: Point = { x: 0, y: 0 };
  private hovered?: number;
  private frame?: number;
  private lastFrame = 0;
  private click?: number;

  constructor(private readonly context: Context) {
    const { canvas, nearby, viewport } = this;
    [this.map, this.surroundings] = [new MapPainter(context), new Surroundings(context)];
    this.river = new RiverPainter(context);
    viewport.onSteer = (view) => {
      [context.session.view, this.hovered] = [view, undefined];
      context.session.onChange(false);
    };
    onPress("zoom-in", () => viewport.zoomBy(1.8));
    onPress("zoom-out", () => viewport.zoomBy(1 / 1.8));
    onPress("fit", () => viewport.onSteer());
    const pointOf = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
    canvas.onclick = (event) => this.clickMap(pointOf(event), event.detail);
    canvas.onpointermove = (event) => {
      if (event.pointerType === "mouse" && !event.buttons && !this.isSmall)
        this.hover(this.painter.stateAt(pointOf(event)));
    };
    nearby.onclick = (event) => this.clickCard(pointOf(event), event.detail);
    nearby.onpointermove = (event) => {
      const card = event.pointerType === "mouse" ? this.surroundings.cardAt(pointOf(event)) : undefined;
      nearby.style.cursor = card ? "pointer" : "";
      context.preview(context.session.watch ? [] : (card?.moves ?? []));
    };
    canvas.onpointerleave = nearby.onpointerleave = () => this.hover(undefined);
    new ResizeObserver(() => this.repaint()).observe(canvas);
  }

  /** Whether the whole graph is only a small map. */
  private get isSmall(): boolean {
    return this.context.session.showing === "nearby";
  }

  private get painter(): MapPainter | RiverPainter {
    return this.context.session.showing === "outline" ? this.river : this.map;
  }

  repaint(): void {
    this.frame ??= requestAnimationFrame((now) => {
      const part = 1 - Math.exp(-Math.min(now - this.lastFrame, this.isGliding ? 200 : 16) / GLIDE_TIME);
      [this.frame, this.lastFrame] = [undefined, now];
      this.isGliding = this.paint(part);
      write("explanation", explanation(this.context.session, this.isSmall || this.map.hasCards));
      if (this.isGliding) this.repaint();
    });
  }

  private isGliding = false;

  /** Paints what is on show, as it will be once it has come to rest. */
  paintOnto(pen: Pen, left: number, top: number): void {
    this.paint(1);
    const frame = element("canvases").getBoundingClientRect();
    for (const canvas of this.isSmall ? [this.nearby, this.canvas] : [this.canvas]) {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      pen.drawImage(canvas, left + x - frame.x, top + y - frame.y, width, height);
    }
  }

  private paint(part: number): boolean {
    const { session } = this.context;
    const { viewport, canvas, isSmall } = this;
    viewport.isLocked = session.showing !== "whole";
    canvas.tabIndex = viewport.isLocked ? -1 : 0;
    element("canvases").className = session.showing;
    element("zooms").hidden = viewport.isLocked;
    element("zooms").classList.toggle("steered", session.view !== undefined);
    const { room } = viewport;
    const isSudden = this.isNewScene(session, session.showing, room.width, room.height);
    if (session.showing === "outline") {
      const pen = penFor(canvas, room.width, room.height);
      this.river.paint(pen, room);
      if (this.hovered !== undefined) this.paintGlimpse(pen, this.hovered);
      return false;
    }
    const place = session.graph.place(session.state);
    if (this.hasMoved(session.state) && session.view && !isSudden) session.view = viewport.holding(session.view, place);
    const fit = this.fit();
    const view = (!isSmall && session.view) || fit;
    let isGliding = viewport.glide(view, isSudden ? 1 : session.watch && view === fit ? part / 4 : part);
    const isThere = isSudden || isStill() || part >= 1 || gap(this.marker, place) * view.k < 0.5;
    this.marker = isThere ? place : between(this.marker, place, part);
    const pen = penFor(canvas, room.width, room.height);
    this.map.paint(pen, room, viewport.view, this.marker, isSmall);
    if (isSmall) {
      const { clientWidth: width, clientHeight: height } = this.nearby;
      const inset = { x: canvas.offsetLeft + room.width / 2, y: canvas.offsetTop + room.height / 2, ...room };
      const note = { x: 0, y: height, width: Math.min(width, 620), height: 26 };
      isGliding =
        this.surroundings.paint(penFor(this.nearby, width, height), { width, height }, [inset, note], part) ||
        isGliding;
    } else if (this.hovered !== undefined) this.paintGlimpse(pen, this.hovered);
    return isGliding || !isThere;
  }

  /** The view that holds the whole map and the route or, during a search, what that has reached and its goal. */
  private fit(): View {
    const { session } = this.context;
    const { graph, watch, aim, showing } = session;
    const { room } = this.viewport;
    if (
      !this.isFitStale(
        graph,
        graph.version,
        graph.size > graph.mapped && session.state,
        watch?.moment,
        room.width,
        room.height,
      )
    )
      return this.fitted;
    const { cardScale } = graph.data.layout;
    const bends = graph.data.layout.bends?.flatMap(({ points }) => points.map(([x, y]) => ({ x, y }))) ?? [];
    const card = cardBox(graph.cardSize(graph.start), { x: 0, y: 0 }, cardScale);
    const holding = (states: number[]) => {
      const box = union([...states.map((state) => graph.place(state)), ...(states.length < graph.mapped ? [] : bends)]);
      const margin = showing === "nearby" ? 16 : clamp(0.1 * room.height, 24, 56);
      const [across, down] = [
        (room.width - margin) / (box.width + card.width),
        (room.height - margin) / (box.height + card.height),
      ];
      return { x: box.x, y: box.y, k: clamp(Math.min(across, down), 1e-9, 1.5 / cardScale) };
    };
    const beyond = [...session.walk.trail, ...session.route].map((move) => graph.target[move]);
    const whole = holding([...range(0, graph.mapped), ...beyond, session.state]);
    const isFollowed = watch && (graph.size > graph.mapped || graph.mapped > 150);
    const reached = isFollowed ? range(0, graph.size).filter((state) => watch.moment.seen[state] || state === aim) : [];
    this.fitted = isFollowed ? holding([...reached, session.state]) : whole;
    this.viewport.limitScale(Math.min(whole.k, this.fitted.k) / 3, 5 / cardScale);
    return this.fitted;
  }

  /** Shows the card of the state under the pointer, and how it stands. */
  private paintGlimpse(pen: Pen, state: number): void {
    const { session, theme } = this.context;
    const { room } = this.viewport;
    const size = session.graph.cardSize(state);
    const scale = Math.min(1.4, 110 / size.height, 220 / size.width);
    const spot = this.painter.boxOf(state);
    const card = cardBox(size, spot, scale);
    const clearance = spot.height / 2 + card.height / 2 + 30;
    const at = {
      x: clamp(spot.x, card.width / 2 + 4, room.width - card.width / 2 - 4),
      y: spot.y + (spot.y > clearance + card.height / 2 ? -clearance : clearance - 18),
    };
    paintCard(pen, this.context, state, at, scale);
    const outlook = capital(session.guide.outlook(state)) || shorten(session.graph.labels[state], 40);
    const words = [outlook, this.painter === this.river && this.river.company(state)].filter(Boolean).join("; ");
    const half = 3.2 * words.length;
    paintTag(
      pen,
      { x: clamp(at.x, half, room.width - half), y: at.y + card.height / 2 + 11 },
      words,
      theme.named.ink,
      theme.named.paper,
      false,
    );
  }

  private hover(state: number | undefined): void {
    const { graph, walk, watch } = this.context.session;
    const moves = graph.movesFrom(walk.current).filter((move) => !watch && graph.target[move] === state);
    this.canvas.style.cursor = state === undefined ? "" : "pointer";
    this.context.preview(moves.slice(0, 1));
    if (state !== this.hovered) this.repaint();
    this.hovered = state;
  }

  private clickMap(point: Point, clicks: number): void {
    clearTimeout(this.click);
    const state = this.painter.stateAt(point);
    if (this.isSmall) {
      this.context.session.showing = "whole";
      this.context.session.onChange(false);
    } else if (clicks < 2 && state !== undefined) {
      const { view } = this.context.session;
      this.click = window.setTimeout(() => {
        this.hovered = undefined;
        // A double tap zooms without a second click.
        if (view === this.context.session.view) this.context.act((session) => session.choose(state));
      }, DOUBLE_CLICK_TIME);
    }
  }

  private clickCard(point: Point, clicks: number): void {
    const card = this.surroundings.cardAt(point);
    if (!card || clicks > 1) return;
    this.context.act((session) => {
      const isPlain = !session.isChoosing && !session.watch;
      return isPlain && card.moves.length > 1 ? session.play(...card.moves) : session.visit(card.state);
    });
  }
}
