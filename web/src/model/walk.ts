import type { Graph } from "./graph";

/** A step is a move or, without one, a jump. */
export interface Step {
  to: number;
  move?: number;
}

/** Where the reader is, and how they came. */
export class Walk {
  readonly steps: Step[] = [];

  constructor(
    private readonly graph: Graph,
    readonly origin = graph.start,
  ) {}

  get current(): number {
    return this.steps.at(-1)?.to ?? this.origin;
  }

  /** The moves that were played since the last jump. */
  get trail(): number[] {
    const since = this.steps.findLastIndex((step) => step.move === undefined) + 1;
    return this.steps.slice(since).flatMap((step) => step.move ?? []);
  }

  /** The state at which the trail begins. */
  get base(): number {
    return this.steps.findLast((step) => step.move === undefined)?.to ?? this.origin;
  }

  play(move: number): void {
    this.steps.push({ to: this.graph.target[move], move });
  }

  jump(state: number): void {
    if (state !== this.current || this.trail.length > 0) this.steps.push({ to: state });
  }

  undo(steps = 1): void {
    this.steps.length = Math.max(this.steps.length - steps, 0);
  }
}
