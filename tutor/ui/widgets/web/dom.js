// The few DOM helpers that every widget uses. Text always goes in as text, never as markup.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

// Streamlit calls a widget again on every rerun; this builds its root and its state only once.
const mounted = new WeakMap();
export function mount(parent, build) {
  if (!mounted.has(parent)) mounted.set(parent, build(parent.appendChild(el("div", { class: "widget" }))));
  return mounted.get(parent);
}

// Redraw, then give the keyboard back to the control with the same `data-focus` name.
export function keepingFocus(root, redraw) {
  const name = root.getRootNode().activeElement?.dataset.focus;
  redraw();
  if (name) root.querySelector(`[data-focus="${name}"]`)?.focus({ preventScroll: true });
}
