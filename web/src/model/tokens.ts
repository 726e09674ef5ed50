import type { Token } from "./address";
import type { Graph } from "./graph";

/** Some letters and digits that stand for a text, by FNV-1a. */
function digest(text: string, length: number, seed = 0x811c9dc5): string {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return ((hash >>> 0) % 36 ** length).toString(36).padStart(length, "0");
}

/**
 * Gives tokens to the map's states and to moves, and reads them back. A server's
 * puzzle may be edited, which renumbers everything, so there they are made of labels and names.
 */
export class Tokens {
  private named?: string[];

  constructor(private readonly graph: Graph) {}

  private get states(): string[] {
    const { labels, mapped } = this.graph;
    const namesakes = new Map<string, number>();
    this.named ??= labels.slice(0, mapped).map((label) => {
      const text = `${label}\n${namesakes.get(label) ?? 0}`;
      namesakes.set(label, (namesakes.get(label) ?? 0) + 1);
      return `s${digest(text, 5)}${digest(text, 4, text.length)}`;
    });
    return this.named;
  }

  ofState(state: number): Token {
    if (!this.graph.data.edition) return state;
    return state === this.graph.start ? "start" : this.states[state];
  }

  state(token?: Token): number | undefined {
    if (token === undefined) return undefined;
    const state = token === "start" ? this.graph.start : typeof token === "number" ? token : this.states.indexOf(token);
    return state >= 0 && state < this.graph.mapped ? state : undefined;
  }

  ofMove(move: number): Token {
    return this.graph.data.edition ? this.halves(move).join("") : this.graph.indexOf(move);
  }

  /** After an edit, a move is known by where it leads or, failing that, by its name. */
  move(from: number, token: Token): number | undefined {
    const moves = this.graph.movesFrom(from);
    if (typeof token === "number") return moves.at(token);
    const leadsThere = (move: number) => token.startsWith(this.halves(move)[0]);
    const isNamesake = (move: number) => this.graph.names[move] !== "" && token.endsWith(this.halves(move)[1]);
    return (
      moves.find((move) => leadsThere(move) && isNamesake(move)) ?? moves.find(leadsThere) ?? moves.find(isNamesake)
    );
  }

  private halves(move: number): [target: string, name: string] {
    const { labels, target, names } = this.graph;
    return [`m${digest(labels[target[move]], 5)}`, digest(names[move], 4)];
  }
}
