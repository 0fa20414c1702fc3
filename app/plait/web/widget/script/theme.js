import { settings } from "./settings.js";

// The luminance at which black and white text have the same contrast.
const CROSSOVER = 0.179;

export function applyTheme(root) {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const paint = () => {
    root.dataset.theme =
      settings.theme === "auto" ? (dark.matches ? "dark" : "light") : settings.theme;
  };
  dark.addEventListener("change", paint);
  paint();
  root.dataset.position = settings.position;
  if (!settings.color) return;
  root.style.setProperty("--accent", settings.color);
  root.style.setProperty("--on-accent", luminance(root) > CROSSOVER ? "#000" : "#fff");
}

/** Mixing in linear light has the browser turn any CSS colour into the channels needed. */
function luminance(root) {
  const probe = root.appendChild(document.createElement("span"));
  probe.style.color = "color-mix(in srgb-linear, var(--accent), var(--accent))";
  const channels = getComputedStyle(probe).color.match(/-?\d[\d.e-]*/g) ?? [];
  probe.remove();
  const [red, green, blue] = channels.map(Number);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
