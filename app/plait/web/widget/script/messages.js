// What goes inside one row of the log. `actions` are the things that a person can do there.

import { articleLink, confirmationCard, receiptCard, thumbs } from "./cards.js";
import { element } from "./dom.js";
import { sentFile } from "./files.js";
import { label } from "./labels.js";
import { nodesOf, prose } from "./prose.js";

const BUTTON_LABELS = { Yes: "yes", No: "no", Again: "again" };

export function customerMessage({ text, confirmationId, files = [], ...delivery }, actions) {
  const pressed = confirmationId && BUTTON_LABELS[text];
  return [
    element("span", { class: "unseen" }, `${label("you")}: `),
    text && element("div", { class: "bubble", dir: "auto" }, pressed ? label(pressed) : text),
    files.map((file) => sentFile(file, actions.content)),
    deliveryNote(delivery, actions),
  ];
}

/** `stalled` says that it is not merely on its way. */
function deliveryNote({ state, problem, editable, stalled }, actions) {
  if (!state || state === "sent") return null;
  if (state === "waiting") {
    const className = stalled ? "delivery" : "delivery waiting";
    return element("div", { class: className }, label(stalled ? "notSentYet" : "sending"));
  }
  const link = (name) =>
    element("button", { type: "button", class: "link", onclick: actions[name] }, label(name));
  const why = state === "lost" ? label("notKept") : (problem ?? "");
  return element(
    "div",
    { class: "delivery failed" },
    element("span", { role: "alert" }, `${label("notSent")} ${why}`),
    state === "failed" && link("retry"),
    state !== "editing" && editable && link("edit"),
    link("remove"),
  );
}

/** `open` has the standing of each confirmation that this message may still be asked to answer. */
export function reply(entry, open, actions) {
  const { details, name, author, trace } = entry;
  const rateable = author === "agent" && trace && !details.proactive && !details.input;
  const drawPart = (part) => {
    if (part.kind === "receipt") return receiptCard(part);
    if (part.kind !== "confirmation") return prose(part);
    return confirmationCard(part, open[part.id], (word) => actions.answer(part.id, word));
  };
  const links = [
    ...(details.sources ?? []).map((article) => articleLink(article, "source")),
    ...(details.related ?? []).map((article) => articleLink(article, "related")),
  ];
  return [
    name && element("span", { class: author === "staff" ? "sender" : "unseen" }, name, " "),
    partsOf(entry).map(drawPart),
    links.length > 0 && element("div", { class: "sources" }, links),
    entry.time &&
      element(
        "div",
        { class: "footnote" },
        element(
          "time",
          { datetime: entry.time.toISOString() },
          formatDate(entry.time, { timeStyle: "short" }),
        ),
        rateable && !details.confirmation && thumbs((rating) => actions.rate(trace, rating)),
      ),
  ];
}

/** Neighbouring texts share one bubble. */
export function partsOf({ text, formatted, details }) {
  const whole = {
    kind: details.confirmation ? "confirmation" : "text",
    ...details.confirmation,
    text,
    formatted,
  };
  return (details.parts?.length ? details.parts : [whole]).reduce((parts, part) => {
    const last = parts.at(-1);
    if (part.kind === "text" && last?.kind === "text") last.formatted.push(...nodesOf(part));
    else parts.push({ ...part, formatted: [...nodesOf(part)] });
    return parts;
  }, []);
}

export function handoverWords({ handover, name }) {
  return label(`handover_${handover}`, { name: name || label("staff") });
}

export function turnUnderWay({ stage, text, formatted }) {
  if (text) return prose({ text, formatted }, "bubble streaming");
  const dots = element(
    "span",
    { class: "dots" },
    [1, 2, 3].map(() => element("i")),
  );
  const words = element("span", { class: stage ? "stage" : "unseen" }, stage || label("typing"));
  return element("div", { class: "bubble typing" }, dots, words);
}

export function dayName(time) {
  const midnight = (date) => new Date(date).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(time) - midnight(Date.now())) / 86400000);
  if (days < -1 || days > 0) return formatDate(time, { dateStyle: "long" });
  return new Intl.RelativeTimeFormat(pageLanguage(), { numeric: "auto" }).format(days, "day");
}

function formatDate(time, options) {
  return time.toLocaleString(pageLanguage(), options);
}

function pageLanguage() {
  try {
    return Intl.getCanonicalLocales(document.documentElement.lang.replace("_", "-"));
  } catch {
    return undefined;
  }
}
