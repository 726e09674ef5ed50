import { changeOf, type Grip, isFigure, piecesOf } from "../model/changes";
import { Mark, type Shape } from "../model/data";
import { a } from "../model/english";
import { gap, type Point, shifted } from "../model/geometry";
import { type Handle, Handles, HEADINGS, type Style, styleOf } from "../model/handles";
import { boundsOf, isWriting, type Picture } from "../model/pictures";
import { moveTitle } from "../model/words";
import type { Context } from "./context";
import { changeDetector, element, isShortcut, isStill, write } from "./dom";
import { colourOf } from "./paint";
import { arrow, outline, shapeElement, svg } from "./svg";

/** In pixels: half of a fingertip, and how far a press may stray before it is a drag. */
const REACH = 22;
const SLOP = { mouse: 6, finger: 12 };

/** A pointer that is down: where it began, what it holds and, once it is a drag, how far it has gone. */
interface Press {
  at: Point;
  held: Grip[];
  way?: Point;
}

/** The board, on which moves are made by dragging, tapping and the arrow keys. */
export class Board {
  private readonly frame = element<SVGSVGElement>("board");
  private readonly pieces = svg("g", {});
  private readonly marks = svg("g", {});
  private readonly isNewPuzzle = changeDetector();
  private readonly isNewBoard = changeDetector();
  private readonly hasNewMoves = changeDetector();
  private style: Style = { manner: "press", pitch: { x: 0, y: 0 } };
  private handles?: Handles;
  private picture?: Picture;
  private elements = new Map<Shape, SVGElement>();
  private press?: Press;
  /** Whether the last move was made by dragging, so that its piece has already arrived. */
  private wasDragged = false;
  /** Where the last move was made. Nothing is previewed until the pointer has left there. */
  private spent?: Point;

  constructor(private readonly context: Context) {
    const { frame } = this;
    frame.append(this.pieces, this.marks);
    frame.onpointerdown = (event) => this.grab(event);
    frame.onpointermove = (event) => this.move(event);
    frame.onpointerup = (event) => this.release(event);
    frame.onpointercancel = frame.onpointerleave = () => this.letGo();
    addEventListener("keydown", ({ key }) => key === "Escape" && this.press && this.letGo());
    frame.onkeydown = (event) => this.type(event);
    new ResizeObserver(() => this.handles && this.render()).observe(frame);
  }

  /** How many of the board's units make a pixel. */
  private get pixel(): number {
    return 1 / (this.frame.getScreenCTM()?.a || 1);
  }

  render(): void {
    const { session, theme } = this.context;
    const { graph, state, watch } = session;
    if (this.isNewPuzzle(graph)) {
      const { width, height } = boundsOf(graph.board(graph.start));
      this.style = styleOf(graph);
      const tallness = isWriting(graph.board(graph.start)) ? 0.25 : Math.min(height / width, 1.3) || 1;
      document.body.style.setProperty("--tallness", String(tallness));
    }
    if (this.hasNewMoves(graph, state, graph.first[state], watch))
      this.handles = watch ? undefined : new Handles(graph, state, this.style);
    if (this.isNewBoard(graph, state, theme, this.handles)) this.lay(this.handles?.board ?? graph.board(state));
    this.fit();
    this.mark();
    this.frame.setAttribute("aria-label", `The board: ${graph.labels[state]}`);
    write("tip", this.tip());
  }

  private lay(picture: Picture): void {
    const { session, theme } = this.context;
    const before = this.picture;
    this.picture = picture;
    this.elements = new Map(
      picture.shapes.map((shape) => [shape, shapeElement(shape, colourOf(shape, picture, theme))]),
    );
    this.pieces.replaceChildren(...this.elements.values());
    const isSeen = before && !this.wasDragged && !session.watch && this.style.manner === "slide";
    // The pieces that would slide back are those that have just come.
    for (const piece of isSeen ? piecesOf(changeOf(picture, before), "") : []) this.slideHome(piece, piece.by);
    [this.wasDragged, this.press] = [false, undefined];
  }

  private slideHome({ shapes = [] }: Grip, from?: Point): void {
    for (const shape of from && !isStill() ? shapes.flatMap((shape) => this.elements.get(shape) ?? []) : []) {
      this.pieces.append(shape);
      shape.animate({ translate: [`${from?.x}px ${from?.y}px`, "0 0"] }, { duration: 170, easing: "ease-out" });
    }
  }

  private fit(): void {
    if (!this.picture) return;
    const { x, y, width, height } = boundsOf(this.picture);
    const room = this.frame.getBoundingClientRect();
    const margin = room.height < 260 ? 14 : 32;
    const largest = isWriting(this.picture) ? (this.picture.shapes.length > 1 ? 5 : 3) : 12;
    const scale = Math.max(Math.min((room.width - margin) / width, (room.height - margin) / height, largest), 0.01);
    const [across, down] = [room.width / scale, room.height / scale];
    this.frame.setAttribute("viewBox", `${x - across / 2} ${y - down / 2} ${across} ${down}`);
  }

  /** Outlines what can be taken hold of, and shows what the moves in question would do. */
  private mark(): void {
    const { previewed, offered, theme, session } = this.context;
    const { pixel, picture, press } = this;
    const all = this.handles?.all ?? [];
    const shown = all.filter(({ move }) => previewed.includes(move) || offered?.includes(move));
    const sole = all.find(
      ({ move }) =>
        move === previewed[0] && (previewed.length === 1 || session.graph.source[previewed[1]] !== session.state),
    );
    const copy = (shapes: Shape[], on: Picture, attributes: Record<string, string | number>) => {
      return svg("g", attributes, ...shapes.map((shape) => shapeElement(shape, colourOf(shape, on, theme))));
    };
    const ring = ({ box, shapes = [] }: Grip, attributes: Record<string, string | number>) => {
      const [body] = shapes;
      const radius = body?.[0] === "disc" ? body[4] : body?.[0] === "rect" ? body[6] : 4 * pixel;
      return outline(box, (body ? 2.5 : 4) * pixel, radius, attributes);
    };
    const places = new Set<string>();
    const marks = all.flatMap(({ move, grips }) => {
      return grips.map((grip) => {
        const isPlain =
          places.has(`${grip.box.x} ${grip.box.y}`) ||
          all.length > 40 ||
          this.style.manner === "push" ||
          shown.length > 0;
        places.add(`${grip.box.x} ${grip.box.y}`);
        const by = grip.by ? `${grip.by.x} ${grip.by.y}` : "";
        return ring(grip, { class: "hint", opacity: isPlain ? 0 : 1, "data-move": move, "data-by": by });
      });
    });
    const faded = new Set(press?.way ? press.held.flatMap(({ shapes = [] }) => shapes) : []);
    const arrows: SVGElement[] = [];
    for (const handle of sole ? [sole] : shown) {
      for (const grip of handle.grips) {
        const { box, by, shapes = [] } = grip;
        if (by && picture) marks.push(copy(shapes, picture, { opacity: 0.4, transform: `translate(${by.x} ${by.y})` }));
        if (by && !press?.way) arrows.push(arrow(box, shifted(box, by), pixel));
        if (
          !by &&
          this.style.manner !== "push" &&
          (sole || shown.every(({ grips }) => grips.some((other) => gap(other.box, box) < 0.1)))
        )
          marks.push(ring(grip, { class: "mark" }));
      }
    }
    if (sole && !sole.grips[0]?.by) {
      for (const shape of sole.removed.filter(isFigure)) faded.add(shape);
      marks.unshift(copy(sole.added, session.graph.result(sole.move), { opacity: 0.62 }));
    }
    const held =
      press?.way && picture
        ? [copy([...faded], picture, { transform: `translate(${press.way.x} ${press.way.y})` })]
        : [];
    for (const [shape, shapeElement] of this.elements) shapeElement.style.opacity = faded.has(shape) ? "0.18" : "";
    this.marks.replaceChildren(...marks, ...arrows, ...(press?.held.some(({ by }) => by) ? held : []));
  }

  private tip(): string {
    const { session, previewed, offered } = this.context;
    const { graph, guide, data, watch } = session;
    const all = this.handles?.all ?? [];
    if (watch) return watch.isFinished || watch.picked !== undefined ? "" : `The ${data.noun} being visited`;
    if (previewed.length === 1)
      return [moveTitle(graph, previewed[0]), guide.prospect(previewed[0])].filter(Boolean).join(": ");
    if (offered)
      return all.some(({ grips }) => grips[0]?.by) ? "Tap where it should go, or choose below" : "Choose below";
    if (graph.degree[session.state] === 0 || graph.is(session.state, Mark.chancesTurn)) return "";
    if (all.length === 0) return `Choose a move below, or ${a(data.noun)} in the graph`;
    if (isWriting(graph.board(session.state))) return "Tap what is to change, or choose below";
    return {
      slide: "Drag or tap a piece",
      push: "Swipe, or press the arrow keys",
      press: "Tap the board, or choose a move below",
    }[this.style.manner];
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.frame.getScreenCTM()?.inverse());
    return { x, y };
  }

  private tap(at: Point): Handle[] {
    const { offered } = this.context;
    return (
      this.handles?.tap(
        at,
        REACH * this.pixel,
        offered && this.handles.all.filter(({ move }) => offered.includes(move)),
      ) ?? []
    );
  }

  private grab(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const at = this.pointOf(event);
    this.press = { at, held: this.handles?.gripsAt(at, REACH * this.pixel).map(([, grip]) => grip) ?? [] };
    this.frame.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { press, pixel } = this;
    const at = this.pointOf(event);
    if (!event.isPrimary || (!press && this.spent && gap(at, this.spent) < REACH * pixel)) return;
    this.spent = undefined;
    if (press && (press.way || gap(at, press.at) > SLOP[event.pointerType === "mouse" ? "mouse" : "finger"] * pixel))
      press.way = { x: at.x - press.at.x, y: at.y - press.at.y };
    const meant = press?.way ? (this.handles?.drag(press.at, at, REACH * pixel) ?? []) : this.tap(at);
    const cursor = meant[0]?.grips[0]?.by ? "grab" : "pointer";
    this.frame.style.cursor = press?.way ? "grabbing" : meant.length > 0 ? cursor : "";
    this.context.preview(meant.map(({ move }) => move));
    if (press?.way) this.mark();
  }

  private release(event: PointerEvent): void {
    const { press, handles } = this;
    if (!press || !event.isPrimary) return;
    this.spent = this.pointOf(event);
    const meant = press.way ? (handles?.drag(press.at, this.spent, REACH * this.pixel) ?? []) : this.tap(press.at);
    if (meant.length === 0) this.letGo();
    [this.press, this.wasDragged] = [undefined, press.way !== undefined && meant.length === 1];
    if (meant.length > 0) this.context.act(() => this.settle(meant));
    else if (handles) this.refuse(this.refusal(press, handles));
  }

  /** Ends a press, and puts back what it holds. */
  private letGo(): void {
    const { press } = this;
    this.press = undefined;
    this.frame.style.cursor = "";
    for (const grip of press?.held ?? []) this.slideHome(grip, press?.way);
    this.context.preview([]);
    this.mark();
  }

  /** Why a press made no move, if it seemed meant to. */
  private refusal({ at, held, way }: Press, handles: Handles): string {
    if (handles.manner === "push") return way ? "Nothing can move that way" : "";
    if (handles.manner !== "slide") return "";
    if (held.length === 0) return handles.all.length > 0 && handles.isOnPiece(at) ? "That piece cannot move now" : "";
    if (!way) return "";
    return Math.hypot(way.x, way.y) < REACH * this.pixel ? "The piece was put back" : "That piece cannot go there";
  }

  private type(event: KeyboardEvent): void {
    const way = event.key.replace("Arrow", "").toLowerCase();
    if (isShortcut(event) || !this.handles) return;
    if (Object.hasOwn(HEADINGS, way)) this.context.act(() => this.steer(way));
    else if (event.key === "Enter") element("advance").click();
    else if (event.key === "Backspace") element("undo").click();
    else return;
    event.preventDefault();
  }

  /** An arrow key means a move of the state that the keys before it lead to, which a server may have yet to list. */
  private async steer(way: string): Promise<void> {
    const { session } = this.context;
    while (session.graph.is(session.state, Mark.chancesTurn) && (await session.advance()));
    await session.open([session.state]);
    this.render();
    const meant = this.handles?.towards(HEADINGS[way]) ?? [];
    if (meant.length > 0) await this.settle(meant);
    else this.refuse(`No move goes ${way}`);
    if (this.context.offered) element("moves").querySelector("button")?.focus();
  }

  /** Plays the move that a gesture means, or offers those that it might. */
  private async settle(meant: Handle[]): Promise<void> {
    const moves = meant.map(({ move }) => move);
    this.context.offer(moves.length > 1 ? moves : undefined);
    if (moves.length === 1) await this.context.session.play(moves[0]);
  }

  private refuse(reason: string): void {
    this.context.offer();
    if (reason) this.context.session.tell(reason);
  }
}
