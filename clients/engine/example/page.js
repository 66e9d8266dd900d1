// Plays any game against bots, with no server. The query may give `game`, `bot` and `seed`.
import { load } from "../dist/index.js";

const YOU = 0;
const query = new URLSearchParams(location.search);
const seed = query.get("seed") ?? undefined;
const find = (selector) => document.querySelector(selector);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const nameOf = (seat) => (seat === YOU ? "You" : `Bot ${seat}`);

/** Shows a button for each move, and resolves to the move that is clicked. */
function choose(moves) {
  return new Promise((resolve) => {
    const button = (move) =>
      element("button", { textContent: move.text, onclick: () => resolve(move) });
    find("#moves").replaceChildren(...moves.map(button));
  });
}

function show(game) {
  const { scores, result } = game.view(YOU);
  const points = scores.map((score, seat) => `${nameOf(seat)}: ${score}`).join(", ");
  find("#status").textContent = result ? `Game over. ${points}` : points;
  find("#position").textContent = game.position(YOU);
  find("#moves").replaceChildren();
  for (const { kind } of game.events(YOU)) {
    if (kind.case !== "moved") continue;
    const textContent = `${nameOf(kind.value.seat)}: ${kind.value.text || "a secret choice"}`;
    find("#log").prepend(element("li", { textContent }));
  }
}

async function play() {
  const engine = await load(query.get("game") ?? "splendor");
  const game = engine.newGame(engine.info.minPlayers, { seed });
  find("h1").textContent = engine.info.title;
  show(game);
  while (game.toMove.length > 0) {
    const [seat] = game.toMove;
    const move =
      seat === YOU
        ? await choose(game.legalMoves(YOU))
        : await game.botMove(seat, query.get("bot") ?? "mcts", { seed });
    game.play(seat, move);
    show(game);
  }
  const href = URL.createObjectURL(new Blob([game.record()], { type: "application/json" }));
  Object.assign(find("#record"), { href, hidden: false });
}

play().catch((error) => (find("#status").textContent = error.message));
