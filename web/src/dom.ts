/** The page's element with an id. */
export function element<T extends HTMLElement = HTMLButtonElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** A new element. Strings among its children are always text, never markup. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** A list item that is one wide button. */
export function choice(text: string, note: string, choose: () => void, good = false): HTMLLIElement {
  const button = make("button", text, make("small", note));
  button.classList.toggle("good", good);
  button.addEventListener("click", choose);
  return make("li", button);
}

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}
