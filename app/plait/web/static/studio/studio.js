// What every studio page does: filters as you type, follows work in progress, and the playground.

import { refresh, toast } from "../page.js";

const NEWS = "plait:studio-news";
let timer;

/** Shows a line on the page that is about to be loaded. */
export function toastOnArrival(text) {
  sessionStorage.setItem(NEWS, text);
}

if (sessionStorage.getItem(NEWS)) toast(sessionStorage.getItem(NEWS));
sessionStorage.removeItem(NEWS);

document.querySelector(".skip").hash = "content";
document.querySelector(".side [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  document.getElementById("find").focus();
});

document.addEventListener("input", ({ target }) => {
  if (!target.form?.hasAttribute("data-filters")) return;
  clearTimeout(timer);
  timer = setTimeout(() => {
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(target.form))}`);
    refresh().catch(() => {});
  }, 200);
});

document.addEventListener("plait:sent", ({ detail }) => {
  if (!detail.next) return;
  toastOnArrival(detail.news);
  location.assign(detail.next);
});

let following = false;
let startedFor;

async function follow() {
  const starter = document.querySelector("form[data-automatic]");
  if (starter && starter.dataset.automatic !== startedFor) {
    startedFor = starter.dataset.automatic;
    starter.requestSubmit();
  }
  if (following) return;
  following = true;
  while (document.querySelector("[data-follow]")) {
    await new Promise((resolve) => setTimeout(resolve, 600));
    await refresh().catch(() => {});
  }
  following = false;
}

// The shell's own script must be listening before a form is submitted.
addEventListener("load", follow);
document.addEventListener("plait:refreshed", follow);

const chat = () => document.getElementById("chat");
const showLatest = () => chat()?.scrollTo(0, chat().scrollHeight);

let sent;

document.addEventListener("submit", ({ target }) => {
  if (target.id === "say" && !target.ariaBusy) sent = target.elements.message.value;
  requestAnimationFrame(showLatest);
}, { capture: true });

document.addEventListener("plait:sent", ({ target }) => {
  if (!chat()) return;
  // The next message may have been started while this one was being answered.
  const box = target.id === "say" ? target.elements.message : null;
  if (box?.value.startsWith(sent)) box.value = box.value.slice(sent.length);
  history.replaceState(null, "", location.pathname);
  document.querySelector("#say input")?.focus();
  document.addEventListener("plait:refreshed", showLatest, { once: true });
});
showLatest();
