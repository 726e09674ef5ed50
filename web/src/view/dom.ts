export function element<T extends Element = HTMLElement>(id: string): T {
  const found = document.querySelector<T>(`#${id}`);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** Makes an element. Strings go into it only as text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** Passes over the second half of a double click, which falls on whatever has taken the place of the first's target. */
export function once(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) action();
  };
}

/** A button with a title, and small print beneath. */
export function choice(title: string, note: string, action: () => void): HTMLButtonElement {
  return make(
    "button",
    { type: "button", className: "choice", onclick: once(action) },
    make("b", {}, title),
    " ",
    make("small", {}, note),
  );
}

/** A button that is disabled in this way keeps the focus. */
export function enable(id: string, isEnabled: boolean): void {
  element(id).setAttribute("aria-disabled", String(!isEnabled));
}

export function onPress(id: string, action: () => void): void {
  element(id).onclick = () => {
    if (element(id).getAttribute("aria-disabled") !== "true") action();
  };
}

/** Refills a group of buttons, which is one stop for Tab and is gone through by the arrows. It keeps the focus. */
export function refill(
  group: HTMLElement,
  items: HTMLElement[],
  usual = 0,
  refuge: HTMLElement | SVGElement = element("board"),
): void {
  const hadFocus = group.contains(document.activeElement);
  group.replaceChildren(...items);
  const buttons = [...group.querySelectorAll("button")];
  const rest = (at: number) => {
    for (const [i, button] of buttons.entries()) button.tabIndex = i === at ? 0 : -1;
    return buttons[at];
  };
  const stop = rest(Math.min(Math.max(usual, 0), buttons.length - 1));
  if (hadFocus) (stop ?? refuge).focus({ preventScroll: true });
  group.onkeydown = (event) => {
    const at = buttons.indexOf(event.target as HTMLButtonElement);
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowUp: -1,
      ArrowRight: 1,
      ArrowDown: 1,
      Home: -at,
      End: -at - 1,
    };
    if (!(event.key in steps) || isShortcut(event)) return;
    event.preventDefault();
    rest((at + steps[event.key] + buttons.length) % buttons.length).focus();
  };
}

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

export const isStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const density = (): number => Math.min(Math.max(devicePixelRatio, 1), 2);

/** Sizes a canvas's pixels, and returns a pen that works in CSS pixels. */
export function penFor(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  const [across, down] = [width, height].map((side) => Math.max(Math.round(side * density()), 1));
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("there is no 2D canvas");
  pen.setTransform(density(), 0, 0, density(), 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

/** Returns a test of whether some things differ from what they were at the last test. */
export function changeDetector(): (...things: unknown[]) => boolean {
  let last: unknown[] = [];
  return (...things) => {
    const isChanged = things.length !== last.length || things.some((thing, i) => thing !== last[i]);
    last = things;
    return isChanged;
  };
}
