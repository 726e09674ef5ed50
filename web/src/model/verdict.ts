import { capital } from "./english";
import type { Session } from "./session";
import { Walk } from "./walk";

/** What a server has found of a property. */
export interface Verdict {
  property: string;
  outcome: "holds" | "violated" | "undecided";
  summary: string;
  /** A counterexample from its start, of which a very long one has only the first steps. */
  steps?: Step[];
  /** How many moves it has in all, and the step that its last repeats, or -1. */
  length: number;
  loop: number;
}

/** A state by the server's number, with the move that led to it, what that changed and what is to be said there. */
export interface Step {
  state: number;
  move: string;
  changes?: string[];
  marks?: string[];
}

/** Plays a counterexample from its start as far as a step. */
export async function goToStep(session: Session, steps: Step[], last: number): Promise<void> {
  const { graph } = session;
  if (steps[0].state >= graph.mapped) return;
  const walk = new Walk(graph, steps[0].state);
  for (const { state, move: name } of steps.slice(1, last + 1)) {
    await session.open([walk.current]);
    const moves = graph.movesFrom(walk.current).filter((move) => graph.numberOf(graph.target[move]) === state);
    if (moves.length === 0) break;
    walk.play(moves.find((move) => graph.names[move] === name) ?? moves[0]);
  }
  [session.walk, session.ends] = [walk, undefined];
  session.arrive();
}

/** The step of a counterexample that the reader is at, unless they have left it. */
export function stepReached({ graph, walk }: Session, steps: Step[]): number | undefined {
  const states = [walk.base, ...walk.trail.map((move) => graph.target[move])];
  return states.every((state, at) => graph.numberOf(state) === steps[at]?.state) ? states.length - 1 : undefined;
}

export function describeStep({ steps = [], length }: Verdict, at: number): string {
  const { move, changes = [], marks = [] } = steps[at];
  const what = [at === 0 ? "the start" : move, changes.join("; ")].filter(Boolean).join(" — ");
  const remarks = marks.map((mark) => `${capital(mark)}.`).join(" ");
  return `Step ${at} of ${length}${what && `: ${what}`}\n${remarks}`;
}
