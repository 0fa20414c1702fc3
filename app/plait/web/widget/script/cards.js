import { articleUrl } from "./api.js";
import { element } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { label } from "./labels.js";
import { prose } from "./prose.js";

/** `standing` is { expired, blocked } until it is answered. An unsent message blocks it. */
export function confirmationCard({ values = [], ...words }, standing, answer) {
  const row = (pair) =>
    element("div", {}, element("dt", {}, pair.label), element("dd", {}, pair.value));
  const { expired, blocked } = standing ?? {};
  const button = (name, className, word) =>
    element(
      "button",
      { type: "button", class: className, disabled: blocked, onclick: () => answer(word) },
      label(name),
    );
  const first = expired ? button("again", "cancel", "Again") : button("confirm", "confirm", "Yes");
  const className = `card confirmation${expired ? " expired" : ""}`;
  return element(
    "div",
    { class: className, role: "group", "aria-label": label("confirmation") },
    standing && element("h3", {}, label(expired ? "confirmationExpired" : "confirmation")),
    prose(words, "words"),
    values.length > 0 && element("dl", {}, values.map(row)),
    standing && element("div", { class: "actions" }, first, button("cancel", "cancel", "No")),
  );
}

export function receiptCard({ title, ...words }) {
  const heading = element("h3", {}, icon("check"), title || label("done"));
  return element("div", { class: "card receipt" }, heading, prose(words, "words"));
}

export function articleLink({ file, title }, role) {
  const words = title || file;
  const link = { href: articleUrl(file), target: "_blank", rel: "noopener noreferrer" };
  const name = label(role, { title: words });
  return element(
    "a",
    { ...link, class: "source", "aria-label": name },
    icon("article"),
    element("span", {}, role === "related" ? name : words),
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
