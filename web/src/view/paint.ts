import { Mark, Role, type Shape } from "../model/data";
import { type Box, between, gap, outside, type Point, rim, type Size } from "../model/geometry";
import { range } from "../model/graph";
import type { Key, Theme } from "../model/legend";
import { PADDING } from "../model/nearby";
import { boxOf, type Picture } from "../model/pictures";
import { cssOf, legible, mix, pixelOf } from "../model/pixel";
import type { Context } from "./context";
import { make, penFor } from "./dom";

export type Pen = CanvasRenderingContext2D;

export const font = (size: number, isBold = false): string =>
  `${isBold ? "bold " : ""}${size}px "Liberation Sans", Arial, sans-serif`;

/** A shape's colour. Writing is kept readable on whatever it lies on. */
export function colourOf(shape: Shape, picture: Picture, { roles }: Theme): string {
  if (shape[0] !== "text") return roles[shape[1]];
  const point = { x: shape[2], y: shape[3] };
  const ground = picture.shapes.findLast((other) => {
    return (other[0] === "rect" || (other[0] === "disc" && other[5] === 0)) && outside(boxOf(other), point) === 0;
  });
  return legible(roles[shape[1]], roles[ground?.[1] ?? Role.paper]);
}

function paintShape(pen: Pen, shape: Shape): void {
  pen.beginPath();
  switch (shape[0]) {
    case "rect":
      pen.roundRect(shape[2], shape[3], shape[4], shape[5], Math.max(shape[6], 0));
      pen.fill();
      break;
    case "disc":
      pen.arc(shape[2], shape[3], Math.max(shape[4], 0), 0, 2 * Math.PI);
      pen.lineWidth = shape[5];
      if (shape[5] > 0) pen.stroke();
      else pen.fill();
      break;
    case "line":
      pen.moveTo(shape[2], shape[3]);
      pen.lineTo(shape[4], shape[5]);
      pen.lineWidth = shape[6];
      pen.stroke();
      break;
    case "text":
      pen.font = font(shape[4], shape[6]);
      pen.fillText(shape[5], shape[2], shape[3] + 0.35 * shape[4]);
  }
}

export function cardBox({ width, height }: Size, at: Point, scale: number): Box {
  return { x: at.x, y: at.y, width: (width + 2 * PADDING) * scale, height: (height + 2 * PADDING) * scale };
}

/** A state, or the picture of a goal that has not been met. */
type Subject = number | Picture;

/** Paints a picture on a card that is tinted with its state's colour. */
export function paintCard(
  pen: Pen,
  { session: { graph }, theme, tones }: Context,
  subject: Subject,
  at: Point,
  scale: number,
): void {
  const [state, picture] = typeof subject === "number" ? [subject, graph.card(subject)] : [-1, subject];
  const { width, height } = cardBox(picture, at, scale);
  const [paper, tone] = [
    pixelOf(theme.named.paper),
    tones[state] ?? pixelOf(state < 0 ? theme.named.goal : theme.named.muted),
  ];
  const isStart = graph.is(state, Mark.start);
  pen.save();
  pen.translate(at.x, at.y);
  pen.beginPath();
  pen.roundRect(-width / 2, -height / 2, width, height, Math.min(6 * scale, 8));
  pen.fillStyle = cssOf(mix(paper, tone, 30));
  pen.strokeStyle = isStart ? theme.named.start : cssOf(tone);
  pen.lineWidth = isStart || state < 0 || graph.is(state, Mark.goal) ? 3 : 1.5;
  pen.fill();
  pen.stroke();
  if (graph.is(state, Mark.highlighted)) paintRing(pen, { x: 0, y: 0, width, height }, theme.named.highlight);
  pen.scale(scale, scale);
  pen.translate(-picture.width / 2, -picture.height / 2);
  [pen.lineCap, pen.textAlign, pen.textBaseline] = ["round", "center", "alphabetic"];
  for (const shape of picture.shapes) {
    if (shape[0] === "text" && shape[4] * scale < 2.5) continue;
    pen.fillStyle = pen.strokeStyle =
      shape[0] === "text" && shape[4] * scale < 8 ? theme.roles[shape[1]] : colourOf(shape, picture, theme);
    paintShape(pen, shape);
  }
  pen.restore();
}

/** Paints a card on a canvas of its own, as large as a height allows. */
export function thumbnail(
  context: Context,
  subject: Subject,
  most: number,
  canvas = make("canvas", {}),
  isRinged = false,
): HTMLCanvasElement {
  const natural = cardBox(
    typeof subject === "number" ? context.session.graph.cardSize(subject) : subject,
    { x: 0, y: 0 },
    1,
  );
  const scale = Math.min((most - 8) / natural.height, (2.6 * most) / natural.width, 1.1);
  const [width, height] = [Math.ceil(natural.width * scale + 8), Math.ceil(natural.height * scale + 8)];
  const [pen, middle] = [penFor(canvas, width, height), { x: width / 2, y: height / 2 }];
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  paintCard(pen, context, subject, middle, scale);
  if (isRinged) paintRing(pen, { ...middle, width: width - 10, height: height - 10 }, context.theme.named.ink);
  return canvas;
}

export function paintDot(pen: Pen, { x, y }: Point, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Rings a card, or a dot if that is round. A halo sets the ring off from a crowd. */
export function paintRing(pen: Pen, { x, y, width, height }: Box, colour: string, isRound = false, halo = ""): void {
  const margin = 3.5;
  pen.beginPath();
  pen.roundRect(
    x - width / 2 - margin,
    y - height / 2 - margin,
    width + 2 * margin,
    height + 2 * margin,
    isRound ? 99 : 8,
  );
  if (halo) {
    [pen.strokeStyle, pen.lineWidth] = [halo, 6];
    pen.stroke();
  }
  [pen.strokeStyle, pen.lineWidth] = [colour, 2.5];
  pen.stroke();
}

/** The start is a square and a goal a diamond, so that colour is not the only sign of either. */
export function paintLandmark(
  pen: Pen,
  { x, y }: Point,
  glyph: "start" | "goal",
  colour: string,
  theme: Theme,
  size = 5,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(glyph === "goal" ? Math.PI / 4 : 0);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [
    colour,
    glyph === "goal" ? theme.named.ink : theme.named.paper,
    1.2,
  ];
  pen.fillRect(-size, -size, 2 * size, 2 * size);
  pen.strokeRect(-size, -size, 2 * size, 2 * size);
  pen.restore();
}

/** Writes on a small plate, which is centred on a point. */
export function paintTag(pen: Pen, { x, y }: Point, text: string, ground: string, ink: string, isBold = true): void {
  pen.font = font(isBold ? 11 : 12, isBold);
  const width = pen.measureText(text).width + 8;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - 7.5, width, 15, 5);
  pen.fillStyle = ground;
  pen.fill();
  [pen.fillStyle, pen.textAlign, pen.textBaseline] = [legible(ink, ground), "center", "alphabetic"];
  pen.fillText(text, x, y + 4);
}

export interface Stroke {
  colour: string;
  width: number;
  dashes?: number[];
  hasHeads?: boolean;
}

export const routeStroke = ({ named }: Theme): Stroke => ({ colour: named.solution, width: 3 });

export const trailStroke = ({ named }: Theme): Stroke => ({ colour: named.ink, width: 2.5, dashes: [0.5, 5] });

/** Two boxes to be joined, and any points to pass through. */
export type Link = [from: Box, to: Box, bends?: Point[]];

/** The points of a link's line, from rim to rim. A box that is linked to itself gets a loop at its corner. */
export function courseOf([a, b, bends = []]: Link): Point[] {
  if (gap(a, b) === 0) {
    const corner = { x: a.x + a.width / 2, y: a.y - a.height / 2 };
    return range(0, 13).map((i) => ({
      x: corner.x - 9 * Math.cos((i * Math.PI) / 8),
      y: corner.y - 9 * Math.sin((i * Math.PI) / 8),
    }));
  }
  const clear = bends.filter((point) => outside(a, point) > 2 && outside(b, point) > 12);
  return [rim(a, clear[0] ?? b), ...clear, rim(b, clear.at(-1) ?? a, 1)];
}

export function paintLinks(pen: Pen, links: Link[], { colour, width, dashes = [], hasHeads }: Stroke): void {
  const [lines, heads] = [new Path2D(), new Path2D()];
  for (const link of links) {
    const isPlain = !hasHeads && !link[2] && gap(link[0], link[1]) > 0;
    const points = isPlain ? [link[0], link[1]] : courseOf(link);
    const to = points[points.length - 1];
    const size = Math.min(5 + 1.6 * width, 0.45 * gap(points[0], to));
    if (hasHeads && size > 3) {
      const neck = between(to, points[points.length - 2], size / gap(to, points[points.length - 2]));
      points[points.length - 1] = neck;
      heads.moveTo(to.x, to.y);
      for (const side of [0.42, -0.42]) heads.lineTo(neck.x + side * (to.y - neck.y), neck.y - side * (to.x - neck.x));
    }
    lines.moveTo(points[0].x, points[0].y);
    for (const { x, y } of points.slice(1)) lines.lineTo(x, y);
  }
  [pen.strokeStyle, pen.fillStyle, pen.lineWidth, pen.lineCap] = [colour, colour, width, width > 1 ? "round" : "butt"];
  pen.setLineDash(dashes);
  pen.stroke(lines);
  pen.setLineDash([]);
  pen.fill(heads);
}

export const swatchWidth = ({ glyph }: Key): number =>
  ({ scale: 60, route: 24, trail: 24, heading: 0 })[glyph as string] ?? 18;

/** Paints the mark that a key explains, to the right of a point. */
export function paintSwatch(pen: Pen, key: Key, { x, y }: Point, theme: Theme): void {
  if (key.glyph === "heading") return;
  const [colour, width] = [cssOf(key.colours[0]), swatchWidth(key)];
  const at = (offset: number) => ({ x: x + offset, y, width: 7, height: 7 });
  if (key.glyph === "dot") paintDot(pen, at(9), 5, colour);
  else if (key.glyph === "here" || key.glyph === "highlight") paintRing(pen, at(9), colour, true);
  else if (key.glyph === "start" || key.glyph === "goal") paintLandmark(pen, at(9), key.glyph, colour, theme);
  else if (key.glyph !== "scale")
    paintLinks(pen, [[at(2), at(width - 2)]], (key.glyph === "route" ? routeStroke : trailStroke)(theme));
  else {
    const ramp = pen.createLinearGradient(x, 0, x + width, 0);
    for (const [i, stop] of key.colours.entries()) ramp.addColorStop(i / (key.colours.length - 1), cssOf(stop));
    pen.beginPath();
    pen.roundRect(x, y - 5, width, 10, 5);
    pen.fillStyle = ramp;
    pen.fill();
  }
}
