"""One person's browser."""

import base64
import struct

from playwright.sync_api import expect

from croupier.v1 import session_service_pb2

PATIENCE_MS = 30_000
DESKTOP, PHONE = {"width": 1280, "height": 900}, {"width": 375, "height": 740}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"

# Chromium's own tools give no body for a stream that was cut, so the page's fetch keeps a copy.
RECORDER = """
const plainFetch = fetch;
window.fetch = async (url, init) => {
  const response = await plainFetch(url, init);
  if (!response.ok || !url.includes("SessionService")) return response;
  const call = `${url}#${Math.random()}`;
  const copy = new TransformStream({
    transform(chunk, stream) {
      received(call, btoa(Array.from(chunk, (byte) => String.fromCharCode(byte)).join("")));
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(copy), response);
};
"""

# Finds and clicks in one step, as the board may be drawn again between two.
CLICK = """(chance) => {
  const offered = (selector) => [...document.querySelectorAll(selector)].filter((control) =>
    !control.matches(":disabled, [aria-disabled=true]") && control.checkVisibility());
  const moves = offered("[data-move]");
  const controls = moves.length ? moves : offered("[data-pick]");
  if (!document.querySelector(".bar.mine") || !controls.length) return null;
  const control = controls[Math.floor(chance * controls.length)];
  control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const hit = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!control.contains(hit)) return null;
  hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  return control.dataset.move ?? null;
}"""

# Far quicker than Playwright's own clicks, which wait several frames for each control.
CLICK_THROUGH = """async ([selectors, patience]) => {
  const deadline = performance.now() + patience;
  for (const selector of selectors) {
    let control;
    do {
      if (performance.now() > deadline) throw new Error(`found no ${selector}`);
      await new Promise((resolve) => setTimeout(resolve));
    } while (!(control = document.querySelector(selector)));
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit)) throw new Error(`${selector} is covered`);
    hit.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}"""


class Visitor:
    def __init__(self, browser, url, language="en", recorded=False):
        context = browser.new_context(locale=language, viewport=DESKTOP, reduced_motion="reduce")
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        self.errors, self.bodies, self.server_is_down = [], {}, False
        self.page.on("console", self._hear)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        if recorded:
            self.page.expose_function("received", self._receive)
            self.page.add_init_script(RECORDER)
        self.page.goto(url)

    def _hear(self, message):
        is_outage = self.server_is_down and message.text.startswith(
            "Failed to load resource: net::"
        )
        if message.type == "error" and not is_outage:
            self.errors.append(f"{message.text} at {message.location['url']}")

    def _receive(self, call, chunk):
        self.bodies.setdefault(call, bytearray()).extend(base64.b64decode(chunk))

    def responses(self):
        """Every message that SessionService sent to this browser."""
        for call, body in self.bodies.items():
            name = call.partition("#")[0].rpartition("/")[2]
            kind = getattr(session_service_pb2, f"{name}Response")
            yield from map(kind.FromString, _frames(body) if name == "WatchSession" else [body])

    def act(self, action):
        self.page.locator(f"[data-action={action}]").click()

    def sees(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def fill_in(self, game, seats, name="north", fields=None):
        """Fills in the form for a new game. `fields` has further values by the controls' names."""
        page = self.page
        page.locator(f"[data-game={game}]").click()
        page.fill("[name=name]", name)
        page.select_option("[name=players]", str(len(seats)))
        for seat, sitter in enumerate(seats):
            page.locator("[name=seat]").nth(seat).select_option(sitter)
        page.locator("summary").click()
        for field, value in (fields or {}).items():
            control = page.locator(f'[name="{field}"]')
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, int):
                control.fill(str(value))
            else:
                control.select_option(value)

    def create(self, *arguments, **named):
        """Gives the invitation link."""
        self.fill_in(*arguments, **named)
        self.act("create")
        return self.page.input_value("[name=invitation]")

    def join(self, name):
        self.page.fill("[name=name]", name)
        self.act("join")
        self.sees("[data-move-count]")

    def click_on_board(self, chance):
        """Clicks a move, or else a choice of moves. Gives the move's text, if it made one."""
        return self.page.evaluate(CLICK, chance.random())

    def click_through(self, move_count, controls):
        """Clicks each control in turn, once the table shows this many moves."""
        table = f".table:has([data-move-count='{move_count}'])"
        selectors = [f"{table} {control}:enabled" for control in controls]
        self.page.evaluate(CLICK_THROUGH, [selectors, PATIENCE_MS])

    def tokens(self):
        kept = "JSON.parse(localStorage[`croupier.session.${location.hash.split('/')[2]}`])"
        return self.page.evaluate(kept)


def _frames(body):
    """The whole messages of a Connect stream."""
    start = 0
    while start + 5 <= len(body):
        flags, size = struct.unpack_from(">BI", body, start)
        start += 5 + size
        if flags == 0 and start <= len(body):
            yield bytes(body[start - size : start])
