import { Mark } from "../model/data";
import { capital, count, number, shorten } from "../model/english";
import { isForGames, isInformed, METHODS, type Method } from "../model/search";
import { methodsFor } from "../model/watch";
import type { Context } from "./context";
import { changeDetector, element, enable, make, onPress, write } from "./dom";
import { thumbnail } from "./paint";

/** The least time between pictures of a search. Boards that changed at every frame would only flicker. */
const [FRAME_TIME, GLANCE_TIME] = [45, 250];

/** The controls of a watched search, its frontier, and the table that compares the methods. */
export class Searches {
  private readonly method = element<HTMLSelectElement>("method");
  private readonly progress = element<HTMLInputElement>("progress");
  private readonly hasNewMethods = changeDetector();
  private readonly hasNewFrontier = changeDetector();
  private methods = new Map<Method, string>();
  private frame = 0;

  constructor(private readonly context: Context) {
    this.method.onchange = () => context.act((session) => session.arrive(false));
    this.progress.oninput = () => this.goTo(this.progress.valueAsNumber);
    onPress("step", () =>
      context.session.watch ? this.goTo(context.session.watch.step + 1) : context.session.search(this.chosen),
    );
    onPress("run", () => this.run());
  }

  private get chosen(): Method {
    return this.method.value as Method;
  }

  render(): void {
    const { session, tones } = this.context;
    const { graph, watch, ends, results } = session;
    if (this.hasNewMethods(graph, ends?.to)) {
      const { chosen } = this;
      this.methods = methodsFor(graph, ends?.to);
      this.method.replaceChildren(
        ...[...this.methods.keys()].map((value) =>
          make("option", { value, selected: value === chosen }, METHODS[value]),
        ),
      );
    }
    if (watch) this.method.value = watch.search.method;
    const isPossible = this.methods.get(this.chosen) === "";
    enable("run", isPossible);
    enable("step", isPossible && !watch?.isFinished);
    write("run", watch?.isPlaying ? "Pause" : watch?.isFinished ? "Again" : "Run");
    write("question", this.question());
    Object.assign(this.progress, { max: watch?.length ?? 1, value: watch?.step ?? 1 });
    if (this.hasNewFrontier(watch?.moment, tones)) this.listFrontier();
    element("results").hidden = results.size === 0;
    element("result-rows").replaceChildren(
      ...[...results].map(([method, { visited, outcome }]) => {
        return make("tr", {}, ...[METHODS[method], number(visited), outcome].map((text) => make("td", {}, text)));
      }),
    );
  }

  private question(): string {
    const { graph, ends, walk, data, notice } = this.context.session;
    const obstacle = this.methods.get(this.chosen);
    if (obstacle) return `${METHODS[this.chosen]} cannot be used: ${obstacle}.`;
    const name = (state: number) =>
      state === graph.start && graph.is(state, Mark.start) ? "the start" : shorten(graph.labels[state], 24);
    const aim = ends?.to !== undefined ? ` to ${name(ends.to)}` : isForGames(this.chosen) ? "" : " to the goal";
    const within = !data.edition && graph.all(Mark.open).length > 0 ? `, among this page's ${data.noun}s only` : "";
    const estimate = isInformed(this.chosen) ? ` The estimate h is ${data.rules.heuristic}.` : "";
    const isCurbed = this.chosen === "bidirectional" && data.states.undoRanks;
    const curb = isCurbed ? ` It goes back only to ${data.noun}s that the start can reach.` : "";
    return `From ${name(ends?.from ?? walk.current)}${aim}${within}.${estimate}${curb} ${notice}`;
  }

  private listFrontier(): void {
    const { watch, graph } = this.context.session;
    const isListed = watch && !isForGames(watch.search.method);
    const { next = [], waiting = 0 } = isListed ? watch.moment : {};
    write(
      "frontier-name",
      capital(`frontier: ${count(waiting, "entry").replace("entrys", "entries")}, the next first`),
    );
    element("frontier-name").hidden = !isListed;
    element("frontier").replaceChildren(
      ...next.slice(0, 8).map((entry) => {
        const label = make("span", { className: "unseen" }, graph.labels[entry.state]);
        return make("li", {}, thumbnail(this.context, entry.state, 48), label, watch?.figures(entry) ?? "");
      }),
    );
  }

  private goTo(step: number): void {
    this.context.session.alterWatch((watch) => {
      watch.isPlaying = false;
      watch.goTo(step);
    });
  }

  private async run(): Promise<void> {
    const { session } = this.context;
    if (!session.watch) await session.search(this.chosen);
    session.alterWatch((watch) => {
      if (watch.isFinished) watch.goTo(1);
      watch.isPlaying = !watch.isPlaying && !watch.isFinished;
    });
    let last = performance.now();
    const tick = () => {
      if (!session.watch?.isPlaying || session !== this.context.session) return;
      this.frame = requestAnimationFrame(tick);
      const elapsed = performance.now() - last;
      if (elapsed < (session.showing === "nearby" ? GLANCE_TIME : FRAME_TIME)) return;
      last += elapsed;
      const speed = Number(element<HTMLSelectElement>("speed").value);
      session.alterWatch((watch) => watch.advance((speed * Math.min(elapsed, 500)) / 1000));
    };
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(tick);
  }
}
