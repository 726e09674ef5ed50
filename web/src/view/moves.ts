import { Mark } from "../model/data";
import { count } from "../model/english";
import { moveTitle } from "../model/words";
import type { Context } from "./context";
import { changeDetector, choice, element, make, penFor, refill } from "./dom";

const MOST_LISTED = 300;

/** The list of the current state's moves. */
export class Moves {
  private readonly group = element("moves");
  private readonly isStale = changeDetector();
  private buttons = new Map<number, HTMLElement>();
  /** The place of the button that was last pressed. What takes its place is not previewed until the pointer has left. */
  private spent = -1;

  constructor(private readonly context: Context) {
    this.group.onpointerleave = () => {
      this.spent = -1;
      context.preview([]);
    };
    this.group.onkeyup = ({ key, target }) => {
      const move = [...this.buttons].find(([, button]) => button === target)?.[0];
      if (move !== undefined && key !== "Enter" && key !== " ") context.preview([move]);
    };
    this.group.addEventListener("focusout", () => queueMicrotask(() => context.preview([])));
  }

  render(): void {
    const { session, offered, previewed } = this.context;
    const { graph, guide, walk } = session;
    if (this.isStale(guide, walk.current, offered)) {
      const all = graph.movesFrom(walk.current);
      const wanted = offered ?? all;
      // Among many, the best would be hard to find.
      const moves = (
        wanted.length > 12 ? wanted.toSorted((a, b) => +guide.isStar(b) - +guide.isStar(a)) : wanted
      ).slice(0, MOST_LISTED);
      this.buttons = new Map(moves.map((move, at) => [move, this.button(move, at)]));
      const items = [...this.buttons.values()];
      if (offered) items.push(choice("All moves", count(all.length, "move"), () => this.context.offer()));
      const notes = [
        wanted.length > moves.length &&
          `${count(wanted.length - moves.length, "more move")} can be made from the graph or the board.`,
        graph.is(walk.current, Mark.open) &&
          !session.data.edition &&
          "Other moves lead off this page: wend serve has them all.",
        all.length === 0 && !graph.is(walk.current, Mark.open) && "No move is left.",
        moves.some((move) => guide.isStar(move)) &&
          (guide.isExact(walk.current) ? "★ marks a best move." : "★ marks the best move known."),
      ];
      items.push(make("p", { className: "small" }, notes.filter(Boolean).join(" ")));
      refill(this.group, items, moves.indexOf(guide.next(walk.current) ?? -1));
      this.group.scrollTop = 0;
      this.group.style.setProperty("--widest", `${widestLine(items)}px`);
      this.group.classList.toggle("offered", offered !== undefined);
    }
    for (const [move, button] of this.buttons) button.classList.toggle("previewed", previewed.includes(move));
  }

  private button(move: number, at: number): HTMLElement {
    const { graph, guide, data } = this.context.session;
    const title = moveTitle(graph, move);
    const name = graph.names[move];
    const isNameNews = name !== title && name !== "" && Number(name) !== graph.costs[move] && !name.includes("→");
    const note = [isNameNews && name, guide.prospect(move)].filter(Boolean).join(data.rules.hasCosts ? ", " : ": ");
    const button = choice(guide.isStar(move) ? `★ ${title}` : title, note, () => {
      this.spent = at;
      this.context.act((session) => session.play(move));
    });
    button.classList.toggle("best", guide.isStar(move));
    button.dataset.move = String(move);
    button.onpointermove = ({ pointerType }) => {
      if (pointerType !== "mouse" || at === this.spent) return;
      this.spent = -1;
      this.context.preview([move]);
    };
    return button;
  }
}

const ruler = penFor(make("canvas", {}), 1, 1);

/** The width of the longest line in some buttons, which need not be on show. */
function widestLine(buttons: HTMLElement[]): number {
  const widths = buttons
    .flatMap((button) => [...button.children])
    .map((line) => {
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(line);
      ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      return ruler.measureText(line.textContent ?? "").width;
    });
  return Math.ceil(Math.max(...widths, 30));
}
