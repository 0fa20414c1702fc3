import { settings } from "./settings.js";

/** One stored JSON value. Where the browser refuses storage, it lasts as long as the page. */
export class Slot {
  #area;
  #key;
  #unstored;

  constructor(area, name) {
    this.#area = area;
    this.#key = `plait:${name}:${settings.server}`;
  }

  read() {
    try {
      return this.#unstored ?? JSON.parse(window[this.#area].getItem(this.#key));
    } catch {
      return null;
    }
  }

  write(value) {
    this.#unstored = null;
    try {
      if (value == null) window[this.#area].removeItem(this.#key);
      else window[this.#area].setItem(this.#key, JSON.stringify(value));
    } catch {
      this.#unstored = value;
    }
  }

  update(changes) {
    this.write({ ...this.read(), ...changes });
  }

  /** Reports what other tabs write, and what they may have written while this page was frozen. */
  watch(listener) {
    addEventListener("storage", ({ key }) => (key ?? this.#key) === this.#key && listener());
    addEventListener("pageshow", ({ persisted }) => persisted && listener());
  }
}
