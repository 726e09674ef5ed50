import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import type { Graph } from "./graph";
import type { Camera, Look, Scene } from "./scene";

/** The graph's canvas: it pans and zooms by mouse, touch and keyboard, and repaints when asked. */
export class Viewport {
  camera: Camera = { x: 0, y: 0, k: 1 };
  onPick: (state: number) => void = () => {};
  onRest: () => void = () => {};
  private readonly zoom = zoom<HTMLCanvasElement, unknown>().clickDistance(4).duration(0);
  private readonly selection;
  private scheduled = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly graph: Graph,
    private readonly scene: Scene,
    private readonly look: () => Look,
  ) {
    this.selection = select(canvas).call(this.zoom);
    this.zoom
      .on("zoom", ({ transform }: { transform: Camera }) => {
        this.camera = transform;
        this.repaint();
      })
      .on("end", () => this.onRest());
    canvas.addEventListener("click", (event) => {
      const state = scene.stateAt(event.offsetX, event.offsetY, this.camera);
      if (state !== undefined) this.onPick(state);
    });
    canvas.addEventListener("keydown", (event) => this.press(event));
    new ResizeObserver(() => this.repaint()).observe(canvas);
  }

  repaint(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas } = this;
    const density = Math.min(devicePixelRatio, 2);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * density)),
    );
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    const pen = canvas.getContext("2d", { alpha: false });
    if (pen) this.scene.paint(pen, this.camera, density, this.look());
  }

  /** The point of the graph in the middle of the canvas, and the scale: a view that suits any size of window. */
  get view(): Camera {
    const { x, y, k } = this.camera;
    return { x: (this.canvas.clientWidth / 2 - x) / k, y: (this.canvas.clientHeight / 2 - y) / k, k };
  }

  set view({ x, y, k }: Camera) {
    const centred = zoomIdentity.translate(this.canvas.clientWidth / 2, this.canvas.clientHeight / 2);
    this.zoom.transform(this.selection, centred.scale(k).translate(-x, -y));
  }

  fit(): void {
    const { x, y, cardScale, sizes } = this.graph.data;
    const extent = (values: number[], card: number, room: number) => {
      const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
      return { middle: (least + most) / 2, k: room / (most - least + (card + 20) * cardScale) };
    };
    const across = extent(x, sizes[0][0], Math.max(this.canvas.clientWidth - 30, 30));
    const down = extent(y, sizes[0][1], Math.max(this.canvas.clientHeight - 24, 30));
    const k = Math.min(across.k, down.k, 2 * this.scene.closeUp);
    this.zoom.scaleExtent([k / 3, 8 * this.scene.closeUp]);
    this.view = { x: across.middle, y: down.middle, k };
  }

  zoomBy(factor: number): void {
    this.zoom.scaleBy(this.selection, factor);
  }

  /** Pans no more than is needed to keep a point of the graph well within sight. */
  follow(point: { x: number; y: number }): void {
    const { x, y, k } = this.view;
    const clamp = (middle: number, at: number, side: number) => {
      const slack = Math.max(side / 2 - 12 - Math.min(90, (60 * k) / this.scene.closeUp), 0) / k;
      return Math.min(Math.max(middle, at - slack), at + slack);
    };
    const view = { x: clamp(x, point.x, this.canvas.clientWidth), y: clamp(y, point.y, this.canvas.clientHeight), k };
    if (view.x !== x || view.y !== y) this.view = view;
  }

  private press(event: KeyboardEvent): void {
    const step = 60 / this.camera.k;
    const pan = (x: number, y: number) => () => this.zoom.translateBy(this.selection, x * step, y * step);
    const action: (() => void) | undefined = {
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
      "+": () => this.zoomBy(1.5),
      "=": () => this.zoomBy(1.5),
      "-": () => this.zoomBy(1 / 1.5),
      "0": () => this.fit(),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
}
