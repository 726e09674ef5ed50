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
      "dom.w3c_touch_events.enabled": 1,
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

  async awaitAddress(pattern: RegExp): Promise<void> {
    await this.page
      .waitForFunction((source) => new RegExp(source).test(location.hash), WAITING, pattern.source)
      .catch(() => assert.match(this.page.url(), pattern));
  }

  /** The label of the state on the board. */
  state(): Promise<string | undefined> {
    return this.page.$eval("#board", (board) => board.ariaLabel?.replace("The board: ", ""));
  }

  async awaitState(label: string): Promise<void> {
    const isThere = (label: string) => document.getElementById("board")?.ariaLabel === `The board: ${label}`;
    await this.page.waitForFunction(isThere, WAITING, label).catch(async () => assert.equal(await this.state(), label));
  }

  /** Chooses the first state that Find offers. */
  async find(text: string): Promise<void> {
    await this.page.type("#find", text);
    await this.page.keyboard.press("Enter");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.page.waitForSelector("body[data-ready]");
  }

  /** Saves a file, and waits for the page to have its new edition. */
  async afterSaving(save: () => void): Promise<void> {
    const old = await this.page.$eval("body", (body) => body.dataset.ready);
    save();
    await this.page.waitForFunction((old) => document.body.dataset.ready !== old, WAITING, old);
  }

  /** The middles of the words that are written on the graph, and of the ring round the current state, as "ring". */
  private async painted(): Promise<Record<string, number[]>> {
    await this.settled("graph");
    return this.page.evaluate(async () => {
      const places: Record<string, number[]> = {};
      const pen = CanvasRenderingContext2D.prototype;
      const { fillText, stroke, roundRect } = pen;
      let last: number[] = [];
      const at = (on: CanvasRenderingContext2D, x: number, y: number) => {
        const point = on.getTransform().transformPoint({ x, y });
        return [Math.round(point.x), Math.round(point.y)];
      };
      const isGraph = ({ canvas }: CanvasRenderingContext2D) => canvas.id === "graph";
      pen.fillText = function (text, x, y) {
        if (isGraph(this)) places[text] = at(this, x, y);
        fillText.call(this, text, x, y);
      };
      pen.roundRect = function (x, y, width, height, radii) {
        last = at(this, x + width / 2, y + height / 2);
        roundRect.call(this, x, y, width, height, radii as number);
      };
      pen.stroke = function (...path: [Path2D?]) {
        if (isGraph(this) && this.lineWidth === 2.5 && path.length === 0) places.ring = last;
        Reflect.apply(stroke, this, path);
      };
      for (let i = 0; i < 2; i++) document.getElementById("theme")?.click();
      localStorage.clear();
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
      Object.assign(pen, { fillText, stroke, roundRect });
      return places;
    });
  }

  async placesOfWords(...words: string[]): Promise<Record<string, number[]>> {
    const places = await this.painted();
    return Object.fromEntries(words.map((word) => [word, places[word]]));
  }

  /** Where the current state is on the graph. */
  async marker(): Promise<Point> {
    const [x, y] = (await this.painted()).ring;
    return { x, y };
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

  /** Where a move is taken hold of on the board and, if it is a slide, where it ends. */
  private handleOf(move?: string): Promise<{ from?: Point; to?: Point }> {
    return this.page.evaluate((move) => {
      const grip = document.querySelector<SVGGraphicsElement>(`#board [data-move="${move}"]`);
      const { x = 0, y = 0, width = 0, height = 0 } = grip?.getBoundingClientRect() ?? {};
      const [across, down] = (grip?.dataset.by ?? "")
        .split(" ")
        .map((length) => Number(length) * (grip?.getScreenCTM()?.a ?? 0));
      const from = { x: x + width / 2, y: y + height / 2 };
      return {
        from: grip ? from : undefined,
        to: grip?.dataset.by ? { x: from.x + across, y: from.y + down } : undefined,
      };
    }, move);
  }

  /** The same, for the move whose title ends in some words. */
  async gripOf(title: string): Promise<{ from: Point; to?: Point }> {
    const move = await this.page.$$eval(
      "#moves button",
      (buttons, title) =>
        buttons.find((button) => button.querySelector("b")?.textContent?.endsWith(title))?.dataset.move,
      title,
    );
    const { from, to } = await this.handleOf(move);
    assert.ok(from, `${title} is not on the board, with ${await this.text("moves")}`);
    return { from, to };
  }

  /** The middle of a coloured piece that no move takes hold of. */
  async blockedPiece(): Promise<Point> {
    const middle = await this.page.$eval("#board", (board) => {
      const boxes = (selector: string) =>
        [...board.querySelectorAll(selector)].map((shape) => shape.getBoundingClientRect());
      const grips = boxes(".hint");
      const isHeld = ({ x, y }: Point) =>
        grips.some((grip) => grip.x < x && x < grip.right && grip.y < y && y < grip.bottom);
      const pieces = boxes(
        `g:first-child rect:not([fill="${getComputedStyle(board).getPropertyValue("--faint")}"])`,
      ).reverse();
      return pieces
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))
        .find((at) => !isHeld(at));
    });
    assert.ok(middle);
    return middle;
  }

  private async makeBestMove(hand: Hand): Promise<void> {
    const move = await this.page.evaluate(() => document.querySelector<HTMLElement>("#moves .best")?.dataset.move);
    const best = { move, ...(await this.handleOf(move)) };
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

  /** Moves some fingers at once. */
  async touch(from: Point[], to: Point[]): Promise<void> {
    const fingers = [];
    for (const { x, y } of from) fingers.push(await this.page.touchscreen.touchStart(x, y));
    for (const [i, finger] of fingers.entries()) await finger.move(to[i].x, to[i].y);
    for (const finger of fingers) await finger.end();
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
