import { formatAddress, parseAddress } from "../model/address";
import { addressOf, restore } from "../model/place";
import type { Session } from "../model/session";

/** Keeps the address in step with the session. Each step gets an entry of its own, so that Back steps back. */
export class Addresses {
  private pending?: number;

  constructor(private readonly session: () => Session) {
    addEventListener("popstate", () => this.read());
  }

  read(): Promise<void> {
    clearTimeout(this.pending);
    return restore(this.session(), parseAddress(location.hash));
  }

  /** Lesser changes are written a moment later, since browsers limit how often the address may change. */
  write(isStep: boolean): void {
    const put = () => {
      const address = formatAddress(addressOf(this.session()));
      try {
        if (address !== location.hash) history[isStep ? "pushState" : "replaceState"](null, "", address);
      } catch {
        this.pending = window.setTimeout(put, 1000);
      }
    };
    clearTimeout(this.pending);
    if (isStep) put();
    else this.pending = window.setTimeout(put, 150);
  }
}
