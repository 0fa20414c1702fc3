import { randomId } from "./api.js";
import { Slot } from "./storage.js";
import { persevere } from "./waiting.js";

const MASK = "••••";
const ATTEMPTS_AT_A_SERVER_FAULT = 4;
// A number by itself that could be a PIN or part of a card, unlike an amount or a dashed phone number.
const POSSIBLE_SECRET =
  /(?<![\d\p{Sc}]|\d[-.,])\d{4,8}(?![-.,]?\d)|(?:\d[ -]?){13}|(?:\b\d[ -]){3}\d\b/u;

export const unsentRecord = new Slot("sessionStorage", "unsent");

/** Sends messages in order until each is stored. Each has an id, so a repeat is stored once. */
export class Outbox {
  /** Each is { id, text, shown, secret, confirmationId, state: waiting|sent|failed, problem }. */
  messages = [];
  /** Why the message at the front has not gone yet, or null. */
  trouble = null;
  sending = false;

  constructor({ identity, deliver, changed, signal }) {
    Object.assign(this, { identity, deliver, changed, signal });
    const stored = unsentRecord.read();
    if (stored && stored.owner === identity.owner) this.messages = stored.messages;
  }

  /** `guarded` says that a PIN has been asked for, so any number may be one. */
  add(text, { secret, confirmationId, guarded }) {
    const shown = secret ? MASK : guarded ? text.replace(/\d(?:[ -]?\d){3,}/g, MASK) : text;
    const storable = !secret && !guarded && !POSSIBLE_SECRET.test(text);
    const message = { id: randomId(), text, shown, secret, confirmationId, storable };
    this.messages.push(message);
    this.retry(message);
  }

  retry(message) {
    message.state = "waiting";
    this.#save();
    this.flush();
  }

  discard(unwanted) {
    const kept = this.messages.filter((message) => !unwanted(message));
    if (kept.length === this.messages.length) return;
    this.messages = kept;
    this.#save();
  }

  async flush() {
    if (this.sending) return;
    this.sending = true;
    const next = () => this.messages.find(({ state }) => state === "waiting");
    while (next() && !this.signal.aborted) await this.#send(next());
    this.sending = false;
  }

  async #send(message) {
    let faults = 0;
    const attempt = async () => {
      if (!this.messages.includes(message)) return message.shown;
      try {
        return await this.deliver(message);
      } catch (error) {
        if (error.status === 500 && ++faults === ATTEMPTS_AT_A_SERVER_FAULT) error.final = true;
        throw error;
      }
    };
    const report = (error) => {
      this.trouble = error;
      this.changed();
    };
    try {
      // It stays in view, as the server worded it, until the conversation's events include it.
      const stored = await persevere(attempt, this.signal, report);
      Object.assign(message, { state: "sent", text: stored, shown: stored });
    } catch (error) {
      Object.assign(message, { state: "failed", problem: error.message });
    }
    this.#save();
  }

  #save() {
    if (this.signal.aborted) return;
    const messages = this.messages.filter(({ storable, state }) => storable && state !== "sent");
    unsentRecord.write(messages.length ? { owner: this.identity.owner, messages } : null);
    this.changed();
  }
}
