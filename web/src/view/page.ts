import { Mark } from "../model/data";
import { capital } from "../model/english";
import { keysOf, type Theme, tonesOf } from "../model/legend";
import { carryOver } from "../model/place";
import type { Session, Showing } from "../model/session";
import { explanation, moveTitle, report } from "../model/words";
import { Board } from "./board";
import type { Context } from "./context";
import { changeDetector, element, enable, make, onPress, write } from "./dom";
import { Finder } from "./finder";
import { Addresses } from "./history";
import { legendItem, saveImage } from "./key";
import { Moves } from "./moves";
import { thumbnail } from "./paint";
import { Searches } from "./searches";
import { Stage } from "./stage";
import { Strip } from "./strip";
import { applyTheme, remember, startsDark } from "./theme";

const SHOWINGS: Record<Showing, string> = { whole: "Whole graph", nearby: "Close by", outline: "Outline" };
const CHANCE_TIME = 450;

/** Joins the parts of the page to a session. */
export class Page implements Context {
  session!: Session;
  theme!: Theme;
  tones: Uint32Array = new Uint32Array();
  previewed: number[] = [];
  offered?: number[];

  private parts?: { board: Board; moves: Moves; stage: Stage; others: { render(): void }[]; addresses: Addresses };
  private isWatching = false;
  /** The timer of the next move that is to be made by itself, and whether more will follow it. */
  private player?: { timer: number; isPlayingOut: boolean };
  private readonly hasMoved = changeDetector();
  private readonly hasNewTones = changeDetector();
  private readonly hasNewKeys = changeDetector();
  private readonly hasNewStep = changeDetector();

  /** Shows a session: the first at the place in the address, and each later one at the place of the last. */
  async show(session: Session): Promise<void> {
    const { data } = session;
    const isFirst = !this.parts;
    if (!isFirst) await carryOver(this.session, session);
    if (!isFirst) this.session.onChange = () => {};
    this.stop();
    this.theme = applyTheme(data, isFirst ? startsDark(data) : this.theme.isDark);
    this.session = session;
    this.parts ??= this.assemble();
    if (isFirst) await this.parts.addresses.read();
    document.title = data.title || "wend";
    write("title", data.title || "wend");
    this.listChoices();
    session.onChange = (isStep) => this.update(isStep);
    if (isFirst) this.update(false);
    else session.arrive(false);
    document.body.dataset.ready = data.edition ?? "";
  }

  /** Shows an error over the graph, or takes it away. */
  fail(failure: string): void {
    write("failure", failure);
  }

  preview(moves: number[]): void {
    if (moves.join() === this.previewed.join()) return;
    this.previewed = moves;
    this.renderPlay();
  }

  offer(moves?: number[]): void {
    [this.offered, this.previewed] = [moves, []];
    this.renderPlay();
  }

  act(action: (session: Session) => unknown): void {
    const { session } = this;
    const played = session.walk.steps.length;
    this.stop();
    void Promise.resolve(action(session)).then(() => {
      if (session.walk.trail.length > 0 && session.walk.steps.length > played) this.playOn(false);
    });
  }

  private assemble(): NonNullable<Page["parts"]> {
    const stage = new Stage(this);
    onPress("theme", () => {
      this.theme = applyTheme(this.session.data, !this.theme.isDark);
      remember(this.theme.isDark);
      this.update(false);
    });
    onPress("save", () => saveImage(this, stage));
    onPress("undo", () => this.act((session) => session.undo()));
    onPress("restart", () =>
      this.act((session) => session.jump(session.ends?.to === undefined ? session.graph.start : session.ends.from)),
    );
    onPress("advance", () => this.act((session) => session.advance()));
    onPress("play", () => this.playOut());
    for (const mode of ["play", "watch"]) {
      onPress(`mode-${mode}`, () => {
        this.isWatching = mode === "watch";
        this.act((session) => session.arrive(false));
      });
    }
    element("colouring").onchange = () => {
      this.session.colouring = element<HTMLSelectElement>("colouring").selectedIndex;
      this.update(false);
    };
    addEventListener("keydown", ({ key }) => key === "Escape" && this.offer());
    addEventListener("popstate", () => this.stop());
    const others = [new Strip(this), new Finder(this), new Searches(this)];
    return {
      board: new Board(this),
      moves: new Moves(this),
      stage,
      others,
      addresses: new Addresses(() => this.session),
    };
  }

  private listChoices(): void {
    const { data, showings } = this.session;
    element("colouring").hidden = data.colourings.length < 2;
    element("colouring").replaceChildren(...data.colourings.map(({ title }) => make("option", {}, `Colour: ${title}`)));
    element("showings").replaceChildren(
      ...showings.map((showing) => {
        const onclick = () => {
          this.session.showing = showing;
          this.update(false);
        };
        const name = showing === "whole" && this.session.isPartial ? "Map" : SHOWINGS[showing];
        return make("button", { type: "button", id: `show-${showing}`, onclick }, name);
      }),
    );
  }

  private update(isStep: boolean): void {
    const { session, theme, parts } = this;
    const { graph, watch, walk } = session;
    if (watch?.isPlaying && !this.hasNewStep(watch, watch.step, theme, session.view, session.showing)) return;
    if (this.hasMoved(session, session.state, graph.first[session.state], watch))
      [this.previewed, this.offered] = [[], undefined];
    if (this.hasNewTones(graph, graph.size, theme, session.colouring, watch?.moment))
      this.tones = tonesOf(session, theme);
    if (session.failure) this.fail(session.failure);
    session.failure = "";
    this.isWatching ||= watch !== undefined;
    element("playing").hidden = this.isWatching;
    element("watching").hidden = !this.isWatching;
    const pressed = { "mode-play": !this.isWatching, "mode-watch": this.isWatching };
    for (const [id, isPressed] of Object.entries(pressed)) element(id).setAttribute("aria-pressed", String(isPressed));
    for (const showing of session.showings)
      element(`show-${showing}`).setAttribute("aria-pressed", String(showing === session.showing));
    element<HTMLSelectElement>("colouring").selectedIndex = session.colouring;
    enable("undo", walk.steps.length > 0);
    enable("advance", session.canAdvance);
    enable("play", session.canAdvance || session.route.length > 0);
    write("advance", graph.is(walk.current, Mark.chancesTurn) ? "By chance" : "Best move");
    this.tell();
    this.renderPlay();
    for (const part of parts?.others ?? []) part.render();
    parts?.addresses.write(isStep);
  }

  private renderPlay(): void {
    this.parts?.board.render();
    this.parts?.moves.render();
    this.parts?.stage.repaint();
  }

  private tell(): void {
    const { session, theme } = this;
    const { graph, watch } = session;
    const aim = session.aim ?? graph.goalCard;
    const { headline, detail, isOver } = report(session);
    write("headline", headline);
    write("detail", detail);
    element("table").classList.toggle("over", isOver);
    const move = watch ? undefined : session.walk.steps.at(-1)?.move;
    const played = move === undefined ? "" : `${capital(moveTitle(graph, move))}. `;
    if (isOver || !(watch?.isPlaying || this.player?.isPlayingOut))
      write("announcer", `${played}${headline}. ${detail}`);
    element("aim").hidden = aim === undefined;
    write("aim-name", session.ends?.to !== undefined ? "End" : graph.all(Mark.goal).length > 1 ? "A goal" : "Goal");
    if (aim !== undefined) thumbnail(this, aim, 50, element("aim-card"));
    for (const id of ["caption", "caption-below"]) write(id, session.caption);
    write("explanation", explanation(session));
    const keys = keysOf(session, theme);
    if (this.hasNewKeys(JSON.stringify(keys), theme))
      element("legend").replaceChildren(...keys.map((key) => legendItem(key, this)));
  }

  private async playOut(): Promise<void> {
    const { session } = this;
    const { graph, ends, walk } = session;
    if (this.player?.isPlayingOut) return this.stop();
    const isOnRoute = session.route.some((move) => graph.source[move] === walk.current);
    if (ends?.to !== undefined && !isOnRoute) await session.jump(ends.from);
    this.playOn(true, 0);
  }

  /** Makes chance's move after a pause or, when playing out, everyone's. */
  private playOn(isPlayingOut: boolean, pause = CHANCE_TIME): void {
    const { session } = this;
    this.stop();
    const isChance = session.graph.is(session.walk.current, Mark.chancesTurn) && !session.ends;
    if (!(isPlayingOut ? session.canAdvance : isChance)) return;
    const advance = async () => {
      const hasMoved = await session.advance();
      // The longer the way, the quicker the pace.
      const pause = isPlayingOut
        ? Math.max(520 - 4 * (session.walk.trail.length + session.ahead.length), 180)
        : CHANCE_TIME;
      if (this.player === player) hasMoved ? this.playOn(isPlayingOut, pause) : this.stop();
    };
    const player = { timer: window.setTimeout(advance, pause), isPlayingOut };
    this.player = player;
    write("play", isPlayingOut ? "Pause" : "Play out");
  }

  private stop(): void {
    clearTimeout(this.player?.timer);
    this.player = undefined;
    write("play", "Play out");
  }
}
