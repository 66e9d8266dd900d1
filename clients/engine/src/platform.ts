import type { Outcome } from "./instance.js";

/** One search, as it is sent to a worker. */
export interface Job {
  module: WebAssembly.Module;
  call: string;
  network: Uint8Array | undefined;
}

/** A worker that answers one job at a time. */
export interface SearchWorker {
  /** Rejects if the worker itself fails, as when its script cannot be loaded. */
  run(job: Job): Promise<Outcome>;
  terminate(): void;
}

/** What browsers and Node do differently. */
export interface Platform {
  read(file: URL): Promise<Uint8Array<ArrayBuffer>>;
  /** `folder` is the caller's own place for this package's files, if it gave one. */
  startWorker(folder: URL | undefined): SearchWorker;
}
