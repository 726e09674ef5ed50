import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import type { Browser, Page } from "puppeteer-core";
import { testGestures } from "./gestures";
import { testPlaces } from "./places";
import { counter, testSaving } from "./saving";
import { DESKTOP, type Hand, LANDSCAPE, PHONE, type Program, pathOf, start, Tab, ZOOMED } from "./tab";
import { testTruths } from "./truths";
import { example, ROMANIA, save, serve, startServer, wend } from "./wend";

const ENDINGS: [puzzle: string, ending: RegExp][] = [
  ["hanoi", /^Solved in 7 moves/],
  ["tiles 413/205", /^Solved in 5 moves/],
  ["peg --rows 4 --empty 2", /^Solved in 8 moves/],
  ["klotski AAb/AAc/.../d.. --to .../.../.AA/.AA", /^Solved in 4 moves/],
  ["rush ooBoooooBoCoAABoCooooooooooooooooooo", /^Solved in 3 moves/],
  ["ladder cold warm", /^Solved in 4 moves/],
  ["knight --from a1 --to h8", /^Solved in 6 moves/],
  ["sudoku 12..34..21..43..", /^Solved in 8 moves/],
  ["tictactoe --from XO..X...O", /X has won/],
  ["coins --flips 1", /over|won|drawn/],
  ["fibs --size 2 --ceiling 3 --view all", /over/],
  [example("jugs"), /^Solved in 6 moves/],
  [save("frogs.py", wend("example frogs.py")), /^Solved in 8 moves/],
  [`${resolve("../docs/editor.mmd")} --to Closed`, /^Solved in/],
  [ROMANIA, /^Solved in 4 moves, costing 418/],
];

const HANDS: Hand[] = ["pointer", "touch", "keyboard"];

/** The tests that every browser must pass. */
export function testIn(program: Program): void {
  describe(program, { skip: !pathOf(program) && !process.env.CI && `${program} is not installed` }, () => {
    let browser: Browser;
    let page: Page; // one for all the tests, since a new one takes Firefox seconds
    before(async () => {
      browser = await start(program);
      page = await browser.newPage();
    });
    after(() => browser.close());

    for (const test of [testGestures, testPlaces, testSaving, testTruths]) test(() => page);

    // The browsers share out the hands, unless EVERY_HAND is set.
    for (const [i, [puzzle, ending]] of ENDINGS.entries()) {
      for (const hand of process.env.EVERY_HAND ? HANDS : [HANDS[(i + +(program !== "chromium")) % 3]]) {
        it(`plays to the end by ${hand}: ${puzzle}`, async (t) => {
          const tab = await Tab.open(t, page, puzzle, hand === "touch" ? PHONE : DESKTOP);
          await tab.playToTheEnd(hand);
          assert.match(await tab.text("headline"), ending);
          assert.ok((await tab.text("announcer")).includes(await tab.text("headline")));
          if (hand === "keyboard") assert.notEqual(await page.evaluate(() => document.activeElement?.tagName), "BODY");
        });
      }
    }

    it("previews a move on the board and in the graph", async (t) => {
      const tab = await Tab.open(t, page, "hanoi");
      const look = async () => [await tab.settled("graph"), await page.$eval("#board", (board) => board.innerHTML)];
      const plain = await look();
      await page.hover("#moves button");
      for (const [i, previewed] of (await look()).entries()) assert.notEqual(previewed, plain[i]);
      assert.match(await tab.text("detail"), /No moves played/);
    });

    it("steps back with Back, and keeps the focus on a button that is disabled", async (t) => {
      const tab = await Tab.open(t, page, "hanoi");
      await page.click("#advance");
      await page.click("#advance");
      await tab.awaitText("detail", /^2 moves played/);
      await page.evaluate(() => history.back());
      await tab.awaitText("detail", /^1 move played/);
      await page.focus("#undo");
      await page.keyboard.press("Enter");
      await tab.awaitText("detail", /^No moves played/);
      assert.deepEqual(await page.evaluate(() => [document.activeElement?.id, document.activeElement?.ariaDisabled]), [
        "undo",
        "true",
      ]);
    });

    it("opens an address of release 5928c2a, and plays its route", async (t) => {
      const tab = await Tab.open(t, page, "hanoi#state=9&from=5&view=0.00,275.50,1.204");
      assert.equal(await page.$eval("#board", (board) => board.ariaLabel), "The board: CCB");
      assert.match(await tab.text("strip"), /ACA.*CCB/);
      await page.click("#play");
      await tab.awaitText("headline", /^Arrived in/);
    });

    it("only zooms on a double click, and refits when resized", async (t) => {
      const tab = await Tab.open(t, page, "hanoi --disks 5");
      const fitted = await tab.settled("graph");
      await page.setViewport({ width: 1000, height: 600 });
      assert.notEqual(await tab.settled("graph"), fitted);
      await page.setViewport(DESKTOP);
      assert.equal(await tab.settled("graph"), fitted);
      const { x, y, width, height } = await tab.boxOf("#graph");
      await page.mouse.click(x + width / 2, y + 0.93 * height, { count: 2 });
      await page.waitForFunction(() => location.hash.includes("view="));
      await new Promise((resolve) => setTimeout(resolve, 400));
      assert.match(await page.evaluate(() => location.hash), /^#state=0&/);
    });

    it("watches a search to its end, and announces it", async (t) => {
      const tab = await Tab.open(t, page, ROMANIA);
      await page.click("#mode-watch");
      await page.select("#method", "astar");
      await page.click("#step");
      await tab.awaitText("frontier", /Sibiu.*140 \+ 253 = 393.*Timisoara/);
      await page.select("#speed", "5");
      await page.click("#run");
      await tab.awaitText("announcer", /A\* visited 6 nodes.*418/);
      assert.deepEqual(await tab.violations(), []);
      assert.ok((await tab.boxOf("#frontier")).height >= (await tab.boxOf("#frontier canvas")).height);
    });

    it("remembers the theme, and saves an image with its title and legend", async (t) => {
      const tab = await Tab.open(t, page, "peg#show=outline&colour=to-goal");
      await page.click("#theme");
      await page.reload();
      await page.waitForSelector("[data-theme=dark] body[data-ready]");
      await tab.settled("graph");
      const written = await page.evaluate(() => {
        const texts: string[] = [];
        CanvasRenderingContext2D.prototype.fillText = (text) => texts.push(text);
        HTMLAnchorElement.prototype.click = () => {};
        document.getElementById("save")?.click();
        localStorage.clear();
        return texts.join("");
      });
      assert.match(written, /Peg solitaire.*you are here.*moves from a goal.*cannot be won/);
    });

    for (const [name, viewport] of Object.entries({ DESKTOP, PHONE, LANDSCAPE, ZOOMED })) {
      it(`is accessible, with the board and the moves in view: ${name}`, async (t) => {
        const tab = await Tab.open(t, page, "peg", viewport);
        for (const selector of ["#board", "#moves button", "#undo", "#headline"]) {
          const { x, y, right, bottom } = await tab.boxOf(selector);
          assert.ok(x >= 0 && y >= 0 && right <= viewport.width && bottom <= viewport.height, selector);
        }
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        const small = await page.$$eval("button, select, input", (targets) =>
          targets.flatMap((target) => {
            const { width, height } = target.getBoundingClientRect();
            const isCramped =
              Math.min(width, height) < 43.9 || (target.tagName === "BUTTON" && target.scrollWidth > width + 1);
            return width > 0 && isCramped ? target.outerHTML : [];
          }),
        );
        if (viewport !== DESKTOP) assert.deepEqual(small, []);
        for (const theme of viewport.height > 400 ? ["light", "dark"] : []) {
          assert.deepEqual(await tab.violations(), [], theme);
          await page.click("#theme");
        }
      });
    }

    it("keeps users' text as text", async (t) => {
      const label = "<img src=x onerror=alert(1)></script>";
      const tab = await Tab.open(
        t,
        page,
        `${save("markup.dot", `graph { label="${label}"; a -- "${label}" }`)} --from a`,
      );
      assert.ok((await tab.text("moves")).includes(label));
      assert.equal(await page.$("img"), null);
    });

    it("goes on after a restart, from an address of release 5928c2a", async (t) => {
      const { url, stop } = await startServer(t, "hanoi");
      const tab = await Tab.open(t, page, `${url}#state=9&from=5&view=0.00,275.50,1.204`);
      assert.equal(await page.$eval("#board", (board) => board.ariaLabel), "The board: CCB");
      await stop();
      await tab.awaitText("failure", /has stopped/);
      const again = await startServer(t, "hanoi --title Again", new URL(url).port);
      assert.equal(again.url, url);
      await tab.awaitText("title", /Again/);
      await tab.awaitText("failure", /^$/);
    });

    it("does not give its secret to another program on the server's port", async (t) => {
      const { url, stop } = await startServer(t, "tiles 5,1,7,3/9,2,11,4/13,6,15,8/0,10,14,12");
      const tab = await Tab.open(t, page, url);
      await page.click("#advance");
      await tab.awaitText("detail", /^1 move played/);
      await stop();
      await tab.awaitText("failure", /has stopped/);
      const heard: string[] = [];
      const other = createServer((request, response) => {
        heard.push(`${request.url} ${request.rawHeaders}`);
        response.end("hello");
      });
      t.after(() => other.close().closeAllConnections());
      await once(other.listen(Number(new URL(url).port), "127.0.0.1"), "listening");
      await tab.awaitText("failure", /Another program/);
      await page.click("#moves button:last-of-type");
      await tab.settled("graph");
      assert.equal(heard.length, 1);
      await page.reload();
      assert.ok(!heard.join().includes(new URL(url).pathname.slice(1, -1)));
    });

    it("steps through a counterexample, and gives the verdicts again at each save", async (t) => {
      const model = (bad: number) => `${counter("5")}def bad(n):\n    return n == ${bad}\nnever = [bad]\n`;
      const tab = await Tab.open(t, page, await serve(t, save("model.star", model(2))));
      await tab.awaitText("properties", /never bad: violated after 2 moves/);
      await page.click("#properties button");
      await tab.awaitText("step-words", /^Step 0 of 2/);
      await page.click("#step-on");
      await tab.awaitText("step-words", /^Step 1 of 2: add/);
      await page.click("#step-on");
      await tab.awaitText("step-words", /violated here/i);
      assert.match(await tab.text("headline"), /^3 moves from/);
      save("model.star", model(9));
      await tab.awaitText("properties", /never bad: holds in all 9 states/);
    });

    it("follows a script as it is edited, and shows an error over the last good graph", async (t) => {
      const tab = await Tab.open(t, page, await serve(t, save("edited.star", counter("5"))));
      await page.click("#advance");
      await tab.awaitText("headline", /^4 moves from/);
      save("edited.star", counter("5 +* 1"));
      await tab.awaitText("failure", /edited\.star:2/);
      assert.match(await tab.text("headline"), /^4 moves from/);
      save("edited.star", counter("8"));
      await tab.awaitText("headline", /^7 moves from/);
      await tab.awaitText("failure", /^$/);
      assert.match(await tab.text("detail"), /^1 move played/);
    });
  });
}
