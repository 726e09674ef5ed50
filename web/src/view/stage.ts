import type { View } from "../model/address";
import { capital, shorten } from "../model/english";
import { between, clamp, gap, type Point } from "../model/geometry";
import { explanation, figureOf } from "../model/words";
import type { Context } from "./context";
import { changeDetector, element, isStill, onPress, penFor, write } from "./dom";
import { Framing, holding } from "./framing";
import { hasCardsAt, MapPainter } from "./map";
import { cardBox, type Pen, paintCard, paintTag } from "./paint";
import { RiverPainter } from "./river";
import { Surroundings } from "./surroundings";
import { Viewport } from "./viewport";

/** How long a click waits to be sure that it is not half of a double click. */
const DOUBLE_CLICK_TIME = 280;
const GLIDE_TIME = 75;
const PLAIN_LENS: View = { x: 0, y: 0, k: 1 };

const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

/** The graph's half of the page: the whole graph, or the focused view with the whole as a small map. */
export class Stage {
  private readonly canvas = element<HTMLCanvasElement>("graph");
  private readonly nearby = element<HTMLCanvasElement>("nearby");
  private readonly viewport = new Viewport(this.canvas);
  private readonly lens = new Viewport(this.nearby);
  private readonly framing = new Framing();
  private readonly map: MapPainter;
  private readonly river: RiverPainter;
  private readonly surroundings: Surroundings;
  private readonly isNewScene = changeDetector();
  private marker: Point = { x: 0, y: 0 };
  private hovered?: number;
  private frame?: number;
  private lastFrame = 0;
  private isGliding = false;
  private click?: { timer: number; state: number };

  constructor(private readonly context: Context) {
    const { canvas, nearby, viewport, lens } = this;
    [this.map, this.surroundings] = [new MapPainter(context), new Surroundings(context)];
    this.river = new RiverPainter(context);
    viewport.onSteer = (view) => {
      [context.session.view, this.hovered] = [view, undefined];
      context.session.onChange(false);
    };
    viewport.onDoubleClick = () => this.settleClick(false);
    lens.limitScale(1, 5);
    lens.ignoreDoubleClicks();
    lens.onSteer = (view) => {
      context.session.lens = view;
      context.session.onChange(false);
    };
    const camera = () => (this.isSmall ? lens : viewport);
    onPress("zoom-in", () => camera().zoomBy(1.8));
    onPress("zoom-out", () => camera().zoomBy(1 / 1.8));
    onPress("fit", () => camera().onSteer());
    canvas.onclick = (event) => this.clickMap(pointOf(event), event.detail);
    canvas.onpointermove = (event) => {
      if (event.pointerType === "mouse" && !event.buttons && !this.isSmall)
        this.hover(this.painter.stateAt(pointOf(event)));
    };
    nearby.onclick = (event) => this.clickCard(pointOf(event), event.detail);
    nearby.onpointermove = (event) => {
      const card = event.pointerType === "mouse" ? this.surroundings.cardAt(lens.unproject(pointOf(event))) : undefined;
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

  /** Settles where the view is going, which must be known before the address is written, and paints it later. */
  render(): void {
    const { session } = this.context;
    const { showing, inSight } = session;
    this.viewport.isLocked = showing !== "whole";
    this.canvas.tabIndex = this.viewport.isLocked ? -1 : 0;
    element("canvases").className = showing;
    element("zooms").hidden = showing === "outline";
    session.inSight = [];
    if (inSight.length > 0 && session.lens) session.lens = { ...PLAIN_LENS, k: session.lens.k };
    if (inSight.length > 0 && showing === "whole") session.view = this.viewOf(inSight);
    element("zooms").classList.toggle("steered", (this.isSmall ? session.lens : session.view) !== undefined);
    this.repaint();
  }

  /** A view that has one state in sight, with the least change, or that frames a route closely enough to read. */
  private viewOf(states: number[]): View | undefined {
    const { session } = this.context;
    const { viewport, framing } = this;
    if (states.length === 1) return session.view && viewport.holding(session.view, session.graph.place(states[0]));
    framing.update(session, viewport.room);
    const close = holding(session.graph, states, viewport.room, Math.min(0.3 * viewport.room.height, 110));
    return hasCardsAt(session.graph, framing.whole.k) || close.k < framing.whole.k ? undefined : close;
  }

  private repaint(): void {
    this.frame ??= requestAnimationFrame((now) => {
      const part = 1 - Math.exp(-Math.min(now - this.lastFrame, this.isGliding ? 200 : 16) / GLIDE_TIME);
      [this.frame, this.lastFrame] = [undefined, now];
      this.isGliding = this.paint(part);
      write("explanation", explanation(this.context.session, this.isSmall || this.map.hasCards));
      if (this.isGliding) this.repaint();
    });
  }

  /** Paints what is on show, as it will be once it has come to rest. */
  paintOnto(pen: Pen, left: number, top: number): void {
    this.paint(1);
    const frame = element("canvases").getBoundingClientRect();
    for (const canvas of this.isSmall ? [this.nearby, this.canvas] : [this.canvas]) {
      const { x, y, width, height } = canvas.getBoundingClientRect();
      pen.drawImage(canvas, left + x - frame.x, top + y - frame.y, width, height);
    }
  }

  /** Paints a part of the way to where things belong, and reports whether they have farther to go. */
  private paint(part: number): boolean {
    const { session } = this.context;
    const { room } = this.viewport;
    const isSudden = this.isNewScene(session, session.showing, room.width, room.height);
    const pen = penFor(this.canvas, room.width, room.height);
    if (session.showing === "outline") this.river.paint(pen, room);
    const isMapMoving = session.showing !== "outline" && this.paintMap(pen, isSudden ? 1 : part);
    if (this.isSmall) return this.paintNearby(part) || isMapMoving;
    if (this.hovered !== undefined) this.paintGlimpse(pen, this.hovered);
    return isMapMoving;
  }

  private paintMap(pen: Pen, part: number): boolean {
    const { session } = this.context;
    const { viewport, framing, isSmall } = this;
    framing.update(session, viewport.room);
    viewport.limitScale(Math.min(framing.whole.k, framing.fitted.k) / 3, 5 / session.data.layout.cardScale);
    const view = (!isSmall && session.view) || framing.fitted;
    const isGliding = viewport.glide(view, part < 1 && session.watch && view === framing.fitted ? part / 4 : part);
    const place = session.graph.place(session.state);
    const isThere = isStill() || part >= 1 || gap(this.marker, place) * view.k < 0.5;
    this.marker = isThere ? place : between(this.marker, place, part);
    this.map.paint(pen, viewport.room, viewport.view, this.marker, isSmall);
    return isGliding || !isThere;
  }

  private paintNearby(part: number): boolean {
    const { lens, canvas } = this;
    const [{ room }, small] = [lens, this.viewport.room];
    const inset = { x: canvas.offsetLeft + small.width / 2, y: canvas.offsetTop + small.height / 2, ...small };
    const note = { x: 0, y: room.height, width: Math.min(room.width, 620), height: 26 };
    const isGliding = lens.glide(this.context.session.lens ?? PLAIN_LENS, part);
    const pen = penFor(this.nearby, room.width, room.height);
    pen.fillStyle = this.context.theme.named.paper;
    pen.fillRect(0, 0, room.width, room.height);
    lens.magnify(pen);
    return this.surroundings.paint(pen, room, [inset, note], part) || isGliding;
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
    const words = [outlook, figureOf(session, state), this.painter === this.river && this.river.company(state)]
      .filter(Boolean)
      .join("; ");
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
    const { session } = this.context;
    const state = this.painter.stateAt(point);
    this.settleClick(clicks < 2);
    if (this.isSmall) {
      session.showing = "whole";
      session.onChange(false);
    } else if (clicks < 2 && state !== undefined) {
      this.click = { state, timer: window.setTimeout(() => this.settleClick(true), DOUBLE_CLICK_TIME) };
    }
  }

  /** Ends a click's wait. It is meant unless it was the first half of a double click. */
  private settleClick(isMeant: boolean): void {
    const { click } = this;
    if (!click) return;
    clearTimeout(click.timer);
    [this.click, this.hovered] = [undefined, undefined];
    if (isMeant) this.context.act((session) => session.choose(click.state));
  }

  private clickCard(point: Point, clicks: number): void {
    const card = this.surroundings.cardAt(this.lens.unproject(point));
    if (!card || clicks > 1) return;
    this.context.act((session) => {
      const isAhead = !session.isChoosing && !session.watch && session.graph.source[card.moves[0]] === session.state;
      return isAhead && card.moves.length > 1 ? session.play(...card.moves) : session.visit(card.state);
    });
  }
}
