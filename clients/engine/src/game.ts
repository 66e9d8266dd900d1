import { fromBinary } from "@bufbuild/protobuf";
import {
  AnalysePositionResponseSchema,
  AnalyseRecordResponseSchema,
  type Candidate,
  type MoveReview,
} from "../../typescript/src/gen/croupier/v1/analysis_pb.js";
import {
  CatalogueSchema,
  HintSchema,
  ViewSchema,
  type BlockedMove,
  type Catalogue,
  type LegalMove,
  type View,
} from "../../typescript/src/gen/croupier/v1/game_pb.js";
import { UpdateSchema, type Event } from "../../typescript/src/gen/croupier/v1/session_pb.js";
import {
  CheckMoveResponseSchema,
  ListLegalMovesResponseSchema,
  type CheckMoveResponse,
} from "../../typescript/src/gen/croupier/v1/session_service_pb.js";
import {
  randomBotSeed,
  refuseOthers,
  sentMove,
  sentNumber,
  sentSeed,
  type AnyMove,
  type Seed,
} from "./arguments.js";
import type { Rules } from "./rules.js";

export interface SearchOptions {
  /** With a seed and no time limit, a bot makes the move that it makes in the Python library. */
  seed?: Seed;
  /** Stops the search, and rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** A game being played. A refusal throws a `ConnectError`, and changes nothing. */
export class Game {
  /** @internal */
  constructor(
    private readonly rules: Rules,
    private readonly start: object,
    private moves: readonly object[] = [],
  ) {
    this.ask("nothing");
  }

  /** The seats that must decide now; none once the game is over. */
  get toMove(): number[] {
    return this.view().toMove;
  }

  /** What the seat sees, or with no seat a spectator. */
  view(seat?: number): View {
    return fromBinary(ViewSchema, this.ask({ view: sentNumber(seat) }));
  }

  /** What the seat, or a spectator, saw happen in the latest `play`. */
  events(seat?: number): Event[] {
    return fromBinary(UpdateSchema, this.ask({ events: sentNumber(seat) })).events;
  }

  /** The seat's legal moves; none while it has nothing to decide. */
  legalMoves(seat: number): LegalMove[] {
    return fromBinary(UpdateSchema, this.ask({ legalMoves: sentNumber(seat) })).legalMoves;
  }

  /** The cards in the seat's reach that it cannot buy or build now, each with its cause. */
  blockedMoves(seat: number): BlockedMove[] {
    return fromBinary(ListLegalMovesResponseSchema, this.ask({ blocked: sentNumber(seat) }))
      .blocked;
  }

  /** Tells whether `play` would be refused, and if not what the move costs. It makes no move. */
  check(seat: number, move: AnyMove): CheckMoveResponse {
    return fromBinary(
      CheckMoveResponseSchema,
      this.ask({ check: [sentNumber(seat), sentMove(move)] }),
    );
  }

  play(seat: number, move: AnyMove): void {
    const moves = [...this.moves, [sentNumber(seat), sentMove(move)]];
    this.rules.call(this.callOf("nothing", moves));
    this.moves = moves;
  }

  /** The cards and other components, with any module's or custom components. */
  catalogue(): Catalogue {
    return fromBinary(CatalogueSchema, this.ask("catalogue"));
  }

  /** The record as JSON text. It shows every hidden card. */
  record(): string {
    return new TextDecoder().decode(this.ask("record"));
  }

  /** The position as JSON text: with every hidden card, or with only what `seat` knows. */
  position(seat?: number): string {
    return new TextDecoder().decode(this.ask({ position: sentNumber(seat) }));
  }

  copy(): Game {
    return new Game(this.rules, this.start, this.moves);
  }

  /** The move that a built-in bot would make, from what the seat knows as this is called. */
  async botMove(seat: number, bot = "mcts", options: SearchOptions = {}): Promise<LegalMove> {
    const hint = fromBinary(
      HintSchema,
      await this.search({ move: sentNumber(seat) }, bot, options),
    );
    return hint.move as LegalMove;
  }

  /** Every legal move with its chance to win, best first. The first is `botMove`'s. */
  async analyse(seat: number, bot = "mcts", options: SearchOptions = {}): Promise<Candidate[]> {
    const answer = await this.search({ analysis: sentNumber(seat) }, bot, options);
    return fromBinary(AnalysePositionResponseSchema, answer).candidates;
  }

  /** Compares the move of that number, from 1, with the best. Giving up or withdrawing has none. */
  async review(
    number: number,
    bot = "mcts",
    options: SearchOptions = {},
  ): Promise<MoveReview | undefined> {
    const answer = await this.search({ review: sentNumber(number) }, bot, options);
    return fromBinary(AnalyseRecordResponseSchema, answer).moves[0];
  }

  private search(
    goal: object,
    bot: string,
    { seed, signal, ...others }: SearchOptions,
  ): Promise<Uint8Array> {
    refuseOthers(others, "seed and signal");
    const search = { goal, bot, seed: sentSeed(seed ?? randomBotSeed()) };
    return this.rules.search(this.callOf({ search }), bot, signal);
  }

  private ask(question: object | string): Uint8Array {
    return this.rules.call(this.callOf(question));
  }

  private callOf(question: object | string, moves = this.moves): object {
    return { game: [{ start: this.start, moves }, question] };
  }
}
