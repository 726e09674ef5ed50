import assert from "node:assert/strict";
import { it } from "node:test";
import type { Page } from "puppeteer-core";
import { Tab } from "./tab";
import { ROMANIA, save } from "./wend";

const isFramedInGold = (tab: Tab) => tab.page.$eval("#table", (table) => getComputedStyle(table).boxShadow !== "none");

/** Colours and words say what is so. */
export function testTruths(page: () => Page): void {
  it("keeps gold for the goal, and says which move lost the game", async (t) => {
    const file = save("fork.dot", "digraph { a -> b; b -> won; b -> c [label=slip]; c -> stuck }");
    const tab = await Tab.open(t, page(), `${file} --from a --to won`);
    for (const state of ["b", "c", "stuck"]) await tab.find(state);
    await tab.awaitText("headline", /dead end/);
    assert.match(await tab.text("detail"), /Move 2 \(c\) lost the game/);
    assert.equal(await isFramedInGold(tab), false);
    await tab.find("won");
    await tab.page.click("#restart");
    await tab.playToTheEnd("pointer");
    assert.equal(await isFramedInGold(tab), true);
  });

  it("does not frame in gold a search that is given up", async (t) => {
    const game = 'start = 0\ndef moves(n):\n    return [1 - n]\ndef turn(n):\n    return ["max", "min"][n]\n';
    const file = save("circle.star", `${game}def payoff(n):\n    return 1\n`);
    const tab = await Tab.open(t, page(), `${file}#method=minimax&step=99`);
    await tab.awaitText("detail", /given up, since play can go on for ever/);
    assert.equal(await isFramedInGold(tab), false);
  });

  it("says who threw a game away", async (t) => {
    const tab = await Tab.open(t, page(), "tictactoe --from ....X.... --view all");
    await tab.stroke("pointer", (await tab.gripOf("b1")).from);
    await tab.awaitText("detail", /Move 1 \(.*b1.*\) lost the game for O/);
  });

  it("gives the figure that a colour of random play stands for", async (t) => {
    const tab = await Tab.open(t, page(), "hanoi --disks 1 --colour expected");
    await tab.awaitText("detail", /moves.*: 2\./);
  });

  it("says what the goal is", async (t) => {
    const tab = await Tab.open(t, page(), "peg --rows 4 --empty 2");
    await tab.awaitText("explanation", /The goal is to go on until one peg is left/);
  });

  it("ends a search from both ends on the goal", async (t) => {
    const tab = await Tab.open(t, page(), `${ROMANIA}#method=bidirectional&step=99`);
    await tab.awaitState("Bucharest");
  });

  it("ends alpha-beta where its line of best play does", async (t) => {
    const tab = await Tab.open(t, page(), "tictactoe --from XO..X...O --view all#method=alphabeta&step=9999");
    await tab.awaitText("headline", /visited/);
    await tab.awaitState((await tab.text("strip")).slice(-9));
  });

  it("counts the players' moves alike in the status and the legend", async (t) => {
    const tab = await Tab.open(t, page(), "coins --flips 3 --view all#path=0.0.0.0.0");
    await tab.awaitText("detail", /2 moves played, and 2 by chance/);
    assert.match(await tab.text("legend"), /your trail: 2 moves, and 2 by chance/);
  });

  it("marks a lost position outside the outline's band of those that can be won", async (t) => {
    const tab = await Tab.open(t, page(), "peg#show=outline&colour=winnable&path=0.0.0.0.0.0.0");
    await tab.awaitText("headline", /^Cannot be won/);
    const here = await tab.marker();
    await tab.page.goto(`${tab.page.url().split("#")[0]}#show=outline&colour=winnable`);
    for (let i = 0; i < 6; i++) await tab.page.click("#advance");
    await tab.awaitText("detail", /^6 moves played/);
    const [lost, winning] = [here, await tab.marker()];
    assert.equal(lost.x, winning.x);
    assert.ok(Math.abs(lost.y - winning.y) > 10, `${lost.y} and ${winning.y}`);
  });
}
