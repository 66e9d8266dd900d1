// Functions that the tests in tests/web run inside the page, to click and to check the layout.
// They are far quicker than Playwright's own clicks, which wait several frames each.
const PATIENCE_MS = 30_000;
const sleep = window.setTimeout.bind(window);
const { choosePayment, one, all, plain, latinWords, moveButtons, readPieces } = globalThis.reading;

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

/** Waits for a control, scrolls to it, and returns its centre. Throws if the control is covered. */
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

/** Returns the selectors that match no element, or an element that is cut off or covered. */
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

const isLeftOf = (a, b) => a.getBoundingClientRect().x < b.getBoundingClientRect().x;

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
  await choosePayment(text);
  const button = `[data-move="${text}"]`;
  await aim(button);
  seen.lost.push(...outOfSight([...wanted, button]));
  Object.assign(seen, { buttons: moveButtons(isLeftOf), latin: latinWords() });
  await tap(button);
  return seen;
}

window.hands = {
  ...globalThis.reading,
  aim,
  isOnTop,
  found,
  tap,
  outOfSight,
  makeMove,
  readPieces: () => readPieces(tap),
};
