import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Client } from "./client.js";
import { causeOf, reasonOf } from "./errors.js";
import type { LegalMove, Move, View } from "./gen/croupier/v1/game_pb.js";
import type { Offer, ProposalSchema } from "./gen/croupier/v1/manners_pb.js";
import type { Session, Update } from "./gen/croupier/v1/session_pb.js";
import type { CheckMoveResponse } from "./gen/croupier/v1/session_service_pb.js";
import type { SeatWatchOptions, WatchOptions } from "./watch.js";

// How far a watch may lag. A replica that misses a notification polls the store within 5 seconds.
const LAG_MS = 6000;
const NOT_REACHED = { decision: -1, sequence: -1, at: 0 };
const GONE = ["OUT_OF_TURN", "STALE_DECISION"];

/** A listed move, a typed move, notation or an action id. */
export type AnyMove = LegalMove | Move | string | number;

/** One decision that a seat must make: what it sees, and the moves that it can choose from. */
export interface Turn {
  view: View;
  legalMoves: LegalMove[];
}

/** A seat that this client holds. Keep `sessionId` and `token` to take it up again. */
export class Seat {
  // The turn that `turns` last yielded. `play` sends its decision number, so that the server never
  // applies the move to a later decision.
  private turn: Turn | undefined;
  // The decision and sequence numbers after the last `play`, and when the server acknowledged it.
  private reached = NOT_REACHED;
  private hasLostSteps = false;

  constructor(
    private readonly client: Client,
    readonly sessionId: string,
    readonly number: number,
    readonly token: string,
  ) {}

  /**
   * Makes a move, and resolves once it is stored. Pass the `decision` of the view that it answers.
   *
   * If a turn from `turns` is gone by then, as after a pause or a takeback, no move is made. The
   * update is then a snapshot, which has no events, and `turns` gives the seat's next turn.
   */
  async play(move: AnyMove, decision = this.turn?.view.decision): Promise<Update | undefined> {
    const { sessionId, token } = this;
    const request = { sessionId, token, decision, form: formOf(move) };
    const turn = this.turn?.view.decision === decision ? this.turn : undefined;
    let update: Update | undefined;
    try {
      ({ update } = await this.client.sessions.makeMove(request));
    } catch (error) {
      if (!turn || !(await this.wasOvertaken(error, turn))) throw error;
      ({ update } = await this.client.sessions.getView({ sessionId, token }));
      // A pause, a takeback or a timeout raises the seat's decision number. A number that has not
      // risen means that the store has lost log entries.
      const isToMove = update?.view?.toMove.includes(this.number) ?? false;
      this.hasLostSteps = (update?.view?.decision ?? 0) < turn.view.decision + Number(isToMove);
    }
    if (this.turn === turn) this.turn = undefined;
    const [reached, sequence] = [update?.view?.decision ?? -1, update?.sequence ?? -1];
    this.reached = { decision: reached, sequence, at: performance.now() };
    return update;
  }

  /** Whether the move was refused because its turn had ended, not because the move was wrong. */
  private async wasOvertaken(error: unknown, turn: Turn): Promise<boolean> {
    const reason = reasonOf(error);
    if (reason !== "ILLEGAL_MOVE") {
      return GONE.includes(reason) || causeOf(error).code === "not_started";
    }
    // After the store loses log entries, the same decision number can mean another position.
    const { sessionId, token } = this;
    const { legalMoves } = await this.client.sessions.listLegalMoves({ sessionId, token });
    return textsOf(legalMoves) !== textsOf(turn.legalMoves);
  }

  /** Tells whether `play` would be refused, and if not what the move costs. It makes no move. */
  check(move: AnyMove): Promise<CheckMoveResponse> {
    const { sessionId, token } = this;
    return this.client.sessions.checkMove({ sessionId, token, form: formOf(move) });
  }

  /** Asks for a pause, a takeback or the like. Until the others agree, it is the session's `offer`. */
  async propose(proposal: MessageInitShape<typeof ProposalSchema>): Promise<Session | undefined> {
    const { sessionId, token } = this;
    return (await this.client.sessions.propose({ sessionId, token, proposal })).session;
  }

  /** Agrees to the session's `offer`, or declines it. */
  async answer({ number }: Offer, agree = true): Promise<Session | undefined> {
    const { sessionId, token } = this;
    return (await this.client.sessions.answerOffer({ sessionId, token, number, agree })).session;
  }

  watch(options: Omit<WatchOptions, "token"> = {}): AsyncGenerator<Update> {
    return this.client.watch(this.sessionId, { ...options, token: this.token });
  }

  /** Waits for each decision of this seat, until the game ends. Answer with `play`. */
  async *turns(signal?: AbortSignal): AsyncGenerator<Turn> {
    let offered = -1;
    let watched = { decision: -1, sequence: -1 };
    const forgetTurns = () => {
      [offered, this.reached, this.hasLostSteps] = [-1, NOT_REACHED, false];
    };
    const options: SeatWatchOptions = {
      signal,
      onRestart: forgetTurns,
      // A database failover can lose an acknowledged move before the watched replica has read it.
      isStale: () =>
        (watched.decision < this.reached.decision || watched.sequence < this.reached.sequence) &&
        performance.now() - this.reached.at > LAG_MS,
    };
    watches: for (;;) {
      for await (const { view, legalMoves, sequence } of this.watch(options)) {
        watched = { decision: view?.decision ?? -1, sequence };
        // Several updates show the same decision, and `play` may be past that decision already.
        const isNew = watched.decision > offered && watched.decision >= this.reached.decision;
        if (view && isNew && legalMoves.length > 0 && !view.conceded.includes(this.number)) {
          offered = view.decision;
          // The moves are copied, as the caller may sort or filter its own list in place.
          this.turn = { view, legalMoves: [...legalMoves] };
          this.hasLostSteps = false;
          yield { view, legalMoves };
        }
        if (this.hasLostSteps) {
          forgetTurns();
          continue watches;
        }
      }
      if (!signal?.aborted) this.turn = undefined;
      return;
    }
  }
}

const textsOf = (moves: LegalMove[]) => moves.map(({ text }) => text).join(";");

function formOf(move: AnyMove) {
  if (typeof move === "string") return { case: "text", value: move } as const;
  if (typeof move === "number") return { case: "actionId", value: move } as const;
  if (!move) throw new TypeError(`give a move, not ${String(move)}; is it the seat's turn?`);
  if ("text" in move) return { case: "text", value: move.text } as const;
  return { case: "move", value: move } as const;
}
