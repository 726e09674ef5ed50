import type { Point } from "./geometry";

/** The point of the graph in the middle of the canvas, and the scale: a view that suits any size of window. */
export interface View extends Point {
  k: number;
}

/** Stands for a state or a move: by its place in a file, which never changes, or by its name under a server. */
export type Token = number | string;

/** Names a state in any session: one of the map's, and then the moves that lead on from it. */
export type Reference = Token[];

/** What a link to the page says. */
export interface Address {
  state?: Reference;
  /** How the state was reached: where play began, and then each move or the end of each jump. */
  history?: { origin: Reference; steps: (Token | Reference)[] };
  /** The ends of a chosen route. Without `to`, it ends at the state. */
  from?: Reference;
  to?: Reference;
  colour?: string;
  show?: string;
  view?: View;
  /** The view as it holds for any layout: in pixels from the state on the board, with the scale of the cards. */
  near?: View;
  /** The view of what lies close by. */
  lens?: View;
  /** A search that is being watched, how far it has got, and the state of its route that is on the board. */
  method?: string;
  step?: number;
  pick?: Reference;
  /** The methods in the table of searches. */
  tried?: string[];
}

const tokenIn = (text: string): Token => (/^\d+$/.test(text) ? Number(text) : text);

const referenceIn = (text: string | null) => (text ? text.split("~").map(tokenIn) : undefined);

function viewIn(text: string | null): View | undefined {
  const [x, y, k] = (text ?? "").split(",").map(Number);
  return Number.isFinite(x + y + k) && k > 0 ? { x, y, k } : undefined;
}

const viewText = (view?: View) =>
  view && `${view.x.toFixed(2)},${view.y.toFixed(2)},${view.k.toPrecision(6).replace("+", "")}`;

export function parseAddress(fragment: string): Address {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [first, ...rest] = (fields.get("path") ?? "").split(".");
  const origin = referenceIn(first);
  const steps = rest.map((step) => (step.startsWith("j") ? (referenceIn(step.slice(1)) ?? []) : tokenIn(step)));
  return {
    state: referenceIn(fields.get("state")),
    history: origin && { origin, steps },
    from: referenceIn(fields.get("from")),
    to: referenceIn(fields.get("to")),
    colour: fields.get("colour") ?? undefined,
    show: fields.get("show") ?? undefined,
    view: viewIn(fields.get("view")),
    near: viewIn(fields.get("near")),
    lens: viewIn(fields.get("lens")),
    method: fields.get("method") ?? undefined,
    step: Number(fields.get("step")) || undefined,
    pick: referenceIn(fields.get("pick")),
    tried: fields.get("tried")?.split("."),
  };
}

export function formatAddress(address: Address): string {
  const { history, colour, tried } = address;
  const steps = history?.steps.map((step) => (Array.isArray(step) ? `j${step.join("~")}` : step));
  const fields = {
    state: address.state?.join("~"),
    path: steps?.length ? [history?.origin.join("~"), ...steps].join(".") : undefined,
    from: address.from?.join("~"),
    to: address.to?.join("~"),
    colour: colour && encodeURIComponent(colour),
    show: address.show,
    view: viewText(address.view),
    near: viewText(address.near),
    lens: viewText(address.lens),
    method: address.method,
    step: address.step,
    pick: address.pick?.join("~"),
    tried: tried?.length ? tried.join(".") : undefined,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${given.map((field) => field.join("=")).join("&")}`;
}
