// Playing without a pointer: arrows along the hand, and a focus that survives every redraw.
import { el } from "./dom.js";

const TOOL_KEYS = { h: "hint", u: "undo", m: "meld", k: "facts" };

// Tab stops at one card only, so the arrows need telling. Shown while the keyboard is on the table.
export function keysLine(scene) {
  const keys = ["Left, right: cards", "Up: buttons", "Enter: choose", scene.has_hint && "H: hint"];
  return el("small", { class: "keys" }, keys.filter(Boolean).join(" · "));
}

export function onKey(table, event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  table.touch = false;
  // The focus follows the play, so a key held down would play out the whole hand.
  if (event.repeat && event.key === "Enter") return event.preventDefault();
  const cards = [...table.felt.querySelectorAll(".own .card")];
  const place = cards.indexOf(event.target);
  const moves = { ArrowLeft: Math.max(place, 0) - 1, ArrowRight: (place + 1) % cards.length, Home: 0, End: -1 };
  const tool = TOOL_KEYS[event.key.toLowerCase()];
  if (event.key in moves && cards.length) cards.at(moves[event.key]).focus();
  else if (tool) table.root.querySelector(`[data-focus="${tool}"]`)?.click();
  else if (event.key === "ArrowUp") table.felt.querySelector(".button:enabled:not(.step)")?.focus();
  else if (event.key === "Escape") table.change({ raised: [], confirming: null, reviewingMeld: false });
  else if (["Enter", " "].includes(event.key) && event.target === table.felt) table.catchUp();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

// Within one turn the focus stays where it was. A new turn moves it to the first thing to do.
export function restoreFocus(table, before) {
  const find = (selector) => table.root.querySelector(selector);
  const name = before.dataset.focus;
  const asked = table.confirming && name?.startsWith("do-");
  const stays = (table.drawnPosition === table.scene.position && !asked) || name === "undo" || name?.startsWith("do-go-");
  const same = stays && find(`[data-focus="${name}"]:not(:disabled)`);
  const first = find(".answers .primary:enabled") ?? find(".own .card.open") ?? find(".answers button:enabled");
  (same || (table.settled && first) || table.felt).focus({ preventScroll: true });
}
