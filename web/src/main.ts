import { unpack } from "./model/data";
import { Session } from "./model/session";
import { follow } from "./server";
import { element } from "./view/dom";
import { Page } from "./view/page";

async function start(): Promise<void> {
  const packed = element("data").textContent;
  const page = new Page();
  if (packed) await page.show(new Session(await unpack(packed)));
  else follow(page);
}

start().catch((error: unknown) => {
  element("title").textContent = "This browser cannot show the graph";
  throw error;
});
