import { Chat } from "./chat.js";
import { Customer, Visitor, customerRecord, subjectOf, visitorRecord } from "./identity.js";
import { unsentRecord } from "./outbox.js";
import { persevere } from "./waiting.js";

/** Who is at this browser, and so whose chat is shown. */
export class Account {
  chat;
  #fetchToken = null;
  #signingIn = new AbortController();
  /** Settles once a token that is being fetched has arrived. */
  settled = Promise.resolve();

  constructor({ changed, expired }) {
    Object.assign(this, { changed, expired });
    this.#become(this.#visitor());
    visitorRecord.watch(() => this.#onOtherTab(visitorRecord));
    customerRecord.watch(() => this.#onOtherTab(customerRecord));
  }

  identify(source) {
    this.#signingIn.abort();
    this.#fetchToken = typeof source === "function" ? source : null;
    if (!this.#fetchToken) return this.#signIn(source);
    const { signal } = (this.#signingIn = new AbortController());
    const report = (error) => error && console.warn("Plait: could not get a token.", error);
    this.settled = persevere(() => source(), signal, report)
      .then((token) => this.#signIn(token))
      .catch((error) => signal.aborted || console.error(error));
  }

  /** Forgets everyone, in every tab. */
  reset() {
    for (const record of [visitorRecord, customerRecord, unsentRecord]) record.write(null);
    this.#signOut();
  }

  startOver() {
    const { identity } = this.chat;
    identity.startOver();
    unsentRecord.write(null);
    this.#become(identity);
  }

  #signIn(token) {
    const current = this.chat.identity;
    if (!token) return current instanceof Customer ? this.reset() : undefined;
    const same = current instanceof Customer && current.owner === subjectOf(token);
    const customer = same ? current : new Customer(token, () => this.#onExpired());
    customer.renewable = Boolean(this.#fetchToken);
    customer.upgrade(token);
    customer.arrive();
    if (unsentRecord.read()?.owner !== customer.owner) unsentRecord.write(null);
    if (same) this.changed([]);
    else this.#become(customer);
  }

  #signOut() {
    this.#signingIn.abort();
    this.#fetchToken = null;
    this.#become(this.#visitor());
  }

  #onExpired() {
    if (this.#fetchToken) this.identify(this.#fetchToken);
    else this.expired();
    this.changed([]);
  }

  #onOtherTab(record) {
    const { identity, owner } = this.chat;
    if (record !== identity.record) return;
    if (record.read()?.owner === owner) return this.chat.sync();
    if (owner) unsentRecord.write(null);
    if (identity instanceof Customer) this.#signOut();
    else this.#become(this.#visitor());
  }

  #visitor() {
    const visitor = new Visitor(() => this.chat.identity === visitor && this.chat.end());
    return visitor;
  }

  #become(identity) {
    this.chat?.dispose();
    this.chat = new Chat(identity, this.changed);
    this.chat.resume();
  }
}
