// The few DOM helpers that every widget uses. Text always goes in as text, never as markup.

export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) (node.handlers ??= {})[name] = node[name] = value;
    else node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, ...children);
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

export function fill(node, ...children) {
  node.replaceChildren(...present(children));
  return node;
}

// Like `fill`, but what is already there stays, so the browser lays out and paints only what has changed.
// The old elements take the new ones' handlers, which therefore must not hold on to a new element.
export function refill(node, ...children) {
  const spare = [...node.childNodes];
  const pairs = present(children).map((child) => {
    const fresh = child instanceof Node ? child : new Text(child);
    const kind = kindOf(fresh);
    const place = spare.findIndex((old) => kindOf(old) === kind);
    return [place < 0 ? null : spare.splice(place, 1)[0], fresh];
  });
  spare.forEach((old) => old.remove());
  pairs.forEach(([old, fresh], place) => {
    const kept = old ? updated(old, fresh) : fresh;
    if (node.childNodes[place] !== kept) node.insertBefore(kept, node.childNodes[place] ?? null);
  });
}

// An element's `kind` says what may take its place. One with a kind of its own is always replaced.
export function ofKind(kind, node) {
  return Object.assign(node, { kind });
}

function kindOf(node) {
  return node.kind ??= node.dataset ? `${node.tagName} ${node.classList[0]} ${node.dataset.focus}` : "text";
}

function updated(old, fresh) {
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
  } else if (old instanceof SVGElement) {
    if (!old.isEqualNode(fresh)) old.replaceWith(old = fresh);
  } else if (!old.drawsItself) {
    for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const name of fresh.getAttributeNames()) {
      if (old.getAttribute(name) !== fresh.getAttribute(name)) old.setAttribute(name, fresh.getAttribute(name));
    }
    for (const name in { ...old.handlers, ...fresh.handlers }) old[name] = fresh[name];
    old.handlers = fresh.handlers;
    refill(old, ...fresh.childNodes);
  }
  return old;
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
