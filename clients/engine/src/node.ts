// The package in Node.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { Engine } from "./engine.js";
import { loadOn, type LoadOptions } from "./load.js";
import type { Platform } from "./platform.js";

export * from "./exports.js";

const node: Platform = {
  read: (file) => readFile(file),

  startWorker(folder) {
    // The program's own flags, such as --input-type, may be refused in a worker.
    const worker = new Worker(new URL("node-worker.js", folder ?? import.meta.url), {
      execArgv: [],
    });
    return {
      async run(job) {
        worker.ref();
        worker.postMessage(job);
        const [outcome] = await once(worker, "message");
        // An idle worker must not keep the program running.
        worker.unref();
        return outcome;
      },
      terminate: () => void worker.terminate(),
    };
  },
};

export function load(game: string, options?: LoadOptions): Promise<Engine> {
  return loadOn(node, game, options);
}
