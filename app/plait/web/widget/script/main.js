import { settings } from "./settings.js";
import { Widget } from "./widget.js";

const EVENT_NAMES = ["open", "close", "message", "unread", "expired"];

function install() {
  const events = new EventTarget();
  const widget = new Widget((name, detail) =>
    events.dispatchEvent(new CustomEvent(name, { detail })),
  );
  const whenMounted = (action) =>
    document.readyState === "loading"
      ? document.addEventListener("DOMContentLoaded", action)
      : action();
  window.Plait = Object.freeze({
    open: () => whenMounted(() => widget.open()),
    close: () => whenMounted(() => widget.close()),
    identify: (token) => widget.identify(token),
    reset: () => widget.reset(),
    send(text) {
      if (typeof text !== "string" || !text.trim())
        throw new TypeError("Plait.send needs some text.");
      whenMounted(() => widget.send(text));
    },
    on(name, listener) {
      if (!EVENT_NAMES.includes(name)) {
        throw new TypeError(`Plait has no event "${name}". It has ${EVENT_NAMES.join(", ")}.`);
      }
      const relay = (event) => listener(event.detail);
      events.addEventListener(name, relay);
      return () => events.removeEventListener(name, relay);
    },
  });
  whenMounted(() => widget.mount());
  if (settings.token) widget.account.identify(settings.token);
  dispatchEvent(new Event("plait:ready"));
}

// A tag manager may add the script twice.
if (!window.Plait?.identify) install();
