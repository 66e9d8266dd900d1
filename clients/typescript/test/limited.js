// Calls a server that allows one call a second, until a call has to be retried: node limited.js URL
import { createConnectTransport } from "@connectrpc/connect-web";
import { Client } from "croupier-client";

const transport = createConnectTransport({ baseUrl: process.argv[2] });
let attempts = 0;
const client = new Client({
  unary: (...call) => (attempts++, transport.unary(...call)),
});
while (attempts <= 1) {
  attempts = 0;
  await client.games.getServerInfo({});
}
console.log(attempts);
