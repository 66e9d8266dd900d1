// A stream is taken to be broken after this long, which is three missed heartbeats.
export const SILENCE_MS = 16_000;

/** Yields the responses of a stream that has heartbeats, and cancels the stream if they stop. */
export async function* untilSilent<T>(
  open: (signal: AbortSignal) => AsyncIterable<T>,
  signal: AbortSignal | undefined,
): AsyncGenerator<T> {
  const stream = new AbortController();
  const cancel = () => stream.abort();
  signal?.addEventListener("abort", cancel);
  let silence = setTimeout(cancel, SILENCE_MS);
  try {
    for await (const response of open(stream.signal)) {
      clearTimeout(silence);
      yield response;
      silence = setTimeout(cancel, SILENCE_MS);
    }
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", cancel);
    cancel();
  }
}
