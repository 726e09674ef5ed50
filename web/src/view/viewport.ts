import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import type { View } from "../model/address";
import { between, clamp, gap, type Point, type Size } from "../model/geometry";
import { isShortcut, isStill } from "./dom";

/** A canvas's camera, which the reader pans and zooms by mouse, touch and keyboard, and which glides when the page moves it. */
export class Viewport {
  view: View = { x: 0, y: 0, k: 1 };
  /** Is told of the view that the reader wants, or of none if it should fit. */
  onSteer: (view?: View) => void = () => {};
  /** Is told when a double click or a double tap zooms. */
  onDoubleClick: () => void = () => {};
  isLocked = false;
  private isSettling = false;
  private readonly zoom = zoom<HTMLCanvasElement, unknown>().clickDistance(4).duration(0).touchable(true);
  private readonly selection;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.zoom.filter(
      (event: MouseEvent) => !this.isLocked && !event.button && (!event.ctrlKey || event.type === "wheel"),
    );
    this.zoom.on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (!sourceEvent || this.isSettling) return;
      this.view = { x: (this.room.width / 2 - x) / k, y: (this.room.height / 2 - y) / k, k };
      if (["dblclick", "touchend"].includes(sourceEvent.type)) this.onDoubleClick();
      this.onSteer(this.view);
    });
    this.selection = select(canvas).call(this.zoom);
    canvas.addEventListener("keydown", (event) => this.press(event));
  }

  get room(): Size {
    return { width: Math.max(this.canvas.clientWidth, 1), height: Math.max(this.canvas.clientHeight, 1) };
  }

  limitScale(least: number, most: number): void {
    this.zoom.scaleExtent([least, Math.max(least, most)]);
  }

  ignoreDoubleClicks(): void {
    this.selection.on("dblclick.zoom", null);
  }

  /** Has a pen magnify what it paints, for a view whose origin is the middle of the canvas. */
  magnify(pen: CanvasRenderingContext2D): void {
    const corner = this.unproject({ x: 0, y: 0 });
    pen.scale(this.view.k, this.view.k);
    pen.translate(-corner.x, -corner.y);
  }

  /** Where a point of the canvas lay before it was magnified. */
  unproject({ x, y }: Point): Point {
    const [{ view }, across, down] = [this, this.room.width / 2, this.room.height / 2];
    return { x: across + view.x + (x - across) / view.k, y: down + view.y + (y - down) / view.k };
  }

  /** Goes a part of the way to a view, and reports whether it has farther to go. */
  glide(to: View, part: number): boolean {
    const { view, room } = this;
    const isThere = isStill() || part >= 1 || (gap(view, to) * view.k < 1 && Math.abs(Math.log(to.k / view.k)) < 0.004);
    this.view = isThere ? to : { ...between(view, to, part), k: view.k * (to.k / view.k) ** part };
    const { x, y, k } = this.view;
    this.isSettling = true;
    this.zoom.transform(
      this.selection,
      zoomIdentity
        .translate(room.width / 2, room.height / 2)
        .scale(k)
        .translate(-x, -y),
    );
    this.isSettling = false;
    return !isThere;
  }

  zoomBy(factor: number): void {
    this.onSteer({ ...this.view, k: clamp(this.view.k * factor, ...this.zoom.scaleExtent()) });
  }

  /** The nearest view to one that has a point well within sight. */
  holding(view: View, point: Point): View {
    const [across, down] = [this.room.width, this.room.height].map((side) => (0.36 * side) / view.k);
    return {
      x: clamp(view.x, point.x - across, point.x + across),
      y: clamp(view.y, point.y - down, point.y + down),
      k: view.k,
    };
  }

  private press(event: KeyboardEvent): void {
    const { x, y, k } = this.view;
    const pan = (right: number, down: number) => () =>
      this.onSteer({ x: x + (90 * right) / k, y: y + (90 * down) / k, k });
    const action: (() => void) | undefined = {
      ArrowLeft: pan(-1, 0),
      ArrowRight: pan(1, 0),
      ArrowUp: pan(0, -1),
      ArrowDown: pan(0, 1),
      "+": () => this.zoomBy(1.6),
      "=": () => this.zoomBy(1.6),
      "-": () => this.zoomBy(1 / 1.6),
      "0": () => this.onSteer(),
    }[event.key];
    if (!action || isShortcut(event) || this.isLocked) return;
    event.preventDefault();
    action();
  }
}
