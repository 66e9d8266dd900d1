// Gives Node the browser globals that the page's modules use, with a DOM that has no layout.
// The arguments of the process are the server's URL and the page's language.
import { parseHTML } from "linkedom";
import { options } from "preact";

const [href, language] = process.argv.slice(2);
const { document, HTMLElement } = parseHTML("<html><head></head><body><div id=app></div></body>");
const storage = (items) => ({
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, value) => items.set(key, value),
});
const events = new EventTarget();
const plainTimeout = setTimeout;

Object.assign(globalThis, {
  document,
  location: { href },
  matchMedia: () => ({ matches: true }), // Reduced motion, as there is nothing to animate.
  localStorage: storage(new Map([["croupier.language", language]])),
  sessionStorage: storage(new Map()),
  addEventListener: (...call) => events.addEventListener(...call),
  removeEventListener: (...call) => events.removeEventListener(...call),
  dispatchEvent: (event) => events.dispatchEvent(event),
  ResizeObserver: class {
    observe() {}
    disconnect() {}
  },
  // A new button ignores input for 400 ms, which only the browser tests need to wait for.
  setTimeout: (call, ms, ...rest) =>
    ms === 400 ? queueMicrotask(call) : plainTimeout(call, ms, ...rest),
});
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
HTMLElement.prototype.showModal = () => {};
// Effects run straight after each render, as there is no frame to wait for.
options.requestAnimationFrame = queueMicrotask;
