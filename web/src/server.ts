import type { Data, Patch } from "./model/data";
import { type Oracle, Session, TooHard } from "./model/session";
import type { Page } from "./view/page";

const GONE = "The server has stopped. This page will go on when it is started again.";

/** Asks a server about one edition of its puzzle. */
export function oracleAt(address: string, edition?: string): Oracle {
  const ask = async (path: string, question: object, signal?: AbortSignal): Promise<Patch> => {
    const request = { method: "POST", body: JSON.stringify({ edition, ...question }), signal };
    const response = await fetch(new URL(path, address), request).catch(() => Promise.reject(new Error(GONE)));
    if (response.ok) return response.json();
    const reason = (await response.text()).trim();
    throw response.status === 503 ? new TooHard(reason) : new Error(reason);
  };
  return {
    moves: (states) => ask("moves", { states }),
    hint: (state, patient, signal) => ask("hint", { states: [state], patient }, signal),
  };
}

/** Keeps a page showing the server's latest edition, and any failure to make the next. */
export function follow(page: Page): void {
  let shown: string | undefined;
  let queue = Promise.resolve();
  const news = new EventSource("news");
  news.addEventListener("error", () => page.fail(GONE));
  news.addEventListener("message", (event) => {
    const { edition, failure }: { edition: string; failure: string } = JSON.parse(event.data);
    const update = async () => {
      if (edition !== shown) {
        const data: Data = await (await fetch("graph")).json();
        await page.show(new Session(data, oracleAt(location.href, data.edition)));
        shown = data.edition;
      }
      page.fail(failure);
    };
    queue = queue.then(update).catch((error: unknown) => page.fail(String(error)));
  });
}
