import { cssOf, mix, type Pixel, pixelOf } from "./colours";
import type { Palette } from "./data";
import type { Graph } from "./graph";
import type { Pictures } from "./pictures";

/** Where the graph's origin lies on the canvas, and its scale. */
export interface Camera {
  x: number;
  y: number;
  k: number;
}

/** What is to be shown. */
export interface Look {
  palette: Palette;
  tones: Uint32Array;
  route: number[];
  current: number;
  /** Where the marker is, which is between two states during a move. */
  marker: { x: number; y: number };
  pinned?: number;
}

/** With more states than this in sight, the canvas's own shapes are too slow, and pixels are set directly. */
const MOST_SHAPED = 1500;
const SMALLEST_CARD = 26;
const LARGEST_CARD_SCALE = 2.2;
const PADDING = 7;

/** Paints the graph, in more detail the fewer states are in sight. */
export class Scene {
  private readonly x: Float32Array;
  private readonly y: Float32Array;
  private readonly inSight: Uint8Array;
  private image?: ImageData;

  constructor(
    private readonly graph: Graph,
    private readonly pictures: Pictures,
  ) {
    this.x = new Float32Array(graph.size);
    this.y = new Float32Array(graph.size);
    this.inSight = new Uint8Array(graph.size);
  }

  /** The camera scale at which pictures have their natural size. */
  get closeUp(): number {
    return 1 / this.graph.data.cardScale;
  }

  /** The state nearest to a point of the canvas, if one is near enough to be meant. */
  stateAt(x: number, y: number, camera: Camera): number | undefined {
    const { data } = this.graph;
    const [atX, atY] = [(x - camera.x) / camera.k, (y - camera.y) / camera.k];
    let least = Math.max(18 / camera.k, 0.7 * Math.max(...this.pictures.size(0)) * data.cardScale) ** 2;
    let nearest: number | undefined;
    for (let state = 0; state < this.graph.size; state++) {
      const distance = (data.x[state] - atX) ** 2 + (data.y[state] - atY) ** 2;
      if (distance < least) [least, nearest] = [distance, state];
    }
    return nearest;
  }

  /** Paints in device pixels, of which there are `density` to a CSS pixel. */
  paint(pen: CanvasRenderingContext2D, camera: Camera, density: number, look: Look): void {
    const { data } = this.graph;
    const k = camera.k * density;
    const visible = this.project(pen.canvas, camera, density);
    const cardScale = Math.min(data.cardScale * k, LARGEST_CARD_SCALE * density);
    const cards =
      visible.length <= MOST_SHAPED && cardScale * (this.pictures.size(0)[0] + 2 * PADDING) >= SMALLEST_CARD * density;
    const radius = Math.min(Math.max(data.radius * k, 0.6 * density), 9 * density);
    if (visible.length > MOST_SHAPED) {
      this.paintPixels(pen, visible, radius, look);
    } else {
      pen.fillStyle = look.palette.named.paper;
      pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
      this.paintMoves(pen, visible, density, look.palette, cards);
    }
    this.strokeMoves(pen, look.route, look.palette.named.solution, 3 * density);
    for (const state of visible.length <= MOST_SHAPED ? visible : []) {
      if (cards) this.paintCard(pen, state, cardScale, look);
      else disc(pen, this.x[state], this.y[state], radius, cssOf(look.tones[state]));
    }
    const { named } = look.palette;
    if (!cards) {
      for (const state of data.starts) disc(pen, this.x[state], this.y[state], radius + 3 * density, named.start);
    }
    const ring = (x: number, y: number, state: number, colour: string) => {
      const [width, height] = cards
        ? this.pictures.size(state).map((side) => (side + 2 * PADDING) * cardScale)
        : [2 * radius, 2 * radius];
      const gap = (cards ? 3 : 6) * density;
      pen.beginPath();
      pen.roundRect(
        x - width / 2 - gap,
        y - height / 2 - gap,
        width + 2 * gap,
        height + 2 * gap,
        cards ? 6 * cardScale + gap : 99,
      );
      [pen.strokeStyle, pen.lineWidth] = [colour, 2.5 * density];
      pen.stroke();
    };
    if (look.pinned !== undefined) ring(this.x[look.pinned], this.y[look.pinned], look.pinned, named.solution);
    ring(look.marker.x * k + camera.x * density, look.marker.y * k + camera.y * density, look.current, named.ink);
  }

  /** Places every state on the canvas, and returns those that are on it or nearly. */
  private project({ width, height }: HTMLCanvasElement, camera: Camera, density: number): number[] {
    const { data } = this.graph;
    const margin = 100 * density;
    const visible: number[] = [];
    for (let state = 0; state < this.graph.size; state++) {
      const x = (data.x[state] * camera.k + camera.x) * density;
      const y = (data.y[state] * camera.k + camera.y) * density;
      this.x[state] = x;
      this.y[state] = y;
      this.inSight[state] = +(x > -margin && x < width + margin && y > -margin && y < height + margin);
      if (this.inSight[state]) visible.push(state);
    }
    return visible;
  }

  private paintPixels(pen: CanvasRenderingContext2D, visible: number[], radius: number, look: Look): void {
    const { width, height } = pen.canvas;
    if (this.image?.width !== width || this.image.height !== height) this.image = pen.createImageData(width, height);
    const pixels = new Uint32Array(this.image.data.buffer).fill(pixelOf(look.palette.named.paper));
    const { source, target, data } = this.graph;
    const { x, y, inSight } = this;
    const tint = (px: number, py: number, tone: Pixel, part: number) => {
      if (px < 0 || px >= width || py < 0 || py >= height) return;
      const at = (py | 0) * width + (px | 0);
      pixels[at] = mix(pixels[at], tone, part);
    };
    // Each edge gets a share of a fixed amount of ink, so a dense graph stays quick and its edges become dotted.
    const mostSteps = Math.max(3, Math.floor(1.2e6 / visible.length));
    for (let move = 0; move < source.length; move++) {
      const from = source[move];
      const to = target[move];
      if ((data.reversible && from > to) || !(inSight[from] | inSight[to])) continue;
      const dx = x[to] - x[from];
      const dy = y[to] - y[from];
      const steps = Math.min(Math.ceil(Math.max(Math.abs(dx), Math.abs(dy))), mostSteps);
      for (let i = 1; i < steps; i++) tint(x[from] + (dx * i) / steps, y[from] + (dy * i) / steps, look.tones[to], 70);
    }
    const reach = Math.max(Math.ceil(radius - 0.7), 0);
    for (const state of visible) {
      for (let dy = -reach; dy <= reach; dy++) {
        for (let dx = -reach; dx <= reach; dx++) {
          const cover = Math.min(radius + 0.5 - Math.sqrt(dx * dx + dy * dy), 1);
          if (cover > 0) tint(x[state] + dx, y[state] + dy, look.tones[state], (256 * cover) | 0);
        }
      }
    }
    pen.putImageData(this.image, 0, 0);
  }

  private paintMoves(
    pen: CanvasRenderingContext2D,
    visible: number[],
    density: number,
    palette: Palette,
    cards: boolean,
  ): void {
    const { graph } = this;
    const moves = visible.flatMap((state) => [
      ...graph
        .movesFrom(state)
        .filter((move) => !graph.data.reversible || state < graph.target[move] || !this.inSight[graph.target[move]]),
      ...graph.movesTo(state).filter((move) => !graph.data.reversible && !this.inSight[graph.source[move]]),
    ]);
    // A line one pixel wide is far quicker to draw than any other.
    this.strokeMoves(pen, moves, palette.named.edge, 1);
    pen.fillStyle = palette.named.edge;
    for (const move of graph.data.reversible || !cards ? [] : moves) {
      const [from, to] = [graph.source[move], graph.target[move]];
      pen.save();
      pen.translate(0.45 * this.x[from] + 0.55 * this.x[to], 0.45 * this.y[from] + 0.55 * this.y[to]);
      pen.rotate(Math.atan2(this.y[to] - this.y[from], this.x[to] - this.x[from]));
      pen.scale(density, density);
      pen.fill(ARROWHEAD);
      pen.restore();
    }
  }

  private strokeMoves(pen: CanvasRenderingContext2D, moves: number[], colour: string, width: number): void {
    const { source, target } = this.graph;
    pen.beginPath();
    for (const move of moves) {
      pen.moveTo(this.x[source[move]], this.y[source[move]]);
      pen.lineTo(this.x[target[move]], this.y[target[move]]);
    }
    const long = moves.length > MOST_SHAPED;
    [pen.strokeStyle, pen.lineWidth, pen.lineCap] = [colour, long ? 1 : width, long ? "butt" : "round"];
    pen.stroke();
  }

  private paintCard(pen: CanvasRenderingContext2D, state: number, scale: number, { palette, tones }: Look): void {
    const [width, height] = this.pictures.size(state).map((side) => side + 2 * PADDING);
    const isStart = this.graph.data.starts.includes(state);
    pen.save();
    pen.translate(this.x[state], this.y[state]);
    pen.scale(scale, scale);
    pen.beginPath();
    pen.roundRect(-width / 2, -height / 2, width, height, 6);
    pen.fillStyle = cssOf(mix(pixelOf(palette.named.paper), tones[state], 48));
    pen.strokeStyle = isStart ? palette.named.start : cssOf(tones[state]);
    pen.lineWidth = isStart || this.graph.goals.has(state) ? 3.5 : 1.6;
    pen.fill();
    pen.stroke();
    this.pictures.draw(pen, state, palette);
    pen.restore();
  }
}

const ARROWHEAD = new Path2D("M5 0 L-4 4 L-4 -4 Z");

function disc(pen: CanvasRenderingContext2D, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
