import { type Colouring, colourings } from "./colours";
import type { Data, Palette } from "./data";
import { element, make } from "./dom";
import { readFragment, writeFragment } from "./fragment";
import { Graph } from "./graph";
import { Panel } from "./panel";
import { Pictures } from "./pictures";
import { type Look, Scene } from "./scene";
import { Viewport } from "./viewport";
import { Walk } from "./walk";
import { Watch } from "./watch";

const TRAVEL_TIME = 220;
const PLAY_INTERVAL = 420;

/** Joins the parts of the page. */
export class Explorer {
  private readonly graph: Graph;
  private readonly walk: Walk;
  private readonly scene: Scene;
  private readonly viewport: Viewport;
  private readonly panel: Panel;
  private readonly watch: Watch;
  private dark: boolean;
  private colouring: Colouring;
  private marker = { x: 0, y: 0 };
  private journey = 0;
  private player?: number;

  constructor(private readonly data: Data) {
    this.graph = new Graph(data);
    const pictures = new Pictures(data);
    this.walk = new Walk(this.graph);
    this.scene = new Scene(this.graph, pictures);
    this.viewport = new Viewport(element("graph"), this.graph, this.scene, () => this.look());
    this.panel = new Panel(this.graph, pictures, (state) => this.choose(state));
    this.watch = new Watch(this.graph, this.walk, () => this.recolour());
    this.dark = data.theme ? data.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    element("colouring").append(...Object.keys(colourings(this.graph)).map((name) => make("option", name)));
    this.colouring = this.chosenColouring();
  }

  start(): void {
    element("title").textContent = this.data.title;
    element("caption").textContent = this.data.caption;
    this.viewport.onPick = (state) => this.choose(state);
    this.viewport.onRest = () => this.bookmark();
    this.listen();
    this.applyTheme();
    this.viewport.fit();
    this.restore();
  }

  private get palette(): Palette {
    return this.data.palettes[this.dark ? "dark" : "light"];
  }

  private listen(): void {
    const { walk, viewport } = this;
    const buttons: Record<string, () => void> = {
      "zoom-in": () => viewport.zoomBy(1.6),
      "zoom-out": () => viewport.zoomBy(1 / 1.6),
      fit: () => viewport.fit(),
      "close-up": () => {
        viewport.view = { x: this.data.x[walk.current], y: this.data.y[walk.current], k: this.scene.closeUp };
      },
      theme: () => {
        this.dark = !this.dark;
        this.applyTheme();
      },
      save: () => this.saveImage(),
      undo: () => this.change(() => walk.undo()),
      restart: () => this.choose(this.graph.start),
      step: () => this.change(() => this.step()),
      play: () => this.play(this.player === undefined),
      pin: () => this.change(() => walk.pin(walk.pinned === undefined ? walk.current : undefined)),
    };
    for (const [id, action] of Object.entries(buttons)) element(id).addEventListener("click", action);
    element("colouring").addEventListener("change", () => this.watch.clear());
    addEventListener("hashchange", () => this.restore());
    addEventListener("resize", () => this.panel.show(walk, this.palette));
  }

  private look(): Look {
    const { current, pinned, route } = this.walk;
    const { palette, marker } = this;
    return { palette, marker, current, pinned, tones: this.colouring.tones, route: this.watch.route ?? route ?? [] };
  }

  private choose(state: number): void {
    this.change(() => this.walk.goTo(state));
  }

  /** Makes a change that the reader asked for, which ends whatever was playing. */
  private change(alter: () => void): void {
    this.play(false);
    if (this.watch.route) this.watch.clear();
    alter();
    this.arrive();
  }

  private step(): void {
    const move = this.walk.bestMove;
    if (move !== undefined) this.walk.goTo(this.graph.target[move]);
  }

  private play(playing: boolean): void {
    clearInterval(this.player);
    this.player = undefined;
    element("play").textContent = playing ? "Pause" : "Play";
    if (!playing) return;
    this.watch.clear();
    const advance = () => {
      this.step();
      this.arrive();
      if (this.walk.bestMove === undefined) this.play(false);
    };
    this.player = setInterval(advance, PLAY_INTERVAL);
    advance();
  }

  /** Shows the current state, and carries the marker to it. */
  private arrive(): void {
    this.panel.show(this.walk, this.palette);
    this.bookmark();
    const [from, began] = [this.marker, performance.now()];
    const to = { x: this.data.x[this.walk.current], y: this.data.y[this.walk.current] };
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frame = () => {
      const part = still ? 1 : Math.min((performance.now() - began) / TRAVEL_TIME, 1);
      this.marker = { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
      this.viewport.follow(this.marker);
      this.viewport.repaint();
      if (part < 1) this.journey = requestAnimationFrame(frame);
    };
    cancelAnimationFrame(this.journey);
    frame();
  }

  private bookmark(): void {
    writeFragment({ state: this.walk.current, pinned: this.walk.pinned, view: this.viewport.view });
  }

  private restore(): void {
    const { state = this.graph.start, pinned, view } = readFragment(this.graph.size);
    this.walk.goTo(state);
    this.walk.pin(pinned);
    this.marker = { x: this.data.x[state], y: this.data.y[state] };
    if (view) this.viewport.view = view;
    this.panel.show(this.walk, this.palette);
    this.viewport.repaint();
    this.bookmark();
  }

  private applyTheme(): void {
    for (const [name, colour] of Object.entries(this.palette.named))
      document.body.style.setProperty(`--${name}`, colour);
    document.documentElement.style.colorScheme = this.dark ? "dark" : "light";
    element("theme").ariaPressed = String(this.dark);
    this.panel.show(this.walk, this.palette);
    this.recolour();
  }

  private chosenColouring(): Colouring {
    return colourings(this.graph)[element<HTMLSelectElement>("colouring").value](this.palette);
  }

  private recolour(): void {
    this.colouring = this.watch.colouring(this.palette) ?? this.chosenColouring();
    const keys = this.colouring.legend.map(([text, background]) => {
      const swatch = make("i");
      Object.assign(swatch.style, { background, width: background.includes("gradient") ? "56px" : "" });
      return make("span", swatch, text);
    });
    element("legend").replaceChildren(...keys);
    this.viewport.repaint();
  }

  private saveImage(): void {
    this.viewport.canvas.toBlob((image) => {
      if (!image) return;
      const link = Object.assign(make("a"), {
        href: URL.createObjectURL(image),
        download: `${this.data.title || "graph"}.png`,
      });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
  }
}
