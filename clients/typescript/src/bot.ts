// Remote bots are a separate entry point of the package: they need HTTP/2 streams, which browsers lack.
import { create, type JsonObject, type MessageInitShape } from "@bufbuild/protobuf";
import { createClient } from "@connectrpc/connect";
import { createGrpcTransport, Http2SessionManager } from "@connectrpc/connect-node";
import { createWritableIterable } from "@connectrpc/connect/protocol";
import {
  AnswersSchema,
  BotService,
  type Answers,
  type Decisions,
  type GameResult,
  type PlayRequestSchema,
} from "./gen/croupier/v1/bot_service_pb.js";
import type { LegalMove, View } from "./gen/croupier/v1/game_pb.js";
import type { Event } from "./gen/croupier/v1/session_pb.js";
import { RetryPolicy, sleep } from "./retries.js";

declare const process: { env: Record<string, string | undefined> };

const ANSWER_EVERY_MS = 50;
// A stream that lasts this long was connected, even if it had no game.
const CONNECTING_MS = 30_000;

/** A decision that waits for a bot. */
export interface BotTurn {
  /** An id that is the same for all of a seat's decisions in one game. */
  gameId: bigint;
  seat: number;
  view: View;
  legalMoves: LegalMove[];
  /** What the seat has seen happen since its last turn, starting with its own move. */
  events: Event[];
  /** The game's options that are set. */
  options: JsonObject;
  /** The seconds left in the seat's time bank, if the game has one. */
  secondsLeft?: number;
}

/** A legal move, its text or its action id. */
export type BotMove = LegalMove | string | number;

export interface Bot {
  choose(turn: BotTurn): BotMove | Promise<BotMove>;
  gameOver?(result: GameResult): void | Promise<void>;
}

export interface RunBotOptions {
  /** The server's gRPC HOST:PORT, or https://HOST:PORT for TLS. By default CROUPIER_ADDRESS. */
  address?: string;
  /** The entrant's token. By default, the environment variable CROUPIER_TOKEN. */
  token?: string;
  /** A name for this version of the bot. A ladder rates each version separately. */
  version?: string;
  /** How long a lost server is tried again; for ever by default. */
  retrySeconds?: number;
}

/** Plays in a tournament until it ends, or on a ladder, and reconnects if it must. */
export async function runBot(bot: Bot, options: RunBotOptions = {}): Promise<void> {
  const address = options.address ?? process.env.CROUPIER_ADDRESS ?? "localhost:50051";
  const baseUrl = address.includes("://") ? address : `http://${address}`;
  const hello = {
    token: options.token ?? process.env.CROUPIER_TOKEN,
    version: options.version,
    withEvents: true,
    withResults: bot.gameOver !== undefined,
    isReturning: false,
  };
  async function* attempt() {
    const sessionManager = new Http2SessionManager(baseUrl, { pingIntervalMs: 20_000 });
    const service = createClient(BotService, createGrpcTransport({ baseUrl, sessionManager }));
    const outbox = createWritableIterable<MessageInitShape<typeof PlayRequestSchema>>();
    // A failed write is ignored, because reading the responses throws if the stream is broken.
    const send = (kind: MessageInitShape<typeof PlayRequestSchema>["kind"]) =>
      void outbox.write({ kind }).catch(() => undefined);
    const opened = Date.now();
    try {
      send({ case: "hello", value: hello });
      for await (const { decisions, results } of service.play(outbox)) {
        hello.isReturning = true;
        yield;
        for (const result of results) await tell(bot, result);
        for await (const value of answersTo(bot, decisions)) send({ case: "answers", value });
      }
    } catch (error) {
      if (Date.now() - opened > CONNECTING_MS) yield;
      throw error;
    } finally {
      outbox.close();
      sessionManager.abort();
    }
  }
  // A bot may be started before its server, so first contact gets the full time.
  const retryMs = (options.retrySeconds ?? Infinity) * 1000;
  const progress = new RetryPolicy(retryMs, undefined, retryMs).run(attempt);
  while (!(await progress.next()).done);
}

async function tell(bot: Bot, result: GameResult): Promise<void> {
  try {
    await bot.gameOver?.(result);
  } catch (error) {
    console.error(error); // The game is over already, so the bot cannot forfeit it.
  }
}

/** Yields the bot's moves for a batch: in parts if the bot is slow, and singly with a time bank. */
async function* answersTo(bot: Bot, decisions?: Decisions): AsyncGenerator<Answers> {
  if (!decisions) return;
  const { batch, views, secondsLeft, options = {} } = decisions;
  let [answers, since] = [create(AnswersSchema, { batch }), Date.now()];
  for (const [index, view] of views.entries()) {
    await decide(bot, answers, {
      gameId: decisions.gameIds[index] ?? 0n,
      seat: decisions.seats[index] ?? 0,
      view,
      legalMoves: decisions.legalMoves[index]?.moves ?? [],
      events: decisions.events[index]?.events ?? [],
      options,
      secondsLeft: secondsLeft[index],
    });
    const isLast = index === views.length - 1;
    if (isLast || secondsLeft.length > 0 || Date.now() - since > ANSWER_EVERY_MS) {
      yield answers;
      // Without a turn of the event loop, a synchronous bot would keep Node from sending the answers.
      if (!isLast) await sleep(0);
      [answers, since] = [create(AnswersSchema, { batch }), Date.now()];
    }
  }
}

async function decide(bot: Bot, answers: Answers, turn: BotTurn): Promise<void> {
  const place = answers.actionIds.push(0) - 1;
  try {
    const move = await bot.choose(turn);
    if (typeof move === "number" && move === move >>> 0) answers.actionIds[place] = move;
    else answers.texts[place] = String(typeof move === "object" ? move.text : move).slice(0, 250);
  } catch (error) {
    const account = (error instanceof Error && error.stack) || String(error);
    answers.failures[place] = account.slice(0, 1000);
  }
}
