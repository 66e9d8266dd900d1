// Plays a seat whose move is lost in a failover. The two servers start with the same session.
// Prints the move count of each turn that is offered. Usage: node failover.js OLD_URL NEW_URL
// SESSION_ID TOKEN WATCHED_URL
import { createConnectTransport } from "@connectrpc/connect-web";
import { Client } from "croupier-client";

const [oldUrl, newUrl, sessionId, token, watchedUrl] = process.argv.slice(2);
const fetch = (url, init) => globalThis.fetch(url, { ...init, redirect: "manual" });
const at = (baseUrl) => createConnectTransport({ baseUrl, fetch });
let [calls, streams, cut] = [at(oldUrl), at(watchedUrl), new AbortController()];
const client = new Client({
  unary: (...call) => calls.unary(...call),
  stream: (method, signal, ...rest) =>
    streams.stream(method, AbortSignal.any([signal, cut.signal]), ...rest),
});
const seat = await client.resume(sessionId, token);
const turns = seat.turns();
const show = async () => console.log((await turns.next()).value.view.moveCount);

await show();
await seat.play("take WUG");
if (watchedUrl === oldUrl) {
  await show();
  cut.abort();
}
[calls, streams, cut] = [at(newUrl), at(newUrl), new AbortController()];
await show();
console.log((await seat.play("take URK")).view.moveCount);
await turns.return();
