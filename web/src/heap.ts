/** A priority queue of numbers, least key first. */
export class Heap {
  private readonly items: { key: number; value: number }[] = [];

  push(value: number, key: number): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && key < items[(at - 1) >> 1].key; at = (at - 1) >> 1) items[at] = items[(at - 1) >> 1];
    items[at] = { key, value };
  }

  pop(): number | undefined {
    const { items } = this;
    const top = items[0];
    const last = items.pop();
    if (!last || items.length === 0) return top?.value;
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1].key < items[child].key) child++;
      if (last.key <= items[child].key) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return top.value;
  }
}
