import type { Shape } from "../model/data";
import { type Box, between, gap, type Point } from "../model/geometry";

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function shapeElement(shape: Shape, colour: string): SVGElement {
  const [, , x, y] = shape;
  switch (shape[0]) {
    case "rect": {
      const [width, height] = [Math.abs(shape[4]), Math.abs(shape[5])];
      return svg("rect", {
        x: x + Math.min(shape[4], 0),
        y: y + Math.min(shape[5], 0),
        width,
        height,
        rx: Math.max(shape[6], 0),
        fill: colour,
      });
    }
    case "disc": {
      const look = shape[5] > 0 ? { fill: "none", stroke: colour } : { fill: colour, stroke: "none" };
      return svg("circle", { cx: x, cy: y, r: Math.max(shape[4], 0), "stroke-width": shape[5], ...look });
    }
    case "line":
      return svg("line", { x1: x, y1: y, x2: shape[4], y2: shape[5], stroke: colour, "stroke-width": shape[6] });
    case "text":
      return svg(
        "text",
        { x, y: y + 0.35 * shape[4], fill: colour, "font-size": shape[4], "font-weight": shape[6] ? 700 : 400 },
        shape[5],
      );
  }
}

export function outline(
  { x, y, width, height }: Box,
  margin: number,
  radius: number,
  attributes: Record<string, string | number>,
): SVGElement {
  const size = { width: Math.abs(width) + 2 * margin, height: Math.abs(height) + 2 * margin };
  return svg("rect", { x: x - size.width / 2, y: y - size.height / 2, ...size, rx: radius + margin, ...attributes });
}

/** An arrow with a rim, so that it shows on any piece. A pixel is so many of the board's units. */
export function arrow(from: Point, to: Point, pixel: number): SVGElement {
  const neck = between(to, from, Math.min((9 * pixel) / gap(from, to), 0.4));
  const barb = (side: number) => `${neck.x + side * (to.y - neck.y)} ${neck.y - side * (to.x - neck.x)}`;
  const d = `M${from.x} ${from.y}L${to.x} ${to.y}M${barb(0.7)}L${to.x} ${to.y}L${barb(-0.7)}`;
  const line = (stroke: string, width: number) =>
    svg("path", { d, style: `stroke:var(--${stroke})`, "stroke-width": width * pixel });
  return svg("g", { fill: "none", "stroke-linejoin": "round" }, line("paper", 5.5), line("ink", 2.5));
}
