// Functions that read the page's text. They need no layout, so they run in Chromium and in Node.
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();

/** The words in Latin letters that a person, or a screen reader, would meet on the page. */
function latinWords() {
  const attributes = ["aria-label", "title", "placeholder", "alt"];
  const labelled = all(attributes.map((name) => `[${name}]`).join());
  const texts = [
    document.title,
    // The list of languages names each in itself.
    all("[name=language]").reduce(
      (text, list) => text.replace(list.textContent, ""),
      one("#app").textContent,
    ),
    ...labelled.flatMap((each) => attributes.map((name) => each.getAttribute(name))),
  ];
  return [...new Set(texts.join(" ").match(/[A-Za-z]+/g))];
}

/** The text of each move button. `isLeftOf` tells on which side of its label a payment is drawn. */
function moveButtons(isLeftOf) {
  const read = (button) => ({
    words: plain((button.querySelector("[data-deed]") ?? button).textContent),
    gems: Object.fromEntries(
      [...button.querySelectorAll(".sp-count")].map((count) => [
        [...count.querySelector("svg").classList][1].replace("sp-", ""),
        count.textContent,
      ]),
    ),
    trades: [...button.querySelectorAll(".sw-trade")].map((trade) => [
      isLeftOf(trade, button.querySelector("[data-deed]")) ? "left" : "right",
      plain(trade.textContent),
    ]),
  });
  return Object.fromEntries(
    all("[data-move]").map((button) => [button.dataset.move, read(button)]),
  );
}

/** Selects some pieces of each kind with `tap`, and returns the page's explanation of each. */
async function readPieces(tap) {
  const said = {};
  const ids = all("[data-pick]").map((piece) => piece.dataset.pick);
  const kindOf = (id) => id.split(" ")[0];
  for (const kind of new Set(ids.map(kindOf))) {
    for (const id of ids.filter((id) => kindOf(id) === kind).slice(-6)) {
      await tap(`[data-pick="${id}"]`);
      said[id] = { words: plain(one(".tray-words").innerText), latin: latinWords() };
      if (one("[data-action=close]")) await tap("[data-action=close]");
    }
  }
  return said;
}

/** The lines of the game's log, oldest first. */
const logLines = () =>
  all(".log li")
    .reverse()
    .flatMap((step) => [...step.querySelectorAll("p")].map((line) => plain(line.textContent)));

/** The cells of each row of the final ranking, and the reasons given for the ranks. */
const ranking = () => ({
  rows: all("[data-result] tbody tr").map((row) =>
    [...row.children].map((cell) => cell.textContent),
  ),
  reasons: all("[data-result] .reasons li").map((reason) => reason.textContent),
});

/** Chooses a move's payment from the list beside its button, unless the button shows it already. */
async function choosePayment(text) {
  const option = one(`[name=payment] [value="${text}"]`);
  if (!option || one(`[data-move="${text}"]`)) return;
  option.selected = true;
  option.parentNode.dispatchEvent(new document.defaultView.Event("change", { bubbles: true }));
  await new Promise((resolve) => setTimeout(resolve));
}

globalThis.reading = {
  choosePayment,
  one,
  all,
  plain,
  latinWords,
  moveButtons,
  readPieces,
  logLines,
  ranking,
};
