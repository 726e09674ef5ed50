import assert from "node:assert/strict";
import { it } from "node:test";
import type { Page } from "puppeteer-core";
import { PHONE, Tab } from "./tab";
import { example, ROMANIA } from "./wend";

/** The address, a chosen route and Find all keep the reader's place. */
export function testPlaces(page: () => Page): void {
  it("has the view in the address once it has followed a move", async (t) => {
    const tab = await Tab.open(t, page(), "hanoi --disks 4");
    for (let i = 0; i < 3; i++) await tab.page.click("#zoom-in");
    await tab.settled("graph");
    await tab.page.click("#advance");
    await tab.page.mouse.move(0, 0);
    const address = await tab.page.evaluate(() => location.hash);
    const seen = await tab.marker();
    await tab.page.evaluate((address) => history.replaceState(null, "", address), address);
    await tab.reload();
    assert.deepEqual(await tab.marker(), seen);
  });

  it("keeps the table of searches through a click on the route, and a reload", async (t) => {
    const tab = await Tab.open(t, page(), `${ROMANIA}#method=bfs&step=99`);
    await tab.page.select("#method", "astar");
    await tab.page.select("#speed", "5");
    await tab.page.click("#run");
    await tab.awaitText("result-rows", /Breadth first.*A\*/);
    await tab.page.click("#strip button:nth-child(2)");
    await tab.awaitState("Sibiu");
    await tab.awaitText("result-rows", /Breadth first.*A\*/);
    await tab.awaitAddress(/pick=/);
    await tab.reload();
    await tab.awaitText("result-rows", /Breadth first.*A\*/);
    await tab.awaitState("Sibiu");
  });

  it("takes few entries of the history in a long game, and Back still undoes one move", async (t) => {
    const tab = await Tab.open(t, page(), "hanoi --disks 5");
    await tab.page.evaluate(() => {
      const { pushState } = history;
      history.pushState = (...entry) => {
        document.body.dataset.pushed = `${document.body.dataset.pushed ?? ""}.`;
        pushState.apply(history, entry);
      };
    });
    for (let i = 0; i < 25; i++) await tab.page.click("#advance");
    await tab.awaitText("detail", /^25 moves played/);
    assert.ok((await tab.page.evaluate(() => document.body.dataset.pushed?.length ?? 0)) <= 10);
    await tab.page.evaluate(() => history.back());
    await tab.awaitText("detail", /^24 moves played/);
  });

  it("measures a chosen route from its own start", async (t) => {
    const tab = await Tab.open(t, page(), ROMANIA);
    await tab.find("Zerind");
    await tab.find("Oradea");
    await tab.page.click("#pin");
    await tab.find("Craiova");
    await tab.page.click("#play");
    await tab.awaitText("headline", /^Arrived in 3 moves, costing 377/);
    assert.match(await tab.text("detail"), /from Oradea. The best possible is 3 moves, costing 377/);
  });

  it("plays out from where the reader has strayed, and keeps their moves", async (t) => {
    const tab = await Tab.open(t, page(), ROMANIA);
    await tab.page.click("#pin");
    await tab.find("Fagaras");
    await tab.find("Zerind");
    await tab.find("Oradea");
    await tab.page.click("#play");
    await tab.awaitState("Fagaras");
    await tab.page.click("#undo");
    await tab.page.click("#undo");
    await tab.awaitState("Oradea");
    await tab.page.click("#undo");
    await tab.awaitState("Zerind");
    assert.match(await tab.text("detail"), /^1 move played/);
  });

  it("brings a chosen route into view, with its names", async (t) => {
    const tab = await Tab.open(t, page(), "ladder cold warm --view all");
    await tab.page.click("#pin");
    await tab.find("cash");
    await tab.awaitText("route-name", /shortest route/);
    await tab.settled("graph");
    const words = (await tab.text("strip")).match(/[a-z]{4}/g) ?? [];
    const [places, { width, height }] = [await tab.placesOfWords(...words), await tab.boxOf("#graph")];
    assert.ok(words.length > 3);
    for (const word of words) {
      const [x, y] = places[word] ?? [];
      assert.ok(x > 0 && x < width && y > 0 && y < height, word);
    }
  });

  it("finds 4,3 on a phone, and leaves it in sight", async (t) => {
    const tab = await Tab.open(t, page(), `${example("jugs")} --view all`, PHONE);
    await tab.find("4,3");
    await tab.awaitState("(4, 3)");
    assert.ok((await tab.boxOf("#canvases")).y >= 0);
  });

  it("has the modes, Find and the legend on a phone's first screen, and room for a search's table", async (t) => {
    const tab = await Tab.open(t, page(), `${ROMANIA}#method=bfs&step=99`, PHONE);
    for (const selector of ["#mode-watch", "#find", "#legend"]) {
      assert.ok((await tab.boxOf(selector)).bottom <= PHONE.height, selector);
    }
    await tab.awaitText("result-rows", /Breadth first/);
    assert.ok((await tab.boxOf("#results")).bottom <= (await tab.boxOf("#findings")).bottom);
  });
}
