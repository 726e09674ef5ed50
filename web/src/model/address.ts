import type { Point } from "./geometry";

/** The point of the graph in the middle of the canvas, and the scale: a view that suits any size of window. */
export interface View extends Point {
  k: number;
}

/** Names a state in any session: one of the map's, and then the places of the moves that lead on from it. */
export type Reference = number[];

/** What a link to the page says. */
export interface Address {
  state?: Reference;
  /** How the state was reached: where play began, and then the place of each move or the end of each jump. */
  history?: { origin: Reference; steps: (number | Reference)[] };
  /** The ends of a chosen route. Without `to`, it ends at the state. */
  from?: Reference;
  to?: Reference;
  colour?: string;
  show?: string;
  view?: View;
  /** A search that is being watched, and how far it has got. */
  method?: string;
  step?: number;
}

const isReference = (text: string | null): text is string => /^\d+(~\d+)*$/.test(text ?? "");

const referenceIn = (text: string | null) => (isReference(text) ? text.split("~").map(Number) : undefined);

export function parseAddress(fragment: string): Address {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [x, y, k] = (fields.get("view") ?? "").split(",").map(Number);
  const [first, ...rest] = (fields.get("path") ?? "").split(".");
  const origin = referenceIn(first);
  const steps = rest.map((step) => (step.startsWith("j") ? (referenceIn(step.slice(1)) ?? []) : Number(step || NaN)));
  return {
    state: referenceIn(fields.get("state")),
    history: origin && { origin, steps },
    from: referenceIn(fields.get("from")),
    to: referenceIn(fields.get("to")),
    colour: fields.get("colour") ?? undefined,
    show: fields.get("show") ?? undefined,
    view: Number.isFinite(x + y + k) && k > 0 ? { x, y, k } : undefined,
    method: fields.get("method") ?? undefined,
    step: referenceIn(fields.get("step"))?.[0],
  };
}

export function formatAddress({ state, history, from, to, colour, show, view, method, step }: Address): string {
  const steps = history?.steps.map((step) => (typeof step === "number" ? step : `j${step.join("~")}`));
  const fields = {
    state: state?.join("~"),
    path: steps?.length ? [history?.origin.join("~"), ...steps].join(".") : undefined,
    from: from?.join("~"),
    to: to?.join("~"),
    colour: colour && encodeURIComponent(colour),
    show,
    view: view && `${view.x.toFixed(2)},${view.y.toFixed(2)},${view.k.toPrecision(4).replace("+", "")}`,
    method,
    step,
  };
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${given.map((field) => field.join("=")).join("&")}`;
}
