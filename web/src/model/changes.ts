import { Role, type Shape } from "./data";
import { type Box, gap, least, outside, overlap, type Point, union } from "./geometry";
import { boxOf, formOf, lookOf, type Picture, without } from "./pictures";

/** How a move alters a board. */
export interface Change {
  removed: Shape[];
  added: Shape[];
}

/** Something on the board that a player can take hold of. If it slides, it has shapes and a way to go. */
export interface Grip {
  box: Box;
  shapes?: Shape[];
  by?: Point;
}

const MOST_PIECES = 4;

export function changeOf(before: Picture, after: Picture): Change {
  return { removed: without(before, after), added: without(after, before) };
}

/** Tells pieces and writing from empty places. */
export const isFigure = ([kind, colour]: Shape): boolean =>
  kind === "text" || (colour !== Role.faint && colour !== Role.paper);

const isBody = (shape: Shape) => isFigure(shape) && (shape[0] === "rect" || shape[0] === "disc");

const liesOn = (shape: Shape, box: Box) => outside(box, boxOf(shape)) === 0;

/** The pieces that a move slides, or none if it does more than slide a few and capture others. */
export function piecesOf({ removed, added }: Change, name: string): Grip[] {
  const counts = removed.some(isBody) ? isBody : ([kind]: Shape) => kind === "text";
  const [gone, come] = [removed.filter(counts), added.filter(counts)];
  const pieces: Required<Grip>[] = [];
  for (const look of new Set(come.map(lookOf))) {
    const after = come.filter((shape) => lookOf(shape) === look);
    const before = formerly(after[0], gone, come);
    const isLeftBehind = (shape: Shape) => gone.some((other) => liesOn(shape, boxOf(other)));
    if (before.length < after.length) {
      if (after.every(isLeftBehind)) continue;
      return [];
    }
    after.forEach((shape, i) => {
      const end = boxOf(shape);
      const box = boxOf(before.length === after.length ? before[i] : jumper(before, end, removed, name));
      const by = { x: end.x - box.x, y: end.y - box.y };
      const whole = pieces.find((piece) => gap(piece.by, by) < 0.1 && overlap(piece.box, box, box.height / 8));
      const shapes = removed.filter((shape) => liesOn(shape, box) && (isFigure(shape) || shape[1] === Role.paper));
      if (whole)
        Object.assign(whole, { box: union([whole.box, box]), shapes: [...new Set([...whole.shapes, ...shapes])] });
      else pieces.push({ box, shapes, by });
    });
  }
  return pieces.length <= MOST_PIECES ? pieces : [];
}

/** The shapes that have gone and look like one that has come or, if it has changed colour on the way, that are of its form. */
function formerly(shape: Shape, gone: Shape[], come: Shape[]): Shape[] {
  const alike = gone.filter((other) => lookOf(other) === lookOf(shape));
  if (alike.length > 0) return alike;
  const isUnmatched = (other: Shape) => !come.some((arrival) => lookOf(arrival) === lookOf(other));
  const hasMoved = (other: Shape) => gap(boxOf(other), boxOf(shape)) > 0.1;
  return gone.filter((other) => formOf(other) === formOf(shape) && isUnmatched(other) && hasMoved(other));
}

/** Of pieces that look alike and have gone, the one that jumped: that which the move's name begins with, or the farthest. */
function jumper(pieces: Shape[], end: Point, removed: Shape[], name: string): Shape {
  const word = name.match(/[\p{L}\p{N}]+/u)?.[0];
  const label = removed.find((shape) => shape[0] === "text" && shape[5] === word);
  return (
    pieces.find((piece) => label && liesOn(label, boxOf(piece))) ?? least(pieces, (piece) => -gap(boxOf(piece), end))[0]
  );
}

/** The places that a move fills or empties or, if there are none, those that it alters. */
export function placesOf({ removed, added }: Change): Grip[] {
  const extent = (shape: Shape) => Math.max(boxOf(shape).width, boxOf(shape).height);
  const finest = Math.min(...[...removed, ...added].filter(isFigure).map(extent));
  // A long line, such as one through three in a row, is a remark on the move and no part of it.
  const matters = (shape: Shape) => isFigure(shape) && (shape[0] !== "line" || extent(shape) < 1.5 * finest);
  const [before, after] = [removed, added].map((shapes) => shapes.filter(matters).map(boxOf));
  const isAmong = (box: Box, others: Box[]) => others.some((other) => gap(box, other) < 0.1);
  const toggled = [...before.filter((box) => !isAmong(box, after)), ...after.filter((box) => !isAmong(box, before))];
  const boxes = (toggled.length > 0 ? toggled : [...before, ...after]).sort((a, b) => b.width - a.width);
  return boxes.filter((box, i) => !isAmong(box, boxes.slice(0, i))).map((box) => ({ box }));
}

/** The place that is nearer to the rest than any other is, as a light is to those that it flips. */
export function middleOf(places: Grip[]): Grip | undefined {
  const middles = least(places, (place) => places.reduce((total, other) => total + gap(place.box, other.box), 0));
  return middles.length === 1 ? middles[0] : undefined;
}
