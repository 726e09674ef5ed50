import type { Data, Patch } from "./model/data";
import { type Oracle, Session, TooHard } from "./model/session";
import type { Verdict } from "./model/verdict";
import type { Page } from "./view/page";

const GONE = "The server has stopped. This page will go on when it is started again.";
const TAKEN = "Another program has taken the server's port. Start wend again, and open the address that it prints.";
const RETRY_MILLISECONDS = 500;

/** Asks a server about one edition of its puzzle, for as long as it is known to be there. */
export function oracleAt(address: string, edition?: string, isThere = () => true): Oracle {
  const ask = async (path: string, question: object, signal?: AbortSignal): Promise<Patch> => {
    if (!isThere()) throw new Error(GONE);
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

/** Returns 128 bits of a message's HMAC, in hexadecimal. */
async function sign(secret: string, message: string): Promise<string> {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const mac = new Uint8Array(await crypto.subtle.sign("HMAC", key, bytes(message)), 0, 16);
  return Array.from(mac, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Waits until something answers on the server's port, and reports whether it knows the secret in the
 * page's address, without sending that. render/internal/explorer/secret.go is the other side.
 */
async function awaitServer(): Promise<boolean> {
  const secret = location.pathname.match(/^\/([0-9a-f]{32})\/$/)?.[1];
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    if (!secret) return true;
    const challenge = `${Date.now()}-${crypto.randomUUID()}`;
    const path = `/${await sign(secret, `challenge ${challenge}`)}/${challenge}`;
    const response = await fetch(path, { redirect: "manual", referrerPolicy: "no-referrer" }).catch(() => undefined);
    if (response) return (await response.text().catch(() => "")) === (await sign(secret, `answer ${challenge}`));
  }
}

/** What the server says at each change. */
interface News {
  edition: string;
  /** Whether it is still at work on the puzzle as it was last saved. */
  busy: boolean;
  failure: string;
  notes: string[] | null;
  /** They are null until it has them. */
  verdicts: Verdict[] | null;
}

/** Keeps a page showing the server's latest edition, and any failure to make the next. */
export function follow(page: Page): void {
  let shown: string | undefined;
  let queue = Promise.resolve();
  let news: WebSocket;
  const isThere = () => news.readyState === WebSocket.OPEN;
  const update = async ({ edition, busy, failure, notes, verdicts }: News) => {
    if (busy) page.annotate(true, notes ?? []);
    if (edition !== shown && isThere()) {
      const data: Data = await (await fetch("graph")).json();
      const session = new Session(data, oracleAt(location.href, data.edition, isThere));
      if (await page.show(session, busy || data.edition !== edition)) shown = data.edition;
    }
    page.annotate(busy && isThere(), notes ?? []);
    if (isThere()) page.fail(failure);
    if (edition === shown) page.judge(verdicts ?? undefined);
  };
  const listen = () => {
    news = new WebSocket(new URL("news", location.href.replace("http", "ws")));
    news.onmessage = (event) => {
      queue = queue.then(() => update(JSON.parse(event.data))).catch((error: unknown) => page.fail(String(error)));
    };
    news.onclose = async () => {
      page.annotate(false, []);
      page.fail(GONE);
      if (await awaitServer()) return listen();
      // The page gives up, since the browser may keep its connection to that program.
      history.replaceState(null, "", `/${location.hash}`); // so that a reload does not send the secret
      page.fail(TAKEN);
    };
  };
  listen();
}
