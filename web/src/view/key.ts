import { type Key, keysOf } from "../model/legend";
import type { Context } from "./context";
import { element, make, penFor } from "./dom";
import { font, type Pen, paintSwatch, swatchWidth } from "./paint";
import type { Stage } from "./stage";

export function legendItem(key: Key, { theme }: Context): HTMLElement {
  const [canvas, width, height] = [make("canvas", {}), swatchWidth(key), 20];
  paintSwatch(penFor(canvas, width, height), key, { x: 0, y: height / 2 }, theme);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px`, flex: "none" });
  return make("li", {}, key.low ?? "", canvas, key.text);
}

const MARGIN = 20;
const LINE = 24;

/** Saves the graph as it is shown, under its title and over its legend. */
export function saveImage(context: Context, stage: Stage): void {
  const { session, theme } = context;
  const [{ title }, { caption }] = [session.data, session];
  const room = element("canvases").getBoundingClientRect();
  const width = Math.max(room.width, 600) + 2 * MARGIN;
  const canvas = make("canvas", {});
  // The first painting finds the height.
  const paint = (pen: Pen) => {
    const cursor = { x: MARGIN, y: MARGIN / 2 };
    const newLine = () => Object.assign(cursor, { x: MARGIN, y: cursor.y + LINE });
    const put = (text: string, colour: string) => {
      [pen.fillStyle, pen.textAlign] = [colour, "left"];
      pen.fillText(text, cursor.x, cursor.y + 5);
      cursor.x += pen.measureText(text).width;
    };
    const paragraph = (text: string, size: number, colour: string) => {
      pen.font = font(size, size > 16);
      newLine();
      for (const word of text.split(/\s+/)) {
        if (cursor.x > MARGIN && cursor.x + pen.measureText(word).width > width - MARGIN) newLine();
        put(`${word} `, colour);
      }
    };
    paragraph(title, 22, theme.named.ink);
    paragraph(session.watch ? `${element("headline").textContent}. ${caption}` : caption, 14, theme.named.muted);
    stage.paintOnto(pen, (width - room.width) / 2, cursor.y + LINE);
    cursor.y += room.height + LINE;
    paragraph(element("explanation").textContent ?? "", 14, theme.named.ink);
    newLine();
    for (const key of keysOf(session, theme)) {
      const low = key.low ? `${key.low} ` : "";
      if (cursor.x + pen.measureText(low + key.text).width + swatchWidth(key) > width - MARGIN) newLine();
      put(low, theme.named.muted);
      paintSwatch(pen, key, cursor, theme);
      cursor.x += swatchWidth(key) + 5;
      put(key.text, theme.named.muted);
      cursor.x += 16;
    }
    return cursor.y + LINE;
  };
  const height = paint(penFor(canvas, 1, 1));
  const pen = penFor(canvas, width, height);
  pen.fillStyle = theme.named.paper;
  pen.fillRect(0, 0, width + 1, height + 1);
  paint(pen);
  canvas.toBlob((image) => {
    if (!image) return;
    const link = make("a", { href: URL.createObjectURL(image), download: `${title || "graph"}.png` });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  });
}
