import { articleUrl } from "./api.js";
import { element } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { label } from "./labels.js";
import { markdown } from "./markdown.js";

export function prose(text, className = "bubble") {
  return element("div", { class: `${className} prose`, dir: "auto" }, markdown(text));
}

/** `answer` is null once the card can no longer be answered. */
export function confirmationCard({ text, values = [] }, answer) {
  const row = (pair) =>
    element("div", {}, element("dt", {}, pair.label), element("dd", {}, pair.value));
  const button = (name, accepted) =>
    element(
      "button",
      { type: "button", class: name, onclick: () => answer(accepted) },
      label(name),
    );
  return element(
    "div",
    { class: "card confirmation", role: "group", "aria-label": label("confirmation") },
    answer && element("h3", {}, label("confirmation")),
    prose(text, "words"),
    values.length > 0 && element("dl", {}, values.map(row)),
    answer &&
      element("div", { class: "actions" }, button("confirm", true), button("cancel", false)),
  );
}

export function receiptCard({ title, text }) {
  const heading = element("h3", {}, icon("check"), title || label("done"));
  return element("div", { class: "card receipt" }, heading, prose(text, "words"));
}

export function sourceLink({ file, title }) {
  const words = title || file;
  const link = { href: articleUrl(file), target: "_blank", rel: "noopener noreferrer" };
  const name = label("source", { title: words });
  return element(
    "a",
    { ...link, class: "source", "aria-label": name },
    icon("article"),
    element("span", {}, words),
  );
}

export function thumbs(rate) {
  return [
    ["helpful", 1],
    ["unhelpful", -1],
  ].map(([name, rating]) =>
    iconButton("thumb", label(name), { "data-rating": rating, onclick: () => rate(rating) }),
  );
}
