import { create, toBinary, type DescMessage, type Message } from "@bufbuild/protobuf";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { isPassing, reasonOf, retryDelayMs } from "./errors.js";

const CALL_MS = 15_000;
// Retries end sooner if the server has never answered, because the address may be wrong.
const FIRST_CONTACT_MS = 3_000;
// The backoff grows to these limits. The limit for an outage is short because game clocks restart
// soon after the server is back.
const OUTAGE_PAUSE_MS = 500;
const BUSY_PAUSE_MS = 2_000;

export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** The client's one retry loop, which serves calls, streams and remote bots. */
export class RetryPolicy {
  private hasAnswered = false;
  private isConnected = true;
  private recoveries = 0;

  constructor(
    private readonly retryMs: number,
    private readonly onConnection?: (connected: boolean) => void,
    private readonly firstContactMs = FIRST_CONTACT_MS,
  ) {}

  /**
   * Yields the items of `attempt()`, and calls it again after each temporary failure. An item
   * counts as progress, which restarts the time limit. An aborted `signal` ends the loop quietly.
   */
  async *run<T>(attempt: () => AsyncIterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
    let failingSince: number | undefined;
    while (!signal?.aborted) {
      const { recoveries } = this;
      try {
        for await (const item of attempt()) {
          [failingSince, this.hasAnswered] = [undefined, true];
          this.noteConnection(true);
          yield item;
        }
        return;
      } catch (error) {
        if (signal?.aborted) return;
        // A stream that was not being read tells of an outage late, perhaps after its end.
        if (recoveries === this.recoveries) {
          this.noteConnection(!isPassing(error) || reasonOf(error) === "RATE_LIMITED");
        }
        const now = performance.now();
        failingSince ??= now;
        await sleep(this.pauseAfter(error, now - failingSince));
      }
    }
  }

  /** The milliseconds to wait before the next attempt. Throws the error if there is to be none. */
  private pauseAfter(error: unknown, failingMs: number): number {
    const [reason, askedMs] = [reasonOf(error), retryDelayMs(error)];
    this.hasAnswered ||= reason !== "";
    const limit = this.hasAnswered ? this.retryMs : Math.min(this.retryMs, this.firstContactMs);
    const mayGoOn = isPassing(error) || reason === "HISTORY_LOST";
    if (!mayGoOn || failingMs + askedMs >= limit) throw error;
    const isBusy = reason === "RATE_LIMITED" || reason === "OVERLOADED";
    const longest = isBusy ? BUSY_PAUSE_MS : OUTAGE_PAUSE_MS;
    const backoff = Math.min(100 + failingMs / 2, longest) * (0.5 + Math.random() / 2);
    // Timers count whole milliseconds, and may fire up to one early.
    return Math.max(backoff, Math.ceil(askedMs) + 1);
  }

  private noteConnection(connected: boolean): void {
    if (connected === this.isConnected) return;
    this.isConnected = connected;
    this.recoveries += Number(connected);
    this.onConnection?.(connected);
  }
}

/** Wraps a transport to add the API key to every call, and to retry unary calls with one request id. */
export function retrying(inner: Transport, retries: RetryPolicy, apiKey?: string): Transport {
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
      async function* attempt() {
        try {
          yield await inner.unary(method, signal, timeout, headers, request, values);
        } catch (error) {
          checkEncodable(method.input, request);
          throw error;
        }
      }
      for await (const response of retries.run(attempt, signal)) return response;
      throw ConnectError.from(signal?.reason, Code.Canceled);
    },
    stream: (method, signal, timeoutMs, header, input, values) =>
      inner.stream(method, signal, timeoutMs, keyed(header), input, values),
  };
}

// A transport would report a request that it cannot encode as a broken connection, which is retried.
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
