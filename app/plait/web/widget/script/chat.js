import { call, randomId } from "./api.js";
import { Feed } from "./feed.js";
import { Outbox } from "./outbox.js";
import { settings } from "./settings.js";
import { Transcript } from "./transcript.js";
import { persevere } from "./waiting.js";

/** One person's conversation. Another person gets another Chat, so nothing can carry over. */
export class Chat {
  transcript = new Transcript();
  ratings = {};
  conversation;
  #life = new AbortController();
  #following = new AbortController();
  #feed;
  #opening;
  #openingTrouble = null;
  #ended = false;

  /** `changed` gets the entries that have just arrived, if any. */
  constructor(identity, changed) {
    const { signal } = this.#life;
    this.identity = identity;
    this.owner = identity.owner;
    this.changed = (news = []) => signal.aborted || changed(news);
    const deliver = (message) => this.#deliver(message);
    this.outbox = new Outbox({ identity, deliver, changed: this.changed, signal });
  }

  /** Picks up a conversation that exists, and creates nothing. */
  resume() {
    this.sync();
    this.outbox.flush();
    if (!this.conversation && this.identity.known) this.#persevere(() => this.#findLatest());
  }

  /** The person is looking: unless the site has its own greeting, the agent speaks first. */
  begin() {
    if (settings.greeting || this.conversation) return;
    this.#arrive();
    const report = (error) => {
      this.#openingTrouble = error;
      this.changed();
    };
    this.#persevere(() => this.#open(), report);
  }

  dispose() {
    this.#life.abort();
    this.#following.abort();
  }

  /** Follows whichever conversation the record names; another tab may have changed it. */
  sync() {
    const { conversation } = this.#record;
    if (conversation !== this.conversation) this.#follow(conversation);
    this.changed();
  }

  /** The conversation can no longer be read. What the person wrote goes to the next one. */
  end() {
    this.#ended ||= Boolean(this.conversation);
    this.#remember({ conversation: undefined, read: undefined, key: randomId() });
    this.sync();
  }

  send(text, options = {}) {
    this.#arrive();
    this.#ended = false;
    this.outbox.add(text, {
      ...options,
      guarded: this.transcript.question?.details.input === "pin",
    });
  }

  /** The words are fixed because the server reads them; the widget shows its own labels. */
  answer(confirmationId, accepted) {
    if (this.awaits(confirmationId)) this.send(accepted ? "Yes" : "No", { confirmationId });
  }

  awaits(confirmationId) {
    const answered = this.#underWay.some((message) => message.confirmationId === confirmationId);
    return !answered && this.transcript.awaits(confirmationId);
  }

  rate(trace, rating) {
    const { ratings, conversation } = this;
    ratings[trace] = ratings[trace] === rating ? null : rating;
    const path = `sessions/${conversation}/ratings/${encodeURIComponent(trace)}`;
    this.#persevere(() => this.#call("PUT", path, { body: { rating: ratings[trace] } }));
    this.changed();
  }

  markRead() {
    const last = this.transcript.entries.at(-1)?.offset;
    if (last > (this.#record.read ?? -1)) this.#remember({ read: last });
  }

  get unread() {
    return this.transcript.unread(this.#record.read);
  }

  get question() {
    return this.#underWay.length ? undefined : this.transcript.question;
  }

  /** The label of what the person should know about the connection, if anything. */
  get notice() {
    const trouble = this.outbox.trouble ?? this.#openingTrouble ?? this.#feed?.trouble;
    if (this.identity.expired && !this.identity.renewable) return "expired";
    if (trouble) return trouble.status === 429 ? "busy" : "offline";
    return this.#ended ? "ended" : null;
  }

  get #underWay() {
    return this.outbox.messages.filter(({ state }) => state !== "failed");
  }

  get #record() {
    const record = this.identity.record.read();
    return record && record.owner === this.owner ? record : {};
  }

  /** Writes nothing once the record is someone else's, however late an answer comes. */
  #remember(changes) {
    if (this.#record.owner && !this.#life.signal.aborted) this.identity.record.update(changes);
  }

  #arrive() {
    this.identity.arrive();
    this.owner = this.identity.owner;
  }

  #follow(conversation) {
    this.#following.abort();
    if (this.conversation) this.outbox.discard(belongsToItsConversation);
    this.#following = new AbortController();
    Object.assign(this, { conversation, transcript: new Transcript(), ratings: {} });
    this.#feed = undefined;
    if (!conversation) return;
    this.#feed = new Feed({
      conversation,
      identity: this.identity,
      transcript: this.transcript,
      signal: this.#following.signal,
      received: (news) => this.#received(news),
      // A message on its way may be the PIN that changed the conversation's owner.
      missing: () => this.outbox.sending || this.end(),
    });
    this.#feed.run();
    this.#loadRatings();
  }

  #received(news) {
    this.outbox.discard(({ id }) => this.transcript.messageIds.has(id));
    this.changed(news);
  }

  #loadRatings() {
    const { ratings, conversation } = this;
    this.#persevere(async () => {
      if (conversation !== this.conversation) return;
      const stored = await this.#call("GET", `sessions/${conversation}/ratings`);
      Object.assign(ratings, { ...stored, ...ratings });
      this.changed();
    });
  }

  async #findLatest() {
    // A key means that the person asked for a new conversation.
    if (this.#record.key) return;
    const [latest] = await this.#call("GET", "sessions");
    if (latest && !this.#record.conversation) this.#remember({ conversation: latest.id });
    this.sync();
  }

  #open() {
    this.#opening ??= this.#findOrCreate().finally(() => (this.#opening = null));
    return this.#opening;
  }

  async #findOrCreate() {
    if (!this.conversation && this.identity.known) await this.#findLatest();
    if (this.conversation) return this.conversation;
    await this.identity.token();
    const greet = !settings.greeting && !this.outbox.messages.length;
    // Every tab and every retry gives the same key, so they all get the same conversation.
    const headers = { "Idempotency-Key": this.#record.key ?? "first" };
    const { id } = await this.#call("POST", `sessions?allow_greeting=${greet}`, {
      headers,
      body: {},
    });
    this.#remember({ conversation: id });
    this.sync();
    return id;
  }

  async #deliver({ id, text, secret, confirmationId }) {
    const conversation = await this.#open();
    const metadata = { message_id: id, confirmation_id: confirmationId, secret };
    const body = { kind: "message", source: "customer", message: text, metadata };
    try {
      const event = await this.#call("POST", `sessions/${conversation}/events`, { body });
      if (event.metadata?.token) this.identity.upgrade(event.metadata.token, conversation);
      return event.data.message;
    } catch (error) {
      if (error.status !== 404) throw error;
      this.end();
      throw Object.assign(error, { final: false });
    }
  }

  #call(method, path, options) {
    return call(method, path, { ...options, identity: this.identity, signal: this.#life.signal });
  }

  #persevere(action, report) {
    persevere(action, this.#life.signal, report).catch((error) => {
      if (!this.#life.signal.aborted) console.warn("Plait:", error);
    });
  }
}

function belongsToItsConversation({ state, text, shown, confirmationId }) {
  return state === "sent" || text !== shown || confirmationId;
}
