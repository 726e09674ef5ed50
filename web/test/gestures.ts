import assert from "node:assert/strict";
import { it } from "node:test";
import type { Page } from "puppeteer-core";
import { PHONE, Tab } from "./tab";
import { example, save, serve, sessionOf, stateOf } from "./wend";

const UNMOVED = /No moves played/;

/** A gesture plays the move that it shows, once, and no other. */
export function testGestures(page: () => Page): void {
  it("puts a disk back if it is dropped on a smaller one", async (t) => {
    const tab = await Tab.open(t, page(), "hanoi");
    const first = await tab.gripOf("disk 1 A→C");
    await tab.stroke("pointer", first.from, first.to);
    await tab.awaitText("detail", /1 move played/);
    const { from } = await tab.gripOf("disk 2 A→B");
    await tab.stroke("pointer", from, first.to);
    await tab.awaitText("detail", /^That piece cannot go there. 1 move played/);
  });

  for (const puzzle of ["klotski", "rush IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", "tiles 413/205", example("wolf")]) {
    it(`moves nothing when a blocked piece is dragged: ${puzzle}`, async (t) => {
      const tab = await Tab.open(t, page(), puzzle);
      const from = await tab.blockedPiece();
      for (const [x, y] of [
        [70, 0],
        [-70, 0],
        [0, 70],
        [0, -70],
      ]) {
        await tab.stroke("pointer", from, { x: from.x + x, y: from.y + y });
      }
      await tab.awaitText("detail", /^That piece cannot move now. No moves played/);
    });
  }

  it("plays nothing when a piece is brought back, or Escape is pressed", async (t) => {
    const tab = await Tab.open(t, page(), "tiles 413/205");
    const { mouse, keyboard } = tab.page;
    const { from, to = from } = await tab.gripOf("5 left");
    for (const change of [() => mouse.move(from.x, from.y), () => keyboard.press("Escape")]) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y);
      await change();
      await mouse.up();
      await tab.settled("graph");
      assert.match(await tab.text("detail"), UNMOVED);
    }
  });

  it("plays one move for a double click in the list", async (t) => {
    const tab = await Tab.open(t, page(), "hanoi");
    await tab.page.click("#moves button", { count: 2 });
    await tab.settled("graph");
    assert.match(await tab.text("detail"), /^1 move played/);
  });

  it("loses none of several quick clicks on the graph", async (t) => {
    const session = await sessionOf("hanoi");
    const places = ["CAA", "CBA", "BBA"].map((label) => session.graph.place(stateOf(session, label)));
    const middle = places[1];
    const tab = await Tab.open(t, page(), `hanoi#show=whole&view=${middle.x},${middle.y},1`);
    await tab.settled("graph");
    const { x, y, width, height } = await tab.boxOf("#graph");
    for (const place of places) {
      await tab.page.mouse.click(x + width / 2 + place.x - middle.x, y + height / 2 + place.y - middle.y);
    }
    await tab.awaitText("detail", /^3 moves played/);
  });

  it("loses no arrow key while a server lists the moves", async (t) => {
    const tab = await Tab.open(t, page(), await serve(t, "tiles 0,1,2,3/4,5,6,7/8,9,10,11/12,13,15,14"));
    await tab.page.$eval("#board", (board) => {
      for (let round = 0; round < 4; round++) {
        for (const way of "Left Left Up Up Right Right Down Down".split(" ")) {
          board.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}` }));
        }
      }
    });
    await tab.awaitText("detail", /32 moves played/);
  });

  it("pushes a box by an arrow key, and drags one onto its target", async (t) => {
    const level = save("corridor.xsb", "#######\n#     #\n#. $  #\n#@    #\n#######\n");
    const tab = await Tab.open(t, page(), `${example("sokoban")} --set-file level=${level}`);
    await tab.page.$eval("svg#board", (board) => board.focus());
    await tab.page.keyboard.press("ArrowLeft");
    await tab.awaitText("headline", /^1 move from/);
    const { from, to } = await tab.gripOf("L");
    assert.ok(to);
    await tab.stroke("pointer", from, to);
    await tab.awaitText("headline", /^Solved in 2 moves/);
  });

  it("takes a move that symmetry leaves out of the graph", async (t) => {
    const tab = await Tab.open(t, page(), "tictactoe --symmetry --view all", PHONE);
    await tab.stroke("touch", (await tab.gripOf("c3")).from);
    await tab.awaitText("detail", /1 move played.*turned or mirrored/);
  });

  it("pans and pinches what lies close by", async (t) => {
    const tab = await Tab.open(t, page(), "hanoi#show=nearby", PHONE);
    const plain = await tab.settled("nearby");
    const { x, y, width, height } = await tab.boxOf("#nearby");
    const middle = { x: x + width / 3, y: y + height / 2 };
    await tab.touch([middle], [{ x: middle.x + 50, y: middle.y }]);
    assert.notEqual(await tab.settled("nearby"), plain);
    const apart = (by: number) => [-by, by].map((side) => ({ x: middle.x + side, y: middle.y }));
    await tab.touch(apart(20), apart(40));
    await tab.awaitAddress(/lens=[^&]*,2\.0/);
    assert.match(await tab.text("detail"), UNMOVED);
  });
}
