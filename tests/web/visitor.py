"""A browser context that stands for one visitor to the web table."""

import base64

from playwright.sync_api import expect

from croupier.v1 import session_service_pb2
from tests.servers import ROOT

PATIENCE_MS = 30_000
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}
SMALL_PHONE, PHONE_ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 844, "height": 390}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# Each script is wrapped in a block, so that its names do not become globals of the page.
HANDS = "".join(
    "{" + (ROOT / f"clients/web/test/{name}.js").read_text() + "}"
    for name in ("reading", "hands", "reach")
)

# Keeps a copy of each answer to a call, and of each frame of a WebSocket.
RECORDER = """
const keep = (call, buffer) => {
  const text = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join("");
  received(call, btoa(text));
};
const plainFetch = fetch;
window.fetch = async (url, init) => {
  const response = await plainFetch(url, init);
  if (response.ok && url.includes("SessionService")) {
    keep(url.split("/").at(-1), await response.clone().arrayBuffer());
  }
  return response;
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => keep("Multiplex", data));
  }
};
"""

# Removes the 400 ms for which a new button ignores input. Only the tests of that delay keep it.
HURRY = """
const plainTimeout = setTimeout;
window.setTimeout = (call, ms) => plainTimeout(call, ms === 400 ? 0 : ms);
"""

# Makes the page transparent. Layout and clicks work as usual, but Chromium skips painting.
UNPAINTED = """
const unpainted = new CSSStyleSheet();
unpainted.replaceSync("body { opacity: 0 }");
document.adoptedStyleSheets = [unpainted];
"""

# Clicks a piece that has a move, or one of its moves. Purchases come first, so that games end.
SOME_MOVE = """async (chance) => {
  const any = (selector) => {
    const controls = document.querySelectorAll(selector);
    return controls[Math.floor(chance * controls.length)];
  };
  if (!document.querySelector(".bar.mine")) return null;
  const move = any(".primary[data-move][aria-disabled=false]") ??
    any("[data-move][aria-disabled=false]");
  const piece = any(".legal:not(.sp-bank *)") ?? any(".legal") ??
    any(":is(.tray *, .sw-hand *, .sp-row *)[data-pick]");
  (document.querySelector("[data-move]") ? move : piece)?.click();
  return move?.dataset.move ?? null;
}"""


class Visitor:
    def __init__(
        self,
        browser,
        url,
        language="en",
        size=DESKTOP,
        recorded=False,
        hurried=True,
        animated=False,
    ):
        motion = "no-preference" if animated else "reduce"
        context = browser.new_context(locale=language, viewport=size, reduced_motion=motion)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(HANDS)
        context.add_init_script(UNPAINTED)
        if hurried:
            context.add_init_script(HURRY)
        self.context, self.errors, self.bodies, self.server_is_down = context, [], [], False
        context.on("console", self._hear)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        if recorded:
            context.expose_function("received", self._receive)
            context.add_init_script(RECORDER)
        self.open_tab(url)

    def paint(self):
        self.page.evaluate("document.adoptedStyleSheets = []")

    def screenshot(self):
        self.paint()
        return self.page.screenshot(caret="initial")

    def open_tab(self, url):
        """The visitor's other calls go to this tab from now on."""
        self.page = self.context.new_page()
        self.page.goto(url)
        return self.page

    def _hear(self, message):
        is_outage = self.server_is_down and message.text.startswith(
            ("Failed to load resource: net::", "WebSocket connection to")
        )
        if message.type == "error" and not is_outage:
            self.errors.append(f"{message.text} at {message.location['url']}")

    def was_refused(self, call):
        """Asserts that Chromium logged an error for this refused call, and forgets that error."""
        self.page.evaluate("0")
        assert any(call in error for error in self.errors)
        self.errors = [error for error in self.errors if call not in error]

    def _receive(self, call, body):
        self.bodies.append((call, base64.b64decode(body)))

    def responses(self):
        """Every message that SessionService sent to this browser."""
        for call, body in self.bodies:
            response = getattr(session_service_pb2, f"{call}Response").FromString(body)
            yield from [*response.results, *response.updates] if call == "Multiplex" else [response]

    def hands(self, function, argument=None):
        """Calls a function of hands.js."""
        return self.page.evaluate(f"(argument) => hands.{function}(argument)", argument)

    def act(self, *actions, within=""):
        for action in actions:
            self.hands("tap", f"{within} [data-action={action}]")

    def sees(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def reads(self, selector, text):
        """Waits for the words, leaving out the marks that isolate a name."""
        has_them = """([selector, text]) => [...document.querySelectorAll(selector)].some((each) =>
          each.checkVisibility() && hands.plain(each.innerText).includes(text))"""
        try:
            self.page.wait_for_function(has_them, arg=[selector, text], polling=20)
        except Exception as error:
            error.add_note(f"{text!r} is not in {self.page.locator(selector).all_inner_texts()}")
            raise

    def fill_in(self, game, seats, name="north", fields=None):
        """Fills in the form for a new game. `fields` has further values by the controls' names."""
        page = self.page
        self.hands("tap", f"[data-game={game}]")
        page.fill("[name=name]", name)
        page.select_option("[name=players]", str(len(seats)))
        for seat, sitter in enumerate(seats):
            page.locator("[name=seat]").nth(seat).select_option(sitter)
        page.evaluate("document.querySelector('form details').open = true")
        for field, value in (fields or {}).items():
            control = page.locator(f'[name="{field}"]').first
            if isinstance(value, bool):
                control.set_checked(value)
            elif isinstance(value, int):
                control.fill(str(value))
            else:
                control.select_option(value)

    def create(self, *arguments, **named):
        """Creates a game through the form, and returns its invitation link."""
        self.fill_in(*arguments, **named)
        self.act("create")
        return self.page.input_value("[name=invitation]")

    def join(self, name):
        self.page.fill("[name=name]", name)
        self.act("join")
        self.reads(".seats li", name)

    def click_on_board(self, chance):
        """Clicks a move, or else a piece. Gives the move's text, if it made one."""
        return self.page.evaluate(SOME_MOVE, chance.random())

    def turn_on_guide(self):
        """Makes the open game a guided one."""
        self.sees(".status")
        self.page.evaluate("""() => {
          const key = `croupier.session.${location.hash.split("/")[2]}`;
          localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), lessons: {} });
          dispatchEvent(new Event("storage"));
        }""")

    def tokens(self):
        kept = "JSON.parse(localStorage[`croupier.session.${location.hash.split('/')[2]}`])"
        return {k: v for k, v in self.page.evaluate(kept).items() if k in ("seat", "owner")}
