import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { Code, ConnectError } from "@connectrpc/connect";
import { errorOf } from "./errors.js";
import { RefusalSchema } from "./gen/croupier/v1/multiplex_pb.js";
import {
  MakeMoveResponseSchema,
  MultiplexRequestSchema,
  MultiplexResponseSchema,
  WatchSessionResponseSchema,
  type MakeMoveRequest,
  type MakeMoveResponse,
  type MultiplexResponse,
  type WatchSessionRequest,
  type WatchSessionResponse,
} from "./gen/croupier/v1/session_service_pb.js";
import { SILENCE_MS } from "./streams.js";

const OPENING_MS = 3_000;
// A little less than the time between the server's heartbeats.
const HEARTBEAT_MS = 4_000;
// The server closes a failed stream with this number plus its status code.
const FIRST_CLOSE_CODE = 4000;

const isNode = !!(globalThis as { process?: { versions?: { node?: string } } }).process?.versions
  ?.node;

/** What has come for one follow, and has not been read. */
interface Inbox {
  responses: WatchSessionResponse[];
  /** Set when nothing more will come: to the error, or to null if the follow ended well. */
  end?: ConnectError | null;
  wake?: () => void;
}

interface SentMove {
  resolve: (response: MakeMoveResponse) => void;
  reject: (error: ConnectError) => void;
}

/** One `Multiplex` stream on a WebSocket. It closes itself once it carries nothing. */
export class MultiplexSocket {
  isOpen = true;
  private readonly moves = new Map<bigint, SentMove>();
  private readonly follows = new Map<bigint, Inbox>();
  private moveCount = 0n;
  private followCount = 0n;
  private heartbeatAt = performance.now();
  private silence: ReturnType<typeof setTimeout> | undefined;

  private constructor(private readonly socket: WebSocket) {
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      try {
        this.receive(fromBinary(MultiplexResponseSchema, new Uint8Array(data)));
      } catch (error) {
        this.close(ConnectError.from(error, Code.Unavailable));
      }
    };
    socket.onclose = (event) => this.close(closingError(event));
    this.expectHeartbeat();
    this.closeIfUnused();
  }

  /** Gives undefined if the socket does not open. Browsers do not tell why. */
  static async open(url: string): Promise<MultiplexSocket | undefined> {
    try {
      const Socket = isNode ? await nodeWebSocket() : WebSocket;
      const socket = new Socket(url);
      return await new Promise((resolve) => {
        const timer = setTimeout(() => (resolve(undefined), socket.close()), OPENING_MS);
        socket.onerror = () => (clearTimeout(timer), resolve(undefined));
        socket.onopen = () => (clearTimeout(timer), resolve(new MultiplexSocket(socket)));
      });
    } catch {
      return undefined; // As when a page's security policy forbids it.
    }
  }

  async move(
    request: MakeMoveRequest,
    signal: AbortSignal | undefined,
    timeoutMs: number | undefined,
  ): Promise<MakeMoveResponse> {
    signal?.throwIfAborted();
    this.send({ moves: [request] });
    const number = this.moveCount++;
    const fail = (error: ConnectError) => this.moves.get(number)?.reject(error);
    const cancel = () => fail(ConnectError.from(signal?.reason, Code.Canceled));
    const timeOut = () => fail(new ConnectError("the move timed out", Code.DeadlineExceeded));
    const timer = timeoutMs ? setTimeout(timeOut, timeoutMs) : undefined;
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => this.moves.set(number, { resolve, reject }));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      this.moves.delete(number);
      this.closeIfUnused();
    }
  }

  /** Yields what `WatchSession` would, heartbeats included. */
  async *follow(
    request: WatchSessionRequest,
    signal: AbortSignal | undefined,
  ): AsyncGenerator<WatchSessionResponse> {
    signal?.throwIfAborted();
    const { sessionId, token, afterSequence, withObservation, stamps, untilRematch } = request;
    const [id, inbox]: [bigint, Inbox] = [this.followCount++, { responses: [] }];
    this.send({
      follows: [{ id, sessionId, token, afterSequence, withObservation, stamps, untilRematch }],
    });
    this.follows.set(id, inbox);
    // An abort takes effect at once, even if the caller never reads this generator again.
    const cancel = () => {
      if (this.follows.has(id)) this.send({ unfollows: [id] });
      this.end(id, ConnectError.from(signal?.reason, Code.Canceled));
      inbox.responses = [];
    };
    signal?.addEventListener("abort", cancel);
    try {
      for (;;) {
        const response = inbox.responses.shift();
        if (response) yield response;
        else if (inbox.end) throw inbox.end;
        else if (inbox.end === null) return;
        else await new Promise<void>((resolve) => (inbox.wake = resolve));
      }
    } finally {
      signal?.removeEventListener("abort", cancel);
      cancel();
    }
  }

  private send(request: MessageInitShape<typeof MultiplexRequestSchema>): void {
    if (!this.isOpen) throw closingError({ code: 0, reason: "" });
    this.socket.send(toBinary(MultiplexRequestSchema, create(MultiplexRequestSchema, request)));
  }

  private receive({ results, updates, ends }: MultiplexResponse): void {
    this.expectHeartbeat();
    for (const { number, outcome } of results) {
      const move = this.moves.get(number);
      if (outcome.case === "refusal") move?.reject(errorOf(outcome.value));
      else move?.resolve(create(MakeMoveResponseSchema, { update: outcome.value }));
    }
    for (const { followId, update, stamp } of updates) {
      deliver(this.follows.get(followId), create(WatchSessionResponseSchema, { update, stamp }));
    }
    for (const { followId, refusal } of ends) this.end(followId, refusal ? errorOf(refusal) : null);
    // A busy stream has no heartbeats, so any frame stands for one to the follows that are idle.
    if (performance.now() - this.heartbeatAt < HEARTBEAT_MS) return;
    this.heartbeatAt = performance.now();
    for (const inbox of this.follows.values()) {
      if (inbox.responses.length === 0) deliver(inbox, create(WatchSessionResponseSchema));
    }
  }

  private end(followId: bigint, error: ConnectError | null): void {
    const inbox = this.follows.get(followId);
    if (!inbox) return;
    this.follows.delete(followId);
    inbox.end = error;
    inbox.wake?.();
    this.closeIfUnused();
  }

  private expectHeartbeat(): void {
    clearTimeout(this.silence);
    const giveUp = () => this.close(new ConnectError("the server went silent", Code.Unavailable));
    this.silence = setTimeout(giveUp, SILENCE_MS);
  }

  /** An open socket would keep Node running. The delay lets a watch that starts again reuse it. */
  private closeIfUnused(): void {
    const isUnused = () => this.isOpen && this.follows.size + this.moves.size === 0;
    if (!isUnused()) return;
    setTimeout(() => isUnused() && this.close(closingError({ code: 0, reason: "" })), 0);
  }

  private close(error: ConnectError): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    clearTimeout(this.silence);
    this.socket.onmessage = null;
    this.socket.close();
    // Node would keep running while it waits for a frozen connection to answer.
    (this.socket as { terminate?: () => void }).terminate?.();
    for (const move of this.moves.values()) move.reject(error);
    for (const id of this.follows.keys()) this.end(id, error);
  }
}

/** Node has a WebSocket of its own only from version 22, and that one cannot be terminated. */
async function nodeWebSocket(): Promise<typeof WebSocket> {
  // @ts-expect-error: The package's types are left out, as they would bring in all of Node's.
  return ((await import("ws")) as { default: typeof WebSocket }).default;
}

function deliver(inbox: Inbox | undefined, response: WatchSessionResponse): void {
  inbox?.responses.push(response);
  inbox?.wake?.();
}

function closingError({ code, reason: text }: { code: number; reason: string }): ConnectError {
  const [, reason, message] = /^([A-Z_]+): (.*)$/s.exec(text) ?? [];
  if (!reason || !(code - FIRST_CLOSE_CODE in Code)) {
    return new ConnectError("the WebSocket was closed", Code.Unavailable);
  }
  return errorOf(create(RefusalSchema, { code: code - FIRST_CLOSE_CODE, reason, message }));
}
