import { unavailable } from "./errors.js";
import type { Outcome } from "./instance.js";
import type { Job, SearchWorker } from "./platform.js";

interface Search {
  job: Job | undefined;
  resolve(outcome: Outcome): void;
  reject(reason: unknown): void;
}

/** Runs searches one at a time, on a worker that starts with the first of them. */
export class SearchQueue {
  private readonly searches = new Set<Search>();
  private running: Search | undefined;
  private worker: SearchWorker | undefined;
  private workerHasNetwork = false;

  constructor(private readonly startWorker: () => SearchWorker) {}

  /** Runs a job once it is ready, so that one which waits for a download holds up no other. */
  async run(prepare: () => Promise<Job>, signal?: AbortSignal): Promise<Outcome> {
    signal?.throwIfAborted();
    let search!: Search;
    const outcome = new Promise<Outcome>((resolve, reject) => {
      search = { job: undefined, resolve, reject };
    });
    const abort = () => this.fail(search, signal?.reason);
    this.searches.add(search);
    signal?.addEventListener("abort", abort);
    prepare().then(
      (job) => {
        search.job = job;
        void this.runNext();
      },
      (error: unknown) => this.fail(search, error),
    );
    return outcome.finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Rejects every search and ends the worker. */
  close(): void {
    const searches = [...this.searches];
    this.searches.clear();
    this.endWorker();
    for (const { reject } of searches) reject(new DOMException("the engine closed", "AbortError"));
  }

  private async runNext(): Promise<void> {
    const search = [...this.searches].find(({ job }) => job);
    if (this.running || !search?.job) return;
    this.running = search;
    // The network is large, so it is copied to each worker only once.
    const network = this.workerHasNetwork ? undefined : search.job.network;
    this.workerHasNetwork ||= network !== undefined;
    try {
      search.resolve(await (this.worker ??= this.startWorker()).run({ ...search.job, network }));
    } catch (error) {
      return this.fail(search, unavailable("the worker for bots", error));
    }
    // An answer may already be on its way when its search is aborted.
    if (this.running !== search) return;
    this.searches.delete(search);
    this.running = undefined;
    void this.runNext();
  }

  private fail(search: Search, reason: unknown): void {
    this.searches.delete(search);
    search.reject(reason);
    if (this.running !== search) return;
    // A search reads no message while it runs, so only ending its worker stops it.
    this.endWorker();
    void this.runNext();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
    this.workerHasNetwork = false;
  }
}
