import { Mark } from "../model/data";
import type { Session } from "../model/session";
import { write } from "./dom";

const CHANCE_TIME = 450;

/** Makes the moves that the reader does not: chance's and, when playing out, everyone's. */
export class Player {
  private turn?: { timer: number; isPlayingOut: boolean };

  get isPlayingOut(): boolean {
    return this.turn?.isPlayingOut ?? false;
  }

  /** Plays on from where the reader is or, if there is no way on, plays the chosen route again. */
  async playOut(session: Session): Promise<void> {
    if (!session.canAdvance) await session.restart();
    this.playOn(session, true, 0);
  }

  /** Makes the next move after a pause, if it is this player's. */
  playOn(session: Session, isPlayingOut = false, pause = CHANCE_TIME): void {
    const { graph, walk, ends } = session;
    this.stop();
    if (!(isPlayingOut ? session.canAdvance : graph.is(walk.current, Mark.chancesTurn) && !ends)) return;
    const advance = async () => {
      const hasMoved = await session.advance();
      if (this.turn !== turn) return;
      // The longer the way, the quicker the pace.
      const pace = Math.max(520 - 4 * (session.walk.trail.length + session.ahead.length), 180);
      if (hasMoved && !session.isCircling) this.playOn(session, isPlayingOut, isPlayingOut ? pace : CHANCE_TIME);
      else this.stop();
    };
    const turn = { timer: window.setTimeout(advance, pause), isPlayingOut };
    this.turn = turn;
    write("play", isPlayingOut ? "Pause" : "Play out");
  }

  stop(): void {
    clearTimeout(this.turn?.timer);
    this.turn = undefined;
    write("play", "Play out");
  }
}
