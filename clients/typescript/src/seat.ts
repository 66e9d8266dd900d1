import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Client } from "./client.js";
import type { LegalMove, Move, View } from "./gen/croupier/v1/game_pb.js";
import type { Offer, ProposalSchema } from "./gen/croupier/v1/manners_pb.js";
import type { Session, Update } from "./gen/croupier/v1/session_pb.js";
import type { CheckMoveResponse } from "./gen/croupier/v1/session_service_pb.js";
import type { SeatWatchOptions, WatchOptions } from "./watch.js";

// A replica that misses a wake-up finds the move within 5 seconds.
const LAG_MS = 6000;

/** A listed move, a typed move, notation or an action id. */
export type AnyMove = LegalMove | Move | string | number;

/** A decision that waits for a seat. */
export interface Turn {
  view: View;
  legalMoves: LegalMove[];
}

/** A seat that this client holds. Keep `sessionId` and `token` to take it up again. */
export class Seat {
  // The decision that `turns` last showed. The next move must not answer a later one.
  private shown: number | undefined;
  // The decision at which its last move left the seat, and when that was acknowledged.
  private reached = { decision: -1, at: 0 };

  constructor(
    private readonly client: Client,
    readonly sessionId: string,
    readonly number: number,
    readonly token: string,
  ) {}

  /** Makes a move, and resolves once it is stored. Pass the `decision` of the view that it answers. */
  async play(move: AnyMove, decision = this.shown): Promise<Update | undefined> {
    const { sessionId, token } = this;
    const request = { sessionId, token, decision, form: formOf(move) };
    const { update } = await this.client.sessions.makeMove(request);
    if (this.shown === decision) this.shown = undefined;
    this.reached = { decision: update?.view?.decision ?? -1, at: performance.now() };
    return update;
  }

  /** Tells whether `play` would be refused, and if not what the move costs. It makes no move. */
  check(move: AnyMove): Promise<CheckMoveResponse> {
    const { sessionId, token } = this;
    return this.client.sessions.checkMove({ sessionId, token, form: formOf(move) });
  }

  /** It takes effect when the other players agree; until then it is the session's `offer`. */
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
    let watched = -1;
    const options: SeatWatchOptions = {
      signal,
      onRestart: () => (offered = this.reached.decision = -1),
      // A failover can lose a move before the replica that is watched has heard of it.
      isStale: () =>
        watched < this.reached.decision && performance.now() - this.reached.at > LAG_MS,
    };
    for await (const { view, legalMoves } of this.watch(options)) {
      watched = view?.decision ?? -1;
      if (!view || legalMoves.length === 0 || view.conceded.includes(this.number)) continue;
      // A move can answer a turn before the update that offers it again after a pause.
      if (view.decision > offered && view.decision >= this.reached.decision) {
        this.shown = offered = view.decision;
        yield { view, legalMoves };
      }
    }
  }
}

function formOf(move: AnyMove) {
  if (typeof move === "string") return { case: "text", value: move } as const;
  if (typeof move === "number") return { case: "actionId", value: move } as const;
  if ("text" in move) return { case: "text", value: move.text } as const;
  return { case: "move", value: move } as const;
}
