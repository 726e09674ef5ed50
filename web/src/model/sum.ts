/**
 * A total of costs, with a bound on how far rounding may have moved it, as in Go's stategraph.
 * Whole numbers add up exactly, while 0.1 + 0.2 ties with 0.3.
 */
export interface Sum {
  value: number;
  doubt: number;
}

export const ZERO: Sum = { value: 0, doubt: 0 };
export const ENDLESS: Sum = { value: Infinity, doubt: 0 };

export function sumOf(cost: number): Sum {
  return { value: cost, doubt: cost === Math.trunc(cost) ? 0 : cost * Number.EPSILON };
}

export function plus(a: Sum, b: Sum): Sum {
  const [value, doubt] = [a.value + b.value, a.doubt + b.doubt];
  const isExact = doubt === 0 && value <= 2 ** 53;
  return { value, doubt: isExact ? 0 : doubt + Math.min(value, Number.MAX_VALUE) * Number.EPSILON };
}

/** Returns 0 for sums that only rounding could tell apart. */
export function compare(a: Sum, b: Sum): number {
  return a.value === b.value || Math.abs(a.value - b.value) <= a.doubt + b.doubt ? 0 : a.value - b.value;
}
