// Ends two watches after a garbage collection: node --expose-gc leaving.js URL SESSION_ID
// It prints "watching", ends them when a line comes in, and prints "left".
import { once } from "node:events";
import { Client } from "croupier-client";

const [url, sessionId] = process.argv.slice(2);
const client = new Client(url);
const stop = new AbortController();
const [returned, aborted] = [{}, { signal: stop.signal }].map((options) =>
  client.watch(sessionId, options),
);
await Promise.all([returned.next(), aborted.next()]);
console.log("watching");

await once(process.stdin, "data");
globalThis.gc();
await returned.return();
const last = aborted.next();
stop.abort();
await last;
console.log("left");
