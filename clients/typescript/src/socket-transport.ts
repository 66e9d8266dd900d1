import { create, toBinary } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient, type Transport } from "@connectrpc/connect";
import { isPassing } from "./errors.js";
import { GameService } from "./gen/croupier/v1/game_service_pb.js";
import {
  MakeMoveRequestSchema,
  SessionService,
  WatchSessionRequestSchema,
} from "./gen/croupier/v1/session_service_pb.js";
import { MultiplexSocket } from "./socket.js";

// After a proxy has refused the socket, new watches go without it for this long.
const REFUSED_MS = 60_000;
const PROBE_MS = 15_000;
// A request over the server's limit would close the socket for all games, so a large one goes alone.
const LARGEST_BYTES = 1 << 16;
const FALLBACK_WARNING =
  "was refused, so each watch takes a connection. Over HTTP/1.1, six watches in one browser " +
  "hold up all other calls. A proxy must pass on the headers Upgrade and Host.";

/**
 * Wraps a transport so that its watches share one WebSocket, which also takes moves while it is
 * open. All else goes through `inner`, and so do watches and moves if a proxy refuses the socket.
 */
export function sharingSocket(inner: Transport, baseUrl: string): Transport {
  let socket: MultiplexSocket | undefined;
  let opening: Promise<MultiplexSocket | undefined> | undefined;
  let refusedAt = -Infinity;

  async function open(headers: HeadersInit | undefined) {
    const path = baseUrl.replace(/\/?$/, "/ws");
    const url = new URL(path, globalThis.location?.href).href.replace(/^http/, "ws");
    if ((socket = await MultiplexSocket.open(url))) return socket;
    // This call throws if the server is down, so that an outage does not pass for a refusal.
    await createClient(GameService, inner)
      .getServerInfo({}, { headers, timeoutMs: PROBE_MS })
      .catch((error: unknown) => {
        if (isPassing(error)) throw error;
      });
    if ((socket = await MultiplexSocket.open(url))) return socket;
    if (refusedAt < 0 && "document" in globalThis) console.warn(`${url} ${FALLBACK_WARNING}`);
    refusedAt = performance.now();
    return undefined;
  }

  async function connected(headers: HeadersInit | undefined) {
    if (socket?.isOpen) return socket;
    if (performance.now() - refusedAt < REFUSED_MS) return undefined;
    return (opening ??= open(headers).finally(() => (opening = undefined)));
  }

  const metadata = () => ({ header: new Headers(), trailer: new Headers() });
  return {
    async unary(method, signal, timeoutMs, header, input, values) {
      if (isSame(method, SessionService.method.makeMove) && socket?.isOpen && isPlain(header)) {
        const move = create(MakeMoveRequestSchema, input as object);
        // Only a call ties a move with no `decision` to the decision that is open when it arrives.
        const isSmall = toBinary(MakeMoveRequestSchema, move).length < LARGEST_BYTES;
        if (isSmall && move.decision !== undefined) {
          const message = (await socket.move(move, signal, timeoutMs)) as never;
          return { stream: false, service: method.parent, method, message, ...metadata() };
        }
      }
      return inner.unary(method, signal, timeoutMs, header, input, values);
    },

    async stream(method, signal, timeoutMs, header, input, values) {
      if (!isSame(method, SessionService.method.watchSession) || timeoutMs || !isPlain(header)) {
        return inner.stream(method, signal, timeoutMs, header, input, values);
      }
      async function* responses() {
        for await (const asked of input) {
          const watch = create(WatchSessionRequestSchema, asked as object);
          const isSmall = toBinary(WatchSessionRequestSchema, watch).length < LARGEST_BYTES;
          const shared = isSmall ? await unlessAborted(connected(header), signal) : undefined;
          if (shared) yield* shared.follow(watch, signal);
          else yield* (await inner.stream(method, signal, 0, header, only(asked), values)).message;
        }
      }
      const message = responses() as AsyncIterable<never>;
      return { stream: true, service: method.parent, method, message, ...metadata() };
    },
  };
}

const isSame = (one: object, other: object) => one === other;

/** Whether a call has no header of its caller's own. `Multiplex` needs no API key. */
function isPlain(header: HeadersInit | undefined): boolean {
  let hasOwn = false;
  new Headers(header).forEach((_, name) => (hasOwn ||= name !== "authorization"));
  return !hasOwn;
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(ConnectError.from(signal?.reason, Code.Canceled));
    signal?.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}

async function* only<T>(item: T): AsyncGenerator<T> {
  yield await Promise.resolve(item);
}
