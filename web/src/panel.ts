import { round } from "./colours";
import type { Palette } from "./data";
import { choice, count, element } from "./dom";
import type { Graph } from "./graph";
import type { Pictures } from "./pictures";
import type { Walk } from "./walk";

const MOST_MOVES = 200;
const MOST_FOUND = 8;

/** The current state's picture, facts and moves, and the box that finds others. */
export class Panel {
  constructor(
    private readonly graph: Graph,
    private readonly pictures: Pictures,
    private readonly goTo: (state: number) => void,
  ) {
    const find = element<HTMLInputElement>("find");
    find.placeholder = `such as ${graph.data.labels[graph.size - 1]}`;
    find.addEventListener("input", () => this.showFound(find.value));
    find.addEventListener("keydown", (event) => {
      if (event.key === "Enter") graph.find(find.value, 1).forEach(goTo);
    });
  }

  show(walk: Walk, palette: Palette): void {
    const { graph } = this;
    const moves = element<HTMLUListElement>("moves");
    const hadFocus = moves.contains(document.activeElement);
    this.drawPicture(walk.current, palette);
    element("label").textContent = graph.data.labels[walk.current];
    element("facts").textContent = this.facts(walk.current).join(" · ");
    moves.replaceChildren(
      ...[...graph.movesFrom(walk.current).subarray(0, MOST_MOVES)].map((move) => this.moveItem(move)),
    );
    if (hadFocus) (moves.querySelector("button") ?? element("label")).focus();
    element("undo").disabled = !walk.canUndo;
    element("step").disabled = element("play").disabled = walk.bestMove === undefined;
    element("pin").ariaPressed = String(walk.pinned !== undefined);
    element("pin").textContent = walk.pinned === undefined ? "Route from here" : "Clear the route";
    element("route").textContent = this.describeRoute(walk);
  }

  private drawPicture(state: number, palette: Palette): void {
    const canvas = element<HTMLCanvasElement>("picture");
    [canvas.width, canvas.height] = [canvas.clientWidth * devicePixelRatio, canvas.clientHeight * devicePixelRatio];
    const [width, height] = this.pictures.size(state);
    const scale = Math.min(canvas.width / (width + 6), canvas.height / (height + 6), 3.2 * devicePixelRatio);
    const pen = canvas.getContext("2d");
    if (!pen) return;
    pen.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height / 2);
    this.pictures.draw(pen, state, palette);
  }

  private facts(state: number): string[] {
    const { depth, starts, values, stake } = this.graph.data;
    const outlook = values ? `${round(values[state])} (${stake})` : this.outlook(state);
    const whence = starts.includes(state) ? "the start" : depth[state] > 0 ? `${count(depth[state], "move")} in` : "";
    return [whence, outlook].filter(Boolean);
  }

  private outlook(state: number): string {
    const toGoal = this.graph.data.toGoal?.[state] ?? 0;
    if (this.graph.goals.has(state)) return "a goal";
    if (this.graph.deadEnds.has(state)) return "a dead end";
    return toGoal > 0 ? `${toGoal} to the goal` : toGoal === -1 ? "cannot be won" : "";
  }

  private moveItem(move: number): HTMLLIElement {
    const { toGoal, values, odds, best } = this.graph.data;
    const [from, to] = [this.graph.source[move], this.graph.target[move]];
    const chance = odds?.[move] ? `${round(100 * odds[move])}% likely, ` : "";
    const good = best ? best[move] === 1 : toGoal !== undefined && toGoal[to] >= 0 && toGoal[to] < toGoal[from];
    const note = values ? `${chance}value ${round(values[to])}` : this.outlook(to);
    return choice(this.graph.name(move), good ? `★ ${note}` : note, () => this.goTo(to), good);
  }

  private describeRoute({ pinned, current, route }: Walk): string {
    if (pinned === undefined) return "";
    if (pinned === current) return "Now choose the other end: click a state, or find it.";
    const from = this.graph.data.labels[pinned];
    if (!route) return `No route leads here from ${from}.`;
    const names = route.slice(0, MOST_MOVES).map((move) => this.graph.name(move));
    return `${count(route.length, "move")} from ${from}: ${names.join(", ")}${route.length > MOST_MOVES ? "…" : ""}`;
  }

  private showFound(text: string): void {
    const { labels, noun } = this.graph.data;
    const items = this.graph
      .find(text, MOST_FOUND)
      .map((state) => choice(labels[state], this.outlook(state), () => this.goTo(state)));
    element("found").replaceChildren(
      ...(items.length > 0 || !text.trim() ? items : [`No ${noun} has that in its name.`]),
    );
  }
}
