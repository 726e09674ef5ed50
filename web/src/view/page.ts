import { Mark } from "../model/data";
import { capital } from "../model/english";
import { keysOf, type Theme, tonesOf } from "../model/legend";
import { carryOver } from "../model/place";
import type { Session, Showing } from "../model/session";
import type { Verdict } from "../model/verdict";
import { moveTitle, report } from "../model/words";
import { Board } from "./board";
import type { Context } from "./context";
import { changeDetector, element, enable, make, onPress, write } from "./dom";
import { Finder } from "./finder";
import { Addresses } from "./history";
import { legendItem, saveImage } from "./key";
import { Moves } from "./moves";
import { thumbnail } from "./paint";
import { Player } from "./player";
import { Searches } from "./searches";
import { Stage } from "./stage";
import { Strip } from "./strip";
import { applyTheme, remember, startsDark } from "./theme";
import { Verdicts } from "./verdicts";

const SHOWINGS: Record<Showing, string> = { whole: "Whole graph", nearby: "Close by", outline: "Outline" };

/** Joins the parts of the page to a session. */
export class Page implements Context {
  session!: Session;
  theme!: Theme;
  tones: Uint32Array = new Uint32Array();
  previewed: number[] = [];
  offered?: number[];

  private parts?: { board: Board; moves: Moves; stage: Stage; others: { render(): void }[] };
  private queue: Promise<unknown> = Promise.resolve();
  private readonly addresses = new Addresses();
  private isWatching = false;
  private readonly player = new Player();
  private readonly verdicts = new Verdicts(this);
  private readonly hasMoved = changeDetector();
  private readonly hasNewTones = changeDetector();
  private readonly hasNewKeys = changeDetector();
  private readonly hasNewStep = changeDetector();

  /**
   * Shows a session: the first at the place in the address, and each later one at the place of the last.
   * An interim one is passed over if it lacks that place. Reports whether it was shown.
   */
  async show(session: Session, isInterim = false): Promise<boolean> {
    const { data } = session;
    const isFirst = !this.parts;
    if (isInterim && !isFirst && !this.session.isPartial) return false;
    const isFound = await (isFirst ? this.addresses.read(session) : carryOver(this.session, session));
    if (isInterim && !isFound) return false;
    if (!isFirst) this.session.onChange = () => {};
    this.player.stop();
    this.theme = applyTheme(data, isFirst ? startsDark(data) : this.theme.isDark);
    this.session = session;
    this.isWatching ||= session.results.size > 0;
    this.verdicts.show(undefined);
    this.parts ??= this.assemble();
    document.title = data.title || "wend";
    write("title", data.title || capital(`${data.noun} graph`));
    this.listChoices();
    session.onChange = (isStep) => this.update(isStep);
    this.update(false);
    document.body.dataset.ready = data.edition ?? "";
    return true;
  }

  /** Shows an error over the graph, or takes it away. */
  fail(failure: string): void {
    write("failure", failure);
  }

  /** Shows whether a server is reading the puzzle again, and its notes on what it has read. */
  annotate(isBusy: boolean, notes: string[]): void {
    element("busy").hidden = !isBusy;
    element("notes").replaceChildren(...notes.map((note) => make("li", {}, capital(note))));
  }

  /** Shows the verdicts on the present session or, without any, that the last are out of date. */
  judge(verdicts?: Verdict[]): void {
    this.verdicts.show(verdicts);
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
    this.session.interrupt();
    this.enqueue(action);
  }

  /** A server takes time to answer, and nothing that the reader does meanwhile may be lost or done out of turn. */
  private enqueue(action: (session: Session) => unknown): void {
    const { session } = this;
    const run = async () => {
      if (session !== this.session) return; // its states have other numbers now
      const { walk } = session;
      const played = walk.steps.length;
      this.player.stop();
      await action(session);
      if (session.walk === walk && walk.trail.length > 0 && walk.steps.length > played) this.player.playOn(session);
    };
    this.queue = this.queue.then(run).catch(reportError);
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
    onPress("restart", () => this.act((session) => session.restart()));
    onPress("advance", () => this.enqueue((session) => session.advance()));
    onPress("play", () => (this.player.isPlayingOut ? this.player.stop() : this.player.playOut(this.session)));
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
    addEventListener("popstate", () => this.act((session) => this.addresses.read(session)));
    const others = [new Strip(this), new Finder(this), new Searches(this), this.verdicts];
    return { board: new Board(this), moves: new Moves(this), stage, others };
  }

  private listChoices(): void {
    const { data, showings } = this.session;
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
    if (watch?.isPlaying && !this.hasNewStep(watch, watch.step, theme, session.view, session.lens, session.showing))
      return;
    if (this.hasMoved(session, session.state, graph.first[session.state], watch))
      [this.previewed, this.offered] = [[], undefined];
    if (this.hasNewTones(graph, graph.size, theme, session.colouring, watch?.moment))
      this.tones = tonesOf(session, theme);
    if (session.failure) this.fail(session.failure);
    session.failure = "";
    this.isWatching = session.canSearch && (this.isWatching || watch !== undefined);
    element("modes").hidden = !session.canSearch;
    element("playing").hidden = this.isWatching;
    element("watching").hidden = !this.isWatching;
    const pressed = { "mode-play": !this.isWatching, "mode-watch": this.isWatching };
    for (const [id, isPressed] of Object.entries(pressed)) element(id).setAttribute("aria-pressed", String(isPressed));
    for (const showing of session.showings)
      element(`show-${showing}`).setAttribute("aria-pressed", String(showing === session.showing));
    element<HTMLSelectElement>("colouring").selectedIndex = session.colouring;
    element("colouring").hidden = session.data.colourings.length < 2 || watch !== undefined;
    enable("undo", walk.steps.length > 0);
    enable("advance", session.canAdvance);
    enable("play", session.canAdvance || session.route.length > 0);
    write("advance", graph.is(walk.current, Mark.chancesTurn) ? "By chance" : "Best move");
    this.tell();
    this.renderPlay();
    for (const part of parts?.others ?? []) part.render();
    this.addresses.write(session, isStep);
  }

  private renderPlay(): void {
    this.parts?.board.render();
    this.parts?.moves.render();
    this.parts?.stage.render();
  }

  private tell(): void {
    const { session, theme } = this;
    const { graph, watch } = session;
    const aim = session.aim ?? graph.goalCard;
    const { headline, detail, ending } = report(session);
    write("headline", headline);
    write("detail", detail);
    element("table").className = ending ? `over ${ending}` : "";
    const move = watch ? undefined : session.walk.steps.at(-1)?.move;
    const played = move === undefined ? "" : `${capital(moveTitle(graph, move))}. `;
    if (ending || !(watch?.isPlaying || this.player.isPlayingOut))
      write("announcer", `${played}${headline}. ${detail}`);
    element("aim").hidden = aim === undefined;
    write("aim-name", session.ends?.to !== undefined ? "End" : graph.all(Mark.goal).length > 1 ? "A goal" : "Goal");
    if (aim !== undefined) thumbnail(this, aim, 52, element("aim-card"));
    for (const id of ["caption", "caption-below"]) write(id, session.caption);
    const keys = keysOf(session, theme);
    if (this.hasNewKeys(JSON.stringify(keys), theme))
      element("legend").replaceChildren(...keys.map((key) => legendItem(key, this)));
  }
}
