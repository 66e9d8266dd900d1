// Uses the engine with the client's views and errors. The test appends the manual's `play`.
/* global play */
import { causeOf, Client, reasonOf } from "croupier-client";
import { load } from "croupier-engine";

const [client, engine] = [new Client("http://localhost:8080"), await load("splendor")];
const { session } = await client.sessions.createSession({
  game: "splendor",
  players: 2,
  chance: { case: "seed", value: "1" },
});
const id = session?.id ?? "";
const [seat] = [await client.join(id), await client.join(id)];
const { update } = await client.sessions.getView({ sessionId: id, token: seat.token });
if (!update?.view) throw new Error("the game has not started");

/** @param {import("croupier-client").View} view */
export function draw({ table }) {
  const reserved = table.case === "splendor" ? table.value.players[0].reserved : [];
  console.log(JSON.stringify(reserved.map(({ card }) => [card?.id, card?.level])));
}

await play(client, seat, update.view, "reserve deck 2");
// A double click sends a second move for the same view.
await play(client, seat, update.view, "reserve deck 1").catch((error) =>
  console.log(JSON.stringify(reasonOf(error))),
);
try {
  const game = engine.fromView(update.view);
  game.play(0, "take WUG");
  game.play(1, "take WW");
} catch (error) {
  console.log(JSON.stringify([reasonOf(error), causeOf(error).code]));
}
