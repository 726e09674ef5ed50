const [whole, fraction] = [21, 6].map((digits) => new Intl.NumberFormat("en", { maximumSignificantDigits: digits }));

export function number(n: number): string {
  if (Math.abs(n) >= 1e4 && !Number.isInteger(n)) return whole.format(Math.round(100 * n) / 100);
  return (Number.isInteger(n) ? whole : fraction).format(n + 0);
}

/** Writes a game's value or a chance, which needs fewer digits than a cost. */
export const rounded = (n: number): string => number(Number.isInteger(n) ? n : Number(n.toPrecision(4)));

export const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

export const a = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function shorten(text: string, most: number): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}
