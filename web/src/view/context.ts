import type { Theme } from "../model/legend";
import type { Session } from "../model/session";

/** What the parts of the page share. */
export interface Context {
  readonly session: Session;
  readonly theme: Theme;
  /** The colour of each state. */
  readonly tones: Uint32Array;
  /** The moves that are being pointed at, and those that a gesture has left to choose among. */
  readonly previewed: number[];
  readonly offered?: number[];
  preview(moves: number[]): void;
  offer(moves?: number[]): void;
  /** Does something that the reader asked for, after all that they asked for before. It ends whatever was playing by itself. */
  act(action: (session: Session) => unknown): void;
}
