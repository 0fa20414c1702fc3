const scriptTag = document.currentScript;

function oneOf(name, ...allowed) {
  const value = scriptTag.dataset[name]?.trim().toLowerCase() ?? allowed[0];
  if (allowed.includes(value)) return value;
  console.warn(`Plait: data-${name} must be one of ${allowed.join(", ")}, not "${value}".`);
  return allowed[0];
}

function colorSetting() {
  const { color } = scriptTag.dataset;
  if (!color || CSS.supports("color", color)) return color;
  console.warn(`Plait: data-color must be a CSS colour, not "${color}".`);
}

export const settings = {
  server: new URL(".", scriptTag.src).href,
  token: scriptTag.dataset.token,
  title: scriptTag.dataset.title,
  greeting: scriptTag.dataset.greeting,
  color: colorSetting(),
  position: oneOf("position", "right", "left"),
  theme: oneOf("theme", "auto", "light", "dark"),
};
