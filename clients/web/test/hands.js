// The tests in tests/web run this in the page.
// It is far quicker than Playwright's own clicks, which wait several frames each.
const PATIENCE_MS = 30_000;
const sleep = window.setTimeout.bind(window);
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const plain = (text) =>
  text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();

async function found(selector) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!one(selector)) {
    if (performance.now() > deadline) throw new Error(`found no ${selector}`);
    await new Promise((resolve) => sleep(resolve, 2));
  }
  return one(selector);
}

function isOnTop(element, x, y) {
  return element.contains(document.elementFromPoint(x, y));
}

/** The middle of a control that is ready, once it is scrolled to. Nothing may cover it. */
async function aim(selector) {
  const control = await found(`${selector}:not([aria-disabled=true])`);
  control.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  if (!isOnTop(control, ...spot)) throw new Error(`${selector} is covered`);
  return spot;
}

async function tap(selector) {
  const hit = document.elementFromPoint(...(await aim(selector)));
  hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  await new Promise((resolve) => sleep(resolve));
}

/** Those of the selectors that match nothing, or something that is cut off or covered. */
function outOfSight(selectors) {
  const isInSight = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const middle = (left + right) / 2;
    const isWithin = left >= 0 && right <= innerWidth && right > left;
    return isWithin && [top + 3, bottom - 3].every((y) => isOnTop(element, middle, y));
  };
  const lost = selectors.filter((selector) => !one(selector) || !all(selector).every(isInSight));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight ? [...lost, "the page"] : lost;
}

/** Words in Latin letters that a person, or a screen reader, would meet. */
function latinWords() {
  const attributes = ["aria-label", "title", "placeholder", "alt"];
  const texts = [
    document.title,
    one("#app").textContent,
    ...attributes.flatMap((name) => all(`[${name}]`).map((each) => each.getAttribute(name))),
  ];
  return [...new Set(texts.join(" ").match(/[A-Za-z]+/g))];
}

/** Each button that would make a move, as a player reads it. */
function moveButtons() {
  const read = (button) => ({
    words: plain((button.querySelector("[data-deed]") ?? button).textContent),
    gems: Object.fromEntries(
      [...button.querySelectorAll(".sp-count")].map((count) => [
        count.querySelector("svg").classList[1].replace("sp-", ""),
        count.textContent,
      ]),
    ),
    trades: [...button.querySelectorAll(".sw-trade")].map((trade) => {
      const deed = button.querySelector("[data-deed]").getBoundingClientRect();
      return [
        trade.getBoundingClientRect().x < deed.x ? "left" : "right",
        plain(trade.textContent),
      ];
    }),
  });
  return Object.fromEntries(
    all("[data-move]").map((button) => [button.dataset.move, read(button)]),
  );
}

/** Picks, reads and confirms one move, and tells what was on the screen meanwhile. */
async function makeMove({ moveCount, picks, text, wanted, withHint }) {
  await found(`.bar.mine [data-move-count="${moveCount}"]`);
  const seen = { lost: outOfSight(wanted) };
  if (withHint) {
    await tap("[data-action=hint]");
    seen.hint = plain((await found("[data-hint]")).textContent);
    // The page scrolls to the hinted piece when it is next drawn.
    await new Promise((resolve) => requestAnimationFrame(() => sleep(resolve)));
    const starred = all(".piece.hinted").length > 1 ? [] : [".piece.hinted"];
    seen.lost.push(...outOfSight([...wanted, ...starred]));
  }
  for (const pick of picks) await tap(pick);
  const button = `[data-move="${text}"]`;
  await aim(button);
  seen.lost.push(...outOfSight([...wanted, button]));
  Object.assign(seen, { buttons: moveButtons(), latin: latinWords() });
  await tap(button);
  return seen;
}

/** Taps some pieces of each kind, and gives what the tray then says. */
async function readPieces() {
  const said = {};
  const ids = all("[data-pick]").map((piece) => piece.dataset.pick);
  const kinds = Object.groupBy(ids, (id) => id.split(" ")[0]);
  for (const id of Object.values(kinds).flatMap((kind) => kind.slice(-6))) {
    await tap(`[data-pick="${id}"]`);
    said[id] = { words: plain(one(".tray-words").innerText), latin: latinWords() };
    if (one("[data-action=close]")) await tap("[data-action=close]");
  }
  return said;
}

/** Oldest first. */
const logLines = () =>
  all(".log li")
    .reverse()
    .flatMap((step) => [...step.querySelectorAll("p")].map((line) => plain(line.textContent)));

window.hands = { plain, aim, found, tap, outOfSight, latinWords, makeMove, readPieces, logLines };
