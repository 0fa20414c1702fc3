// Keeps the inbox live, and looks after the composer and the keyboard.

import { refresh, toast } from "./page.js";

const byId = (id) => document.getElementById(id);
const conversation = byId("thread")?.dataset.conversation ?? "";
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

let stale = false;
let refreshing = false;
let offlineNotice;

function listen() {
  const changes = new EventSource(`/inbox/live?${new URLSearchParams({ conversation })}`);
  changes.onmessage = catchUp;
  changes.onopen = () => {
    clearTimeout(offlineNotice);
    offlineNotice = null;
    if (byId("toast").textContent === "Reconnecting…") toast("");
  };
  changes.onerror = () => {
    offlineNotice ??= setTimeout(() => toast("Reconnecting…", { lasting: true }), 3000);
    // The browser retries a dropped stream by itself, but not a refused one.
    if (changes.readyState === EventSource.CLOSED) pause(3000).then(catchUp).then(listen);
  };
}

/** However many changes arrive, one refresh runs at a time, with a rest between. */
async function catchUp() {
  stale = true;
  if (refreshing) return;
  refreshing = true;
  while (stale) {
    stale = false;
    await refresh().catch(() => {});
    await pause(document.hidden ? 5000 : 300);
  }
  refreshing = false;
}

function followLatest(scroll) {
  const toEnd = () => (scroll.scrollTop = scroll.scrollHeight);
  let following;
  document.addEventListener("plait:refreshing", () => {
    following = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < 80;
  });
  document.addEventListener("plait:refreshed", () => following && toEnd());
  byId("composer").addEventListener("plait:sent", toEnd);
  if (!new URLSearchParams(location.search).has("whole")) toEnd();
}

/** A draft outlives a look at another conversation, and keeps its id so that a retry is not doubled. */
function compose(form) {
  const text = form.elements.message;
  const draft = `plait-draft:${conversation}:${form.id}`;
  let sending = {};
  text.value = sessionStorage.getItem(draft) ?? "";
  text.addEventListener("input", () => sessionStorage.setItem(draft, text.value));
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (text.value.trim()) form.requestSubmit(form.querySelector("button"));
  });
  form.addEventListener("formdata", ({ formData }) => {
    if (sending.text !== text.value) {
      sending = { text: text.value, id: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    }
    formData.set("message_id", sending.id);
  });
  form.addEventListener("plait:sent", () => {
    // On a slow link they may have begun their next message already.
    if (text.value.startsWith(sending.text)) text.value = text.value.slice(sending.text.length).trimStart();
    sessionStorage.setItem(draft, text.value);
    sending = {};
    text.focus();
  });
}

function write(mode) {
  if (!conversation) return;
  byId(`mode-${mode}`).checked = true;
  byId(mode).elements.message.focus();
}

function move(step) {
  const items = [...document.querySelectorAll(".item")];
  const isCurrent = (item) => item.ariaCurrent;
  items[(step > 0 ? items.findLastIndex(isCurrent) : items.findIndex(isCurrent)) + step]?.click();
}

const SHORTCUTS = {
  KeyJ: () => move(1),
  KeyK: () => move(-1),
  KeyR: () => write("reply"),
  KeyN: () => write("note"),
};

document.addEventListener("keydown", (event) => {
  // On a Mac, Alt with a letter types a character, which must still work while writing.
  const typing = event.target.matches("input, textarea") && !/^[a-z]$/.test(event.key);
  if (!event.altKey || event.ctrlKey || typing || !SHORTCUTS[event.code]) return;
  event.preventDefault();
  SHORTCUTS[event.code]();
});

if (conversation) {
  followLatest(byId("scroll"));
  compose(byId("reply"));
  compose(byId("note"));
  byId("thread").addEventListener("plait:sent", ({ target }) => {
    // The button that had the focus is about to disappear.
    if (target.id === "take-over") write("reply");
    else if (!target.closest("#composer")) byId("scroll").focus();
  });
}
document.querySelector(".item[aria-current]")?.scrollIntoView({ block: "nearest" });
listen();
