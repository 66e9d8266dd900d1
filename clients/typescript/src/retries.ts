import { create, toBinary, type DescMessage, type Message } from "@bufbuild/protobuf";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { isPassing, reasonOf } from "./errors.js";

const CALL_MS = 15_000;
// A server that never answered is more likely a wrong address.
const FIRST_CONTACT_MS = 3_000;
// The longest pauses between tries. Clocks run again soon after an outage, so that one is short.
const OUTAGE_PAUSE_MS = 500;
const BUSY_PAUSE_MS = 2_000;

/** Decides how long a client goes on trying. */
export class Patience {
  private hasAnswered = false;
  private isConnected = true;

  constructor(
    private readonly retryMs: number,
    private readonly onConnection?: (connected: boolean) => void,
  ) {}

  noteAnswer(): void {
    this.hasAnswered = true;
    this.noteConnection(true);
  }

  private noteConnection(connected: boolean): void {
    if (connected === this.isConnected) return;
    this.isConnected = connected;
    this.onConnection?.(connected);
  }

  /** Waits before another try and gives the time of the first failure; or throws the error. */
  async backOff(error: unknown, since: number | undefined, signal?: AbortSignal): Promise<number> {
    const now = performance.now();
    const failingMs = now - (since ?? now);
    const reason = reasonOf(error);
    this.hasAnswered ||= reason !== "";
    if (!signal?.aborted) this.noteConnection(!isPassing(error) || reason === "RATE_LIMITED");
    const limit = this.hasAnswered ? this.retryMs : Math.min(this.retryMs, FIRST_CONTACT_MS);
    const mayGoOn = isPassing(error) || reason === "HISTORY_LOST";
    if (signal?.aborted || !mayGoOn || failingMs >= limit) throw error;
    const isBusy = reason === "RATE_LIMITED" || reason === "OVERLOADED";
    const longest = isBusy ? BUSY_PAUSE_MS : OUTAGE_PAUSE_MS;
    const pause = Math.min(100 + failingMs / 2, longest) * (0.5 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, pause));
    return since ?? now;
  }
}

/** Adds the API key to every call, and repeats unary calls, under one request id, until answered. */
export function retrying(inner: Transport, patience: Patience, apiKey?: string): Transport {
  const keyed = (init: HeadersInit | undefined) => {
    const headers = new Headers(init);
    if (apiKey) headers.set("authorization", `Bearer ${apiKey}`);
    return headers;
  };
  return {
    async unary(method, signal, timeoutMs, header, input, values) {
      const request = { ...create(method.input, input) };
      if ("requestId" in request) request.requestId ||= randomId();
      const [headers, timeout] = [keyed(header), timeoutMs ?? CALL_MS];
      for (let since: number | undefined; ;) {
        try {
          const response = await inner.unary(method, signal, timeout, headers, request, values);
          patience.noteAnswer();
          return response;
        } catch (error) {
          checkEncodable(method.input, request);
          since = await patience.backOff(error, since, signal);
        }
      }
    },
    stream: (method, signal, timeoutMs, header, input, values) =>
      inner.stream(method, signal, timeoutMs, keyed(header), input, values),
  };
}

// A transport reports a request that it cannot encode as it does a broken connection.
function checkEncodable(schema: DescMessage, request: Message): void {
  try {
    toBinary(schema, request);
  } catch (error) {
    const { rawMessage } = ConnectError.from(error);
    throw new ConnectError(`not a valid ${schema.name}: ${rawMessage}`, Code.InvalidArgument);
  }
}

// crypto.randomUUID is missing from pages that are served without TLS.
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
