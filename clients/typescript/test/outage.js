// Loses its server while two watches are not being read: node outage.js URL SESSION_ID
// It cuts its own relay, and prints what `onConnection` heard. At the end the relay is frozen.
import { connect, createServer } from "node:net";
import { once } from "node:events";
import { Client } from "croupier-client";

const [url, sessionId] = process.argv.slice(2);
const { hostname, port } = new URL(url);
const sockets = [];
const relay = createServer((near) => {
  const far = connect(Number(port), hostname);
  for (const socket of [near, far]) sockets.push(socket.on("error", () => {}).unref());
  near.pipe(far).pipe(near);
});
await once(relay.listen(0, "127.0.0.1").unref(), "listening");

const heard = [];
const onConnection = (connected) => heard.push(connected);
const client = new Client(`http://127.0.0.1:${relay.address().port}`, { onConnection });
const watches = [client.watch(sessionId), client.watch(sessionId)];
for (const watch of watches) await watch.next();
for (const socket of sockets) socket.destroy();
await new Client(url).join(sessionId);
for (const watch of watches) await watch.next();
console.log(heard.join(" "));

for (const socket of sockets) socket.unpipe().pause();
for (const watch of watches) await watch.return();
// This timer fires only if something else keeps Node running.
setTimeout(() => console.log("still running"), 10_000).unref();
