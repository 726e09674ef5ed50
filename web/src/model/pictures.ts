import type { PackedAlbum, Shape } from "./data";
import { type Box, type Size, union } from "./geometry";

export interface Picture extends Size {
  shapes: Shape[];
}

type List = "cards" | "boards" | "results";

/** Unpacks pictures as they are needed. */
export class Album {
  private readonly offsets: Record<List, number[]> = { cards: [], boards: [], results: [] };

  constructor(private readonly packed: PackedAlbum) {
    for (const list of ["cards", "boards", "results"] as const) {
      const numbers = packed[list] ?? [];
      for (let at = 0; at < numbers.length; at += 3 + numbers[at + 2]) this.offsets[list].push(at);
    }
  }

  cardSize(row: number): Size {
    const [width, height] = this.packed.sizes[this.packed.cards[this.offsets.cards[row]]];
    return { width, height };
  }

  picture(list: List, row: number): Picture {
    const numbers = this.packed[list] ?? [];
    const at = this.offsets[list][row];
    const [width, height] = this.packed.sizes[numbers[at]];
    const common = numbers[at + 1] > 0 ? this.picture("cards", row).shapes.slice(0, numbers[at + 1]) : [];
    const own = numbers.slice(at + 3, at + 3 + numbers[at + 2]).map((index) => this.packed.shapes[index]);
    return { width, height, shapes: common.concat(own) };
  }
}

export function boxOf(shape: Shape): Box {
  const [, , x, y] = shape;
  switch (shape[0]) {
    case "rect":
      return { x: x + shape[4] / 2, y: y + shape[5] / 2, width: shape[4], height: shape[5] };
    case "disc":
      return { x, y, width: 2 * shape[4] + shape[5], height: 2 * shape[4] + shape[5] };
    case "line":
      return union([x, shape[4]].map((x, i) => ({ x, y: i ? shape[5] : y, width: shape[6], height: shape[6] })));
    case "text":
      return { x, y, width: 0.55 * shape[4] * [...shape[5]].length, height: shape[4] };
  }
}

/** The box that holds a picture, with any lettering in its margins. */
export function boundsOf({ width, height, shapes }: Picture): Box {
  return union([{ x: width / 2, y: height / 2, width, height }, ...shapes.map(boxOf)]);
}

export const isWriting = (picture: Picture): boolean => picture.shapes.every(([kind]) => kind === "text");

/** What a shape looks like, wherever it is. */
export const lookOf = (shape: Shape): string => `${shape[1]} ${formOf(shape)}`;

/** The same, whatever its colour. */
export function formOf(shape: Shape): string {
  const [kind, , x, y, ...rest] = shape;
  return [kind, ...(shape[0] === "line" ? [shape[4] - x, shape[5] - y, shape[6]] : rest)].join();
}

/** The shapes of one picture that another lacks. */
export function without(picture: Picture, other: Picture): Shape[] {
  const theirs = new Set(other.shapes.map(keyOf));
  return picture.shapes.filter((shape) => !theirs.has(keyOf(shape)));
}

const keys = new WeakMap<Shape, string>();

function keyOf(shape: Shape): string {
  const key = keys.get(shape) ?? shape.join();
  keys.set(shape, key);
  return key;
}
