import { formatAddress, parseAddress } from "../model/address";
import { addressOf, restore } from "../model/place";
import type { Session } from "../model/session";

const MOST_ENTRIES = 10;

/**
 * Keeps the address in step with the session, so that Back steps back. The page takes only so
 * many entries of the browser's history, and in a longer game those stand for its latest steps.
 */
export class Addresses {
  /** The address that each entry now stands for, which may be later than the one that it was made with. */
  private readonly entries: string[] = [];
  private at: number = history.state?.entry ?? 0;
  private pending?: number;

  /** Shows the place of the entry that the browser is at, and reports whether its state was found. */
  read(session: Session): Promise<boolean> {
    clearTimeout(this.pending);
    const entry: number | undefined = history.state?.entry;
    if (entry === undefined && this.entries.length > 0) this.entries.length = ++this.at; // an address was typed
    this.at = entry ?? this.at;
    return restore(session, parseAddress(this.entries[this.at] ?? location.hash));
  }

  /** Lesser changes are written a moment later, since browsers limit how often the address may change. */
  write(session: Session, isStep: boolean): void {
    clearTimeout(this.pending);
    if (isStep) this.put(session, true);
    else this.pending = window.setTimeout(() => this.put(session, false), 150);
  }

  private put(session: Session, isStep: boolean): void {
    const address = formatAddress(addressOf(session));
    const isNew = isStep && address !== location.hash;
    const hasRoom = isNew && this.at < MOST_ENTRIES;
    try {
      if (hasRoom) history.pushState({ entry: this.at + 1 }, "", address);
      else if (address !== location.hash || !history.state) history.replaceState({ entry: this.at }, "", address);
    } catch {
      this.pending = window.setTimeout(() => this.put(session, isStep), 1000);
      return;
    }
    if (hasRoom) this.entries.length = ++this.at;
    else if (isNew) this.entries.shift();
    this.entries[this.at] = address;
  }
}
