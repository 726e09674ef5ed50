import assert from "node:assert/strict";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import type { Page } from "puppeteer-core";
import { Tab } from "./tab";
import { folder, save, serve, wend } from "./wend";

export const counter = (goal: string): string =>
  `start = 0\ngoal = ${goal}\ndef moves(n):\n    return {"add": (n + 1) % 9}\n`;

/** A server follows its files, and its pages keep their places. */
export function testSaving(page: () => Page): void {
  it("keeps a distant state of a large graph when a comment is saved", async (t) => {
    const script = wend("example pancakes");
    const tab = await Tab.open(t, page(), await serve(t, `${save("stack.star", script)} --set stack=2,4,1,3,8,7,6,5`));
    await tab.awaitText("caption", /40,320/);
    await tab.find("8 6 4 2 7 5 3 1");
    const there = await tab.state();
    await tab.afterSaving(() => save("stack.star", `${script}\n# a comment\n`));
    await tab.awaitText("caption", /40,320/);
    assert.equal(await tab.state(), there);
  });

  it("knows states by name once a row has been inserted", async (t) => {
    const rows = "a,b\nb,c\nc,d\nd,e\n";
    const tab = await Tab.open(t, page(), await serve(t, `${save("rows.csv", `from,to\n${rows}`)} --from a`));
    await tab.find("d");
    await tab.find("b");
    await tab.page.type("#find", "e");
    await tab.afterSaving(() => save("rows.csv", `from,to\na,x\nx,y\n${rows}`));
    await tab.page.keyboard.press("Enter");
    await tab.awaitState("e");
    await tab.page.evaluate(() => history.go(-2));
    await tab.awaitState("d");
  });

  it("keeps the current state where it was in a zoomed view", async (t) => {
    const chain = (length: number) => Array.from({ length }, (_, i) => `n${i},n${i + 1}\n`).join("");
    const tab = await Tab.open(t, page(), await serve(t, `${save("long.csv", `from,to\n${chain(8)}`)} --from n0`));
    for (let i = 0; i < 2; i++) await tab.page.click("#zoom-in");
    await tab.find("n7");
    await tab.settled("graph");
    const before = await tab.marker();
    await tab.afterSaving(() => save("long.csv", `from,to\n${chain(40)}`));
    assert.deepEqual(await tab.marker(), before);
  });

  it("serves more tabs than a browser has connections", async (t) => {
    const url = await serve(t, save("tabs.star", counter("5")));
    const tab = await Tab.open(t, page(), url);
    const others: Page[] = [];
    t.after(() => Promise.all(others.map((other) => other.close())).then(() => page().bringToFront()));
    while (others.length < 6) {
      others.push(await page().browser().newPage());
      await others.at(-1)?.goto(url, { timeout: 20_000 });
    }
    await tab.page.bringToFront();
    save("tabs.star", counter("8"));
    await tab.awaitText("headline", /^8 moves from/);
  });

  it("follows a folder that is made anew, and a link that is replaced", async (t) => {
    const [inner, link] = [join(folder, "inner"), join(folder, "inner", "link.star")];
    const remake = (goal: string) => {
      rmSync(inner, { recursive: true, force: true });
      mkdirSync(inner);
      symlinkSync(join(folder, save(`goal${goal}.star`, counter(goal))), link);
    };
    remake("3");
    const tab = await Tab.open(t, page(), await serve(t, "inner/link.star"));
    for (const goal of ["4", "5"]) {
      remake(goal);
      await tab.awaitText("headline", new RegExp(`^${goal} moves from`));
    }
  });

  it("quotes the line of an error, and shows notes and a slow reload", async (t) => {
    const tab = await Tab.open(t, page(), await serve(t, save("slip.star", counter("5"))));
    save("slip.star", counter("5").replace("(n):", "(n)"));
    await tab.awaitText("failure", /slip\.star:3: [\s\S]*3 \| def moves\(n\)$/);
    save("slip.star", `${counter("5")}def lable(n):\n    return n\n`);
    await tab.awaitText("notes", /lable/);
    save("slip.star", counter("-1").replace("(n + 1) % 9}", "n + 1 + 0 * len([i for i in range(20000)])}"));
    await tab.page.waitForSelector("#busy", { visible: true });
  });
}
