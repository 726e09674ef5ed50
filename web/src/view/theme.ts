import type { Data } from "../model/data";
import type { Theme } from "../model/legend";
import { element } from "./dom";

const STORED = "wend-theme";

/** The reader's last choice comes first, then the author's, and then the system's. */
export function startsDark(data: Data): boolean {
  const chosen = withStorage((storage) => storage.getItem(STORED)) || data.theme;
  return chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function remember(isDark: boolean): void {
  withStorage((storage) => storage.setItem(STORED, isDark ? "dark" : "light"));
}

/** Storage may be forbidden, and the page works without it. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function applyTheme(data: Data, isDark: boolean): Theme {
  const name = isDark ? "dark" : "light";
  const root = document.documentElement;
  root.dataset.theme = name;
  for (const [role, colour] of Object.entries(data.palettes[name].named)) root.style.setProperty(`--${role}`, colour);
  element("theme").setAttribute("aria-pressed", String(isDark));
  return { ...data.palettes[name], isDark };
}
