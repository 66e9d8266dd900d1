// Taps the pieces of a board, and reports whatever a player could then not read or not reach.
const { one, all, plain, found, tap, isOnTop, outOfSight } = window.hands;

const LEAST_LINES = 5;
const LEAST_FONT_PX = 12;
const LEAST_TARGET_PX = 32;
const CONTROLS = ".tray :is([data-move], select, .piece, .tray-close)";
const CARD_PARTS = ":scope > :is(.sp-head, .sp-caption, .sp-foot, .sw-band, .sw-cost, .sw-title)";

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** The cards of which a part is cut off, or covers another. */
function crowdedCards() {
  const isCrowded = (card) => {
    const parts = [...card.querySelectorAll(CARD_PARTS)].filter((part) => part.checkVisibility());
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const limits = [...boxes.slice(1).map(({ top }) => top), card.getBoundingClientRect().bottom];
    return boxes.some(({ bottom }, at) => bottom > limits[at] + 0.5);
  };
  return all(".surface :is(.sp-card, .sw-card)")
    .filter(isCrowded)
    .map((card) => `crowded: ${card.ariaLabel}`);
}

/** The faults of the tray as it is now, and how much of the screen it would like. */
function inspectTray() {
  const words = one(".tray-words");
  const style = getComputedStyle(words);
  const wanted = Math.min(words.scrollHeight, LEAST_LINES * parseFloat(style.lineHeight));
  const isSmall = (control) =>
    Math.min(control.offsetWidth, control.offsetHeight) < LEAST_TARGET_PX;
  const isCentreInSight = (piece) => {
    const { x, y, width, height } = piece.getBoundingClientRect();
    return isOnTop(piece, x + width / 2, y + height / 2);
  };
  const pressed = all("[data-pick][aria-pressed=true]");
  const faults = [
    ...outOfSight([".status", ".tray-words", ...(one(CONTROLS) ? [CONTROLS] : [])]),
    words.clientHeight < wanted - 1 && `${words.clientHeight} px of words`,
    words.scrollWidth > words.clientWidth && "words run off sideways",
    parseFloat(style.fontSize) < LEAST_FONT_PX && "small words",
    !plain(words.innerText) && "no words",
    all(CONTROLS).some(isSmall) && "a small control",
    pressed.length > 0 && !pressed.some(isCentreInSight) && "the selected piece is out of sight",
  ];
  const demand = one(".tray-controls").offsetHeight + words.scrollHeight;
  return { faults: faults.filter(Boolean), demand };
}

/**
 * Makes each selection of `routes`, which is a list of selectors, and taps the first and last piece
 * of every kind. Returns the faults, the moves that were offered, and the tray's greatest demand.
 */
async function tapEverything(routes) {
  const seen = { faults: crowdedCards(), offered: [], demand: 0 };
  const look = async (what) => {
    await found(".tray-words[aria-busy=false]");
    await nextFrame(); // The page scrolls to the selected piece when it is next drawn.
    const { faults, demand } = inspectTray();
    seen.faults.push(...faults.map((fault) => `${what}: ${fault}`));
    seen.demand = Math.max(seen.demand, demand);
    seen.offered.push(...all("[data-move]").map((button) => button.dataset.move));
    seen.offered.push(...all("[name=payment] option").map((option) => option.value));
  };
  const kinds = Map.groupBy(all("[data-pick]"), (piece) => piece.dataset.pick.split(" ")[0]);
  const samples = [...kinds.values()].flatMap((pieces) => [pieces[0], pieces.at(-1)]);
  const taps = [...routes, ...samples.map((piece) => [`[data-pick="${piece.dataset.pick}"]`])];
  await look("at first");
  for (const picks of new Map(taps.map((picks) => [picks.join(), picks])).values()) {
    for (const pick of picks) await tap(pick);
    await look(picks.join(" "));
    if (!one("[data-about], [data-move], .tray-moves .piece"))
      seen.faults.push(`${picks}: nothing`);
    await tap("[data-action=close]");
  }
  return seen;
}

/** Waits until no piece is on its way. */
const stillness = () => found(".moving:empty");

Object.assign(window.hands, { crowdedCards, inspectTray, nextFrame, stillness, tapEverything });
