/** The only way that the widget makes HTML: strings become text nodes, never markup. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

/** Leaves nodes that are already in place alone, so that they keep focus and selection. */
export function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

/** Calls `build` only when `state` differs from that of the last call for this node. */
export function refill(node, state, build) {
  const signature = JSON.stringify(state);
  if (node.signature === signature) return;
  node.signature = signature;
  node.replaceChildren(...[build()].flat(Infinity).filter(Boolean));
}
