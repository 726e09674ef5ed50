import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, launch, type Page, type Viewport } from "puppeteer-core";
import type { Point } from "../src/model/geometry";
import { pageOf } from "./wend";

export const DESKTOP: Viewport = { width: 1280, height: 720 };
export const PHONE: Viewport = { width: 360, height: 640, hasTouch: true };
export const LANDSCAPE: Viewport = { width: 640, height: 360, hasTouch: true };
/** A desktop at 200% zoom. */
export const ZOOMED: Viewport = { width: 640, height: 360, deviceScaleFactor: 2 };

export type Program = "chromium" | "firefox-esr";

export function pathOf(program: Program): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** Starts a browser that looks up no names, so that it reaches only files and the loopback address. */
export function start(program: Program): Promise<Browser> {
  const executablePath = pathOf(program);
  if (!executablePath) throw new Error(`${program} is not installed`);
  if (program === "firefox-esr") {
    const extraPrefsFirefox = {
      "network.dns.disabled": true,
      "network.connectivity-service.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.trr.mode": 5,
    };
    return launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 90_000 });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  args.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
  return launch({ executablePath, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
}

const WAITING = { timeout: 20_000, polling: 10 };

export type Hand = "pointer" | "touch" | "keyboard";

/** The explorer in a browser. An exception, or a request to anywhere else, fails the test. */
export class Tab {
  private constructor(readonly page: Page) {}

  /** Opens a server's address, or a puzzle's page with any fragment after it. */
  static async open(t: TestContext, page: Page, what: string, viewport = DESKTOP): Promise<Tab> {
    const [puzzle, fragment = ""] = what.split("#");
    const url = puzzle.startsWith("http:") ? puzzle : pathToFileURL(pageOf(puzzle)).href;
    const own = puzzle.startsWith("http:") ? new URL("/", url).href : url;
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => {
      if (!request.url().startsWith(own) && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    t.after(async () => {
      page.removeAllListeners("pageerror").removeAllListeners("request");
      await page.goto("about:blank");
      assert.deepEqual(faults, []);
    });
    await page.setViewport(viewport);
    await page.goto(`${url}#${fragment}`);
    await page.waitForSelector("body[data-ready]");
    return new Tab(page);
  }

  text(id: string): Promise<string> {
    return this.page.$eval(`#${id}`, (element) => element.textContent ?? "");
  }

  async awaitText(id: string, pattern: RegExp): Promise<void> {
    const isThere = (id: string, source: string) =>
      new RegExp(source).test(document.getElementById(id)?.textContent ?? "");
    await this.page
      .waitForFunction(isThere, WAITING, id, pattern.source)
      .catch(async () => assert.match(await this.text(id), pattern));
  }

  boxOf(
    selector: string,
  ): Promise<{ x: number; y: number; width: number; height: number; right: number; bottom: number }> {
    return this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  /** Returns what a canvas shows once it has come to rest. */
  settled(id: string): Promise<string> {
    return this.page.$eval(`canvas#${id}`, async (canvas) => {
      for (let last = ""; ; ) {
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
        const now = canvas.toDataURL();
        if (now === last) return now;
        last = now;
      }
    });
  }

  /** Makes best moves on the board, or in the list if the board has no handles, until the game is over. */
  async playToTheEnd(hand: Hand): Promise<void> {
    if ((await this.text("advance")) === "By chance") await this.page.click("#advance");
    if (hand === "keyboard") await this.page.focus("#moves [tabindex='0']");
    for (let turn = 0; turn < 60; turn++) {
      await this.page.waitForFunction(() => document.querySelector("#table.over, #moves .best"), WAITING); // for chance
      const before = await this.page.evaluate(() =>
        document.querySelector("#table.over") ? undefined : location.hash,
      );
      if (before === undefined) return;
      await this.makeBestMove(hand);
      await this.page.waitForFunction((before) => location.hash !== before, WAITING, before);
    }
  }

  private async makeBestMove(hand: Hand): Promise<void> {
    const best = await this.page.evaluate(() => {
      const move = document.querySelector<HTMLElement>("#moves .best")?.dataset.move;
      const grip = document.querySelector<SVGGraphicsElement>(`#board [data-move="${move}"]`);
      const { x = 0, y = 0, width = 0, height = 0 } = grip?.getBoundingClientRect() ?? {};
      const [across, down] = (grip?.dataset.by ?? "")
        .split(" ")
        .map((length) => Number(length) * (grip?.getScreenCTM()?.a ?? 0));
      const from = { x: x + width / 2, y: y + height / 2 };
      return {
        move,
        from: grip ? from : undefined,
        to: grip?.dataset.by ? { x: from.x + across, y: from.y + down } : undefined,
      };
    });
    if (hand === "keyboard") return this.page.keyboard.press("Enter");
    if (best.from) await this.stroke(hand, best.from, best.to);
    const button = await this.page.$(best.from ? `#moves.offered [data-move="${best.move}"]` : "#moves .best");
    await (hand === "touch" ? button?.tap() : button?.click());
  }

  /** A tap or, given an end, a drag. */
  async stroke(hand: Hand, from: Point, to?: Point): Promise<void> {
    const { mouse, touchscreen } = this.page;
    if (hand === "touch") {
      const finger = await touchscreen.touchStart(from.x, from.y);
      if (to) await finger.move(to.x, to.y);
      return finger.end();
    }
    await mouse.move(from.x, from.y);
    await mouse.down();
    if (to) await mouse.move(to.x, to.y);
    await mouse.up();
  }

  /** What axe-core finds against WCAG and its own best practices. */
  async violations(): Promise<string[]> {
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(`${axe.source}; 0`);
    return this.page.evaluate(async () => {
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
  }
}
