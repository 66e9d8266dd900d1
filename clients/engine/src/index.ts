// The package in a browser.
import type { Engine } from "./engine.js";
import type { Outcome } from "./instance.js";
import { loadOn, type LoadOptions } from "./load.js";
import type { Platform } from "./platform.js";

export * from "./exports.js";

const browser: Platform = {
  async read(file) {
    const response = await fetch(file);
    if (!response.ok) throw new Error(`the server answers ${response.status}`);
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error('the server answers with a page; see "Serving the files" in the manual');
    }
    return new Uint8Array(await response.arrayBuffer());
  },

  startWorker(folder) {
    // Bundlers find a worker only in the second form.
    const worker = folder
      ? new Worker(new URL("worker.js", folder), { type: "module" })
      : new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    return {
      run: (job) =>
        new Promise((resolve, reject) => {
          worker.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
          worker.onerror = ({ message }) => reject(message || "worker.js was not found");
          worker.postMessage(job);
        }),
      terminate: () => worker.terminate(),
    };
  },
};

/** Downloads the rules of one game, such as "splendor". Its network waits until a bot needs it. */
export function load(game: string, options?: LoadOptions): Promise<Engine> {
  return loadOn(browser, game, options);
}
