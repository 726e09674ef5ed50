import { a } from "../model/english";
import type { Context } from "./context";
import { changeDetector, choice, element, make, refill } from "./dom";

const MOST_FOUND = 6;

/** The box that finds states by their labels. */
export class Finder {
  private readonly box = element<HTMLInputElement>("find");
  private readonly group = element("found");
  private readonly isStale = changeDetector();

  constructor(private readonly context: Context) {
    const { box, group } = this;
    box.oninput = () => this.list();
    box.onkeydown = (event) => {
      if (event.key === "Enter") group.querySelector("button")?.click();
      else if (event.key === "ArrowDown") group.querySelector("button")?.focus();
      else return;
      event.preventDefault();
    };
    // Some browsers give no focus to a clicked button, and the list would close beneath the pointer.
    group.onmousedown = (event) => event.preventDefault();
  }

  render(): void {
    this.box.placeholder = `Find ${a(this.context.session.data.noun)}`;
    if (this.isStale(this.context.session.graph)) this.list();
  }

  private list(): void {
    const { graph, guide, data } = this.context.session;
    const items: HTMLElement[] = graph.find(this.box.value, MOST_FOUND).map((state) => {
      return choice(graph.labels[state], guide.outlook(state), () => {
        this.box.value = "";
        this.list();
        this.context.act((session) => session.choose(state));
        // A phone's keyboard would hide what has been found.
        if (matchMedia("(pointer: coarse)").matches) this.box.blur();
        element("canvases").scrollIntoView({ block: "nearest" });
      });
    });
    const nothing = `No ${data.noun} here has that in its name. One is called ${graph.labels[graph.mapped - 1]}.`;
    if (items.length === 0 && this.box.value.trim())
      items.push(make("p", { className: "small", role: "status" }, nothing));
    refill(this.group, items, 0, this.box);
  }
}
