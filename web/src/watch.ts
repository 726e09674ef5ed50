import { type Colouring, mix, pixelOf, shade } from "./colours";
import type { Palette } from "./data";
import { count, element, make } from "./dom";
import type { Graph } from "./graph";
import { searches, type Trace } from "./search";
import type { Walk } from "./walk";

/** Plays a search back over the graph, and keeps each method's count for comparison. */
export class Watch {
  private trace?: Trace;
  /** How many of the trace's states have been shown. It need not be whole. */
  private shown = 0;
  private playing = false;
  private ends = "";
  private readonly counts = new Map<string, [visited: string, route: string]>();
  private readonly method = element<HTMLSelectElement>("method");

  constructor(
    private readonly graph: Graph,
    private readonly walk: Walk,
    private readonly changed: () => void,
  ) {
    this.method.append(...Object.keys(searches).map((name) => make("option", name)));
    this.method.addEventListener("change", () => this.clear());
    element("watch").addEventListener("click", () => this.play(!this.playing));
    element("watch-clear").addEventListener("click", () => this.clear());
    element("watch-step").addEventListener("click", () => {
      this.play(false);
      this.advance(1);
    });
  }

  /** The route to draw while a search is on show: none until it has been found. */
  get route(): number[] | undefined {
    return this.trace && (this.finished ? (this.trace.route ?? []) : []);
  }

  private get finished(): boolean {
    return this.trace !== undefined && this.shown >= this.trace.visited.length;
  }

  colouring({ named, ramp }: Palette): Colouring | undefined {
    if (!this.trace) return undefined;
    const { visited, backward } = this.trace;
    const unseen = mix(pixelOf(named.paper), pixelOf(named.lost), 150);
    const tones = new Uint32Array(this.graph.size).fill(unseen);
    const [stops, back, newest] = [ramp.map(pixelOf), pixelOf(named.goal), pixelOf(named.solution)];
    const shown = Math.floor(this.shown);
    const fresh = this.finished ? shown : shown - Math.max(1, shown / 40);
    for (let i = 0; i < shown; i++) {
      tones[visited[i]] = i >= fresh ? newest : backward?.has(visited[i]) ? back : shade(stops, i / visited.length);
    }
    const legend: Colouring["legend"] = [["visited, first to last", `linear-gradient(90deg, ${ramp})`]];
    if (backward) legend.push(["visited from the goal", named.goal]);
    return { tones, legend };
  }

  clear(): void {
    this.play(false);
    this.trace = undefined;
    element("watching").textContent = "";
    this.changed();
  }

  private begin(): Trace {
    const { pinned, current } = this.walk;
    const routed = pinned !== undefined && pinned !== current;
    const ends = routed ? `${pinned} ${current}` : `${current}`;
    if (ends !== this.ends) this.counts.clear();
    this.ends = ends;
    this.shown = 0;
    return searches[this.method.value](
      this.graph,
      routed ? pinned : current,
      routed ? new Set([current]) : this.graph.goals,
    );
  }

  private play(playing: boolean): void {
    this.playing = playing;
    element("watch").textContent = playing ? "Pause" : "Play";
    if (playing && this.finished) this.trace = undefined;
    let last = performance.now();
    const frame = () => {
      if (!this.playing) return;
      // At the middle speed, visiting every state takes about eight seconds.
      const perSecond = Math.max(
        0.5,
        (this.graph.size / 8) * 100 ** ((element<HTMLInputElement>("speed").valueAsNumber - 50) / 70),
      );
      this.advance(((performance.now() - last) / 1000) * perSecond);
      last = performance.now();
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  private advance(states: number): void {
    this.trace ??= this.begin();
    const { visited, route } = this.trace;
    this.shown = Math.min(this.shown + states, visited.length);
    const outcome = !this.finished ? "…" : route ? count(route.length, "move") : "none";
    this.counts.set(this.method.value, [Math.floor(this.shown).toLocaleString("en"), outcome]);
    element("watching").textContent = this.ends.includes(" ")
      ? "Between the route's two ends."
      : "From the current state to any goal.";
    element("counts").hidden = false;
    element("count-rows").replaceChildren(
      ...[...this.counts].map(([name, cells]) => make("tr", ...[name, ...cells].map((text) => make("td", text)))),
    );
    if (this.finished) this.play(false);
    this.changed();
  }
}
