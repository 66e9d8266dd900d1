// Node's worker for searches.
import { parentPort } from "node:worker_threads";
import { Instance } from "./instance.js";
import type { Job } from "./platform.js";

let instance: Instance | undefined;
parentPort?.on("message", ({ module, call, network }: Job) => {
  parentPort?.postMessage((instance ??= new Instance(module)).call(call, network));
});
