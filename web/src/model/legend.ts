import { type Colour, Mark, type Palette } from "./data";
import { mix, type Pixel, pixelOf } from "./pixel";
import { isForGames } from "./search";
import type { Session } from "./session";
import { lengthOf, Seen } from "./watch";
import { routeName } from "./words";

export interface Theme extends Palette {
  isDark: boolean;
}

/** One item of the legend. A scale has several colours, and runs from low to text. */
export interface Key {
  glyph: "dot" | "scale" | "here" | "start" | "goal" | "route" | "trail" | "highlight" | "heading";
  text: string;
  low?: string;
  colours: Pixel[];
}

/** The colours of states, by how they have been seen. */
function searchColours({ named, roles }: Theme): Pixel[] {
  const [pink, purple] = [roles[8], roles[10]];
  return [named.faint, pink, named.plain, purple].map(pixelOf);
}

const beyondColour = ({ named }: Theme) => mix(pixelOf(named.paper), pixelOf(named.muted), 190);

/** The colour of each state. */
export function tonesOf({ graph, data, watch, colouring }: Session, theme: Theme): Uint32Array {
  const tones = new Uint32Array(graph.size);
  const { colours, of } = data.colourings[colouring];
  const palette = watch ? searchColours(theme) : colours.map((colour) => pixelOf(colour[+theme.isDark]));
  const [indices, beyond, goal] = [
    watch?.moment.seen ?? of,
    watch ? palette[Seen.not] : beyondColour(theme),
    pixelOf(theme.named.goal),
  ];
  for (let state = 0; state < tones.length; state++) {
    tones[state] = graph.is(state, Mark.goal) ? goal : state < indices.length ? palette[indices[state]] : beyond;
  }
  return tones;
}

/** Explains all that is drawn, and nothing else. */
export function keysOf(session: Session, theme: Theme): Key[] {
  const { graph, data, watch, course } = session;
  const keys: Key[] = [];
  const add = (isShown: unknown, glyph: Key["glyph"], text: string, colour: string | Pixel) => {
    if (isShown) keys.push({ glyph, text, colours: [typeof colour === "string" ? pixelOf(colour) : colour] });
  };
  add(
    true,
    "here",
    watch ? (watch.isFinished || watch.picked !== undefined ? "on the board" : "being visited") : "you are here",
    theme.named.ink,
  );
  add(graph.is(graph.start, Mark.start), "start", "start", theme.named.start);
  add(graph.all(Mark.goal).length, "goal", "goal", theme.named.goal);
  add(session.ends?.to !== undefined, "goal", "the route's end", theme.named.solution);
  add(!watch && course.moves.length, "trail", `your trail: ${lengthOf(graph, course.moves)}`, theme.named.ink);
  add(session.route.length, "route", routeName(session), theme.named.solution);
  add(data.highlight, "highlight", data.highlight ?? "", theme.named.highlight);
  if (watch) {
    const { method } = watch.search;
    const colours = searchColours(theme);
    add(true, "dot", watch.round ? "visited in this round" : "visited", colours[Seen.visited]);
    add(method === "bidirectional", "dot", "visited from the goal", colours[Seen.visitedBackward]);
    add(!isForGames(method), "dot", "in the frontier", colours[Seen.waiting]);
    add(true, "dot", "not reached", colours[Seen.not]);
    return keys;
  }
  const { keys: own = [], colours } = data.colourings[session.colouring];
  for (const [i, { text, low, colours }] of own.entries()) {
    if (colours.length === 0 && own[i + 1]?.colours.length > 1) continue;
    const heading = colours.length > 1 && own[i - 1]?.colours.length === 0 ? `${own[i - 1].text} ` : "";
    keys.push({
      glyph: colours.length > 1 ? "scale" : colours.length > 0 ? "dot" : "heading",
      text,
      low: low && heading + low,
      colours: colours.map((colour) => pixelOf(colour[+theme.isDark])),
    });
  }
  const isExplained = (colour: Colour) =>
    own.some((key) => key.colours.length > 1 || key.colours[0]?.[0] === colour[0]);
  const plain = colours.find((colour) => !isExplained(colour));
  add(plain, "dot", own.length > 0 ? `any other ${data.noun}` : data.noun, plain?.[+theme.isDark] ?? 0);
  add(graph.size > graph.mapped, "dot", "met since, beyond the map", beyondColour(theme));
  return keys;
}
