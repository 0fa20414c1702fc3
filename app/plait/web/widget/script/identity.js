import { call, randomId } from "./api.js";
import { Slot } from "./storage.js";

// Two records, so that a page which identifies nobody does not disturb a signed-in tab.
// Each holds { owner, conversation, key, read }; a visitor's also holds the token.
export const visitorRecord = new Slot("localStorage", "visitor");
export const customerRecord = new Slot("localStorage", "customer");

/** Someone the host site has not vouched for. Plait issues their token, and all tabs share it. */
export class Visitor {
  record = visitorRecord;
  expired = false;

  constructor(onEnded) {
    this.onEnded = onEnded;
  }

  get owner() {
    return this.record.read()?.owner;
  }

  get known() {
    return Boolean(this.record.read()?.token);
  }

  /** Gives them a place in storage, before there is a token, so that unsent messages have an owner. */
  arrive() {
    if (!this.owner) this.record.write({ owner: randomId() });
  }

  async token() {
    if (!this.known) {
      const { owner } = this;
      const { token } = await call("POST", "visitors");
      // Meanwhile another tab may have been quicker, or the person may have left.
      if (!owner || this.owner !== owner) throw new Error("The visitor has left.");
      if (!this.known) this.record.update({ token });
    }
    return this.record.read().token;
  }

  /** They proved who they are. */
  upgrade(token, conversation) {
    this.record.update({ token, conversation });
  }

  refused(token) {
    if (this.record.read()?.token !== token) return;
    this.record.write({ owner: this.owner });
    this.onEnded();
  }

  /** On a shared computer this is how someone who gave their PIN signs out. */
  startOver() {
    this.record.write({ owner: randomId() });
  }
}

/** Someone signed in to the host site. Their token stays in memory. */
export class Customer {
  record = customerRecord;
  known = true;
  /** Whether the host site gave a way to fetch another token. */
  renewable = false;
  #token;
  #renewed = null;
  #resume;

  constructor(token, onExpired) {
    this.owner = subjectOf(token);
    this.#token = token;
    this.onExpired = onExpired;
  }

  get expired() {
    return this.#renewed !== null;
  }

  arrive() {
    if (this.record.read()?.owner === this.owner) return;
    visitorRecord.write(null);
    this.record.write({ owner: this.owner });
  }

  /** Once the token is refused, this waits until the host site supplies another. */
  async token() {
    await this.#renewed;
    return this.#token;
  }

  upgrade(token) {
    [this.#token, this.#renewed] = [token, null];
    this.#resume?.();
  }

  refused(token) {
    if (token !== this.#token || this.expired) return;
    this.#renewed = new Promise((resolve) => (this.#resume = resolve));
    this.onExpired();
  }

  startOver() {
    this.record.write({ owner: this.owner, key: randomId() });
  }
}

/** Only to tell one customer from the next: the server is what checks a token. */
export function subjectOf(token) {
  try {
    const { sub } = JSON.parse(atob(token.split(".")[1].replace(/-/g, "+").replace(/_/g, "/")));
    if (sub) return sub;
  } catch {
    // Reported below, in words that help.
  }
  throw new TypeError("Plait: a customer's token must be a JWT with a `sub` claim.");
}
