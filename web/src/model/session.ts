import type { View } from "./address";
import { type Data, Mark, type Patch } from "./data";
import { draw, GameGuide } from "./game";
import { Graph } from "./graph";
import { type Guide, RouteGuide, wayOn } from "./guide";
import { type Method, Search } from "./search";
import { Tokens } from "./tokens";
import { Walk } from "./walk";
import { methodsFor, Watch } from "./watch";

/** A server that knows more of the puzzle, which it asks by its own numbers for states. */
export interface Oracle {
  moves(states: number[]): Promise<Patch>;
  hint(state: number, isPatient: boolean, signal: AbortSignal): Promise<Patch>;
}

/** An oracle's answer that it would have to search beyond its limits. */
export class TooHard extends Error {}

export type Showing = "whole" | "nearby" | "outline";

type Results = Map<Method, { visited: number; outcome: string }>;

const MOST_ASKED = 200;
const MOST_VISITED = 600_000;
const MOST_MET = 40_000;

/** All that the reader has done and chosen, whether the graph came in a file or from a server. */
export class Session {
  readonly graph: Graph;
  readonly tokens: Tokens;
  walk: Walk;
  /** A route that the reader has chosen, or has begun to. */
  ends?: { from: number; to?: number };
  watch?: Watch;
  colouring = 0;
  showing: Showing;
  /** The views of the whole graph and of what lies close by, which are undefined while they are left to the page. */
  view?: View;
  lens?: View;
  /** The states that the view has yet to bring into sight. */
  inSight: number[] = [];
  /** What is being waited for, or why it did not come. */
  notice = "";
  failure = "";
  /** Is told of every change, and whether it is a step that Back should undo. */
  onChange: (isStep: boolean) => void = () => {};

  private kept?: { key: string; guide: Guide };
  private way?: { guide: Guide; from: number; moves: number[] };
  private readonly tables = new Map<string, Results>();
  private isPatient = false;
  private thinking = new AbortController();

  constructor(
    readonly data: Data,
    private readonly oracle?: Oracle,
  ) {
    this.graph = new Graph(data);
    this.tokens = new Tokens(this.graph);
    this.walk = new Walk(this.graph);
    this.showing = this.usualShowing;
  }

  get usualShowing(): Showing {
    return this.data.dense || (this.oracle && this.isPartial) ? "nearby" : "whole";
  }

  /** Whether the puzzle has states that the graph lacks. */
  get isPartial(): boolean {
    return this.graph.all(Mark.open).length > 0;
  }

  get showings(): Showing[] {
    return this.data.outline ? ["whole", "nearby", "outline"] : ["whole", "nearby"];
  }

  get caption(): string {
    const { caption, outline } = this.data;
    if (this.showing === "outline" && outline) return outline.caption;
    return this.oracle && this.isPartial ? `${caption}, and more as you come to them` : caption;
  }

  get isGame(): boolean {
    return this.data.rules.players.length > 0;
  }

  /** Whether any method could search for the goal, or along the chosen route. */
  get canSearch(): boolean {
    return [...methodsFor(this.graph, this.ends?.to).values()].includes("");
  }

  get isChoosing(): boolean {
    return this.ends !== undefined && this.ends.to === undefined;
  }

  /** The searches that have been watched to their ends, for the present start and goal. */
  get results(): Results {
    const question = this.ends?.to === undefined ? `${this.walk.current}` : `${this.ends.from} ${this.ends.to}`;
    const results: Results = this.tables.get(question) ?? new Map();
    this.tables.set(question, results);
    return results;
  }

  /** The moves that count, and where they begin: the trail or, once that has come to a chosen route's start, the rest of it. */
  get course(): { base: number; moves: number[] } {
    const { graph, ends } = this;
    const { base, trail } = this.walk;
    const at = ends?.to === undefined ? -1 : graph.statesOn(trail).lastIndexOf(ends.from);
    return ends && at >= 0 ? { base: ends.from, moves: trail.slice(at) } : { base, moves: trail };
  }

  /** Whether best play has come round to a state again, with no chance to break out. */
  get isCircling(): boolean {
    const { graph, guide, walk } = this;
    const round = walk.trail.slice(walk.trail.findLastIndex((move) => !guide.isStar(move)) + 1);
    return round.some((move) => graph.source[move] === walk.current);
  }

  get guide(): Guide {
    const { graph } = this;
    const end = this.ends?.to;
    const key = `${graph.version} ${end}`;
    if (this.kept?.key !== key) {
      this.kept = { key, guide: this.isGame && end === undefined ? new GameGuide(graph) : new RouteGuide(graph, end) };
    }
    return this.kept.guide;
  }

  /** The best way on from the current state. */
  get ahead(): number[] {
    const { guide, walk } = this;
    if (this.way?.guide !== guide || this.way.from !== walk.current) {
      this.way = { guide, from: walk.current, moves: wayOn(this.graph, guide, walk.current) };
    }
    return this.way.moves;
  }

  /** The route on show: a search's, the one between the chosen ends, or the best way on. */
  get route(): number[] {
    if (this.watch) return this.watch.route;
    return this.ends?.to === undefined ? this.ahead : wayOn(this.graph, this.guide, this.ends.from);
  }

  /** The chosen end, or the goal that the best way on leads to, or else any goal. */
  get aim(): number | undefined {
    const { graph } = this;
    const last = graph.target[this.ahead.at(-1) ?? -1] ?? this.walk.current;
    return this.ends?.to ?? (graph.is(last, Mark.goal) ? last : graph.all(Mark.goal)[0]);
  }

  /** The state on the board. */
  get state(): number {
    return this.watch?.state ?? this.walk.current;
  }

  /** Whether there is a best move to make, or a solver to ask for one. */
  get canAdvance(): boolean {
    const { current } = this.walk;
    return this.guide.next(current) !== undefined || (this.oracle !== undefined && this.guide.lacks(current));
  }

  /** Plays moves that lead on from the current state. */
  async play(...moves: number[]): Promise<void> {
    const { graph } = this;
    const sources = moves.map((move) => graph.source[move]);
    if (!(await this.open(sources)) || sources[0] !== this.walk.current) return;
    for (const move of moves) this.walk.play(move);
    this.arrive();
  }

  /** Makes the best move or, if it is chance's turn, one by the odds. Reports whether there was one. */
  async advance(random = Math.random()): Promise<boolean> {
    const { current } = this.walk;
    await this.open([current]);
    if (this.guide.lacks(current)) await this.consult(true);
    const isChance = this.graph.is(current, Mark.chancesTurn) && this.ends?.to === undefined;
    const move = isChance ? draw(this.graph, current, random) : this.guide.next(current);
    if (move !== undefined) await this.play(move);
    return move !== undefined && this.walk.current === this.graph.target[move];
  }

  undo(steps = 1): void {
    this.walk.undo(steps);
    this.arrive();
  }

  /** Goes back to the start, or to that of the chosen route. */
  async restart(): Promise<void> {
    const { ends, course } = this;
    if (ends?.to !== undefined && course.base === ends.from) this.undo(course.moves.length);
    else await this.jump(ends?.to === undefined ? this.graph.start : ends.from);
  }

  async jump(state: number): Promise<void> {
    await this.openWayTo(state);
    this.walk.jump(state);
    this.arrive();
  }

  /** Takes a state that the reader has pointed out as a route's end, as a move, or else as a place to jump to. */
  async choose(state: number): Promise<void> {
    const { graph, guide, walk } = this;
    if (this.isOnSearchRoute(state)) return this.alterWatch((watch) => watch.goTo(watch.step, state));
    if (this.ends && this.isChoosing) {
      await this.openWayTo(state);
      if (state !== this.ends.from) this.setEnds({ from: this.ends.from, to: state });
      return;
    }
    const moves = graph.movesFrom(walk.current).filter((move) => graph.target[move] === state);
    const move = moves.find((move) => guide.isStar(move)) ?? moves.sort((a, b) => graph.costs[a] - graph.costs[b])[0];
    if (state !== walk.current) await (move === undefined ? this.jump(state) : this.play(move));
  }

  /** Goes to a state: along the best way on or back along the trail, if it lies on either. */
  async visit(state: number): Promise<void> {
    const { graph, ahead, walk } = this;
    const onward = ahead.findIndex((move) => graph.target[move] === state);
    const back = walk.trail.findLastIndex((move) => graph.source[move] === state);
    const isElsewhere = state === walk.current || (onward < 0 && back < 0);
    if (this.isChoosing || this.isOnSearchRoute(state) || isElsewhere) await this.choose(state);
    else if (onward >= 0) await this.play(...ahead.slice(0, onward + 1));
    else this.undo(walk.trail.length - back);
  }

  setEnds(ends: Session["ends"]): void {
    this.ends = ends;
    const route = ends?.to === undefined ? [] : wayOn(this.graph, this.guide, ends.from);
    if (route.length > 0 && this.showing === "nearby") this.showing = "whole";
    this.arrive(true, this.graph.statesOn(route));
  }

  /** Runs a search from the current state, or between the chosen ends, to be watched. */
  async search(method: Method): Promise<void> {
    const { graph } = this;
    const end = this.ends?.to;
    if (methodsFor(graph, end).get(method) !== "") return;
    const signal = this.rethink();
    const search = new Search(graph, method, this.ends?.from ?? this.walk.current, end);
    const [run, known] = [search.run(), graph.size];
    let wanted = run.next();
    const isHopeless = () => search.isEndless || search.taken.length >= MOST_VISITED || graph.size >= known + MOST_MET;
    for (; !wanted.done && !isHopeless(); wanted = run.next()) {
      if (!this.oracle || wanted.value.length === 0) continue;
      if (!this.notice) this.tell("Searching…");
      if (!(await this.open(wanted.value)) || signal.aborted) return;
    }
    this.watch = new Watch(graph, search, !wanted.done);
    this.tell("");
  }

  /** Changes the search that is being watched, and keeps its result if it has ended. */
  alterWatch(alter: (watch: Watch) => void): void {
    const { watch, state } = this;
    if (!watch) return;
    alter(watch);
    if (watch.state !== state) this.inSight = [watch.state];
    if (watch.isFinished) this.results.set(watch.search.method, { visited: watch.length, outcome: watch.outcome });
    this.onChange(false);
  }

  /** Has the oracle list all the moves of some states. Reports whether nothing went wrong. */
  async open(states: number[]): Promise<boolean> {
    const { graph, oracle } = this;
    const wanted = [...new Set(states)].filter((state) => graph.is(state, Mark.open));
    try {
      for (let i = 0; oracle && i < wanted.length; i += MOST_ASKED) {
        graph.merge(await oracle.moves(wanted.slice(i, i + MOST_ASKED).map((state) => graph.numberOf(state))));
      }
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** Follows a change of the walk or the route. */
  arrive(isStep = true, inSight = [this.walk.current]): void {
    const { ends, walk } = this;
    if (this.isChoosing && ends?.from !== walk.current) this.ends = undefined;
    this.inSight = inSight;
    const signal = this.rethink();
    this.onChange(isStep);
    if (this.oracle) void this.lookAround(signal);
  }

  /** Gives up a long wait for the solver, since the reader wants something else. */
  interrupt(): void {
    if (this.isPatient) this.rethink();
  }

  tell(notice: string): void {
    this.notice = notice;
    this.onChange(false);
  }

  /** Ends the watching of a search, and whatever else is being worked out. */
  private rethink(): AbortSignal {
    this.thinking.abort();
    [this.thinking, this.watch, this.notice, this.isPatient] = [new AbortController(), undefined, "", false];
    return this.thinking.signal;
  }

  private isOnSearchRoute(state: number): boolean {
    return this.watch !== undefined && !this.isChoosing && this.graph.statesOn(this.watch.route).includes(state);
  }

  /** A state can be named in an address only once the states before it have all their moves. */
  private async openWayTo(state: number): Promise<void> {
    await this.open(this.graph.wayTo(state).map((move) => this.graph.source[move]));
  }

  private async lookAround(signal: AbortSignal): Promise<void> {
    const mostOpened = 40;
    const { graph, walk } = this;
    await this.open([walk.current]);
    const next = graph.movesFrom(walk.current).map((move) => graph.target[move]);
    if (!signal.aborted && next.length <= mostOpened) await this.open(next);
    if (signal.aborted) return;
    this.onChange(false);
    if (this.guide.lacks(walk.current)) await this.consult(false);
  }

  private async consult(isPatient: boolean): Promise<void> {
    const { graph, oracle } = this;
    if (!oracle) return;
    const signal = this.rethink();
    this.isPatient = isPatient;
    this.tell("Asking the solver…");
    try {
      graph.merge(await oracle.hint(graph.numberOf(this.walk.current), isPatient, signal));
      this.tell("");
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof TooHard)) this.report(error);
      else this.tell(isPatient ? `No hint: ${error.message}.` : "No quick answer: Best move searches for longer.");
    } finally {
      if (!signal.aborted) this.isPatient = false;
    }
  }

  private report(error: unknown): void {
    this.failure = error instanceof Error ? error.message : String(error);
    this.tell("");
  }
}
