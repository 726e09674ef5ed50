import type { Camera } from "./scene";

/** What a link to the page can say. */
export interface Bookmark {
  state?: number;
  pinned?: number;
  view?: Camera;
}

export function readFragment(states: number): Bookmark {
  const fields = new URLSearchParams(location.hash.slice(1));
  const stateIn = (name: string) => {
    const state = Number.parseInt(fields.get(name) ?? "", 10);
    return state >= 0 && state < states ? state : undefined;
  };
  const [x, y, k] = (fields.get("view") ?? "").split(",").map(Number);
  return {
    state: stateIn("state"),
    pinned: stateIn("from"),
    view: Number.isFinite(x + y + k) && k > 0 ? { x, y, k } : undefined,
  };
}

let pending: number | undefined;

/** Writes a moment later, since browsers limit how often the address may change. */
export function writeFragment({ state, pinned, view }: Bookmark): void {
  const fields = [`state=${state}`];
  if (pinned !== undefined) fields.push(`from=${pinned}`);
  if (view) fields.push(`view=${view.x.toFixed(2)},${view.y.toFixed(2)},${view.k.toPrecision(4)}`);
  clearTimeout(pending);
  pending = setTimeout(() => history.replaceState(null, "", `#${fields.join("&")}`), 150);
}
