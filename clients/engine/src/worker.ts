// A browser's worker for searches.
import { Instance } from "./instance.js";
import type { Job } from "./platform.js";

let instance: Instance | undefined;
onmessage = ({ data: { module, call, network } }: MessageEvent<Job>) => {
  postMessage((instance ??= new Instance(module)).call(call, network));
};
