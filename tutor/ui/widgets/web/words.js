// A sentence whose suit signs are large, and coloured as they are on the cards.
import { el } from "./dom.js";

const SUIT_OF_SIGN = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };

export function words(text) {
  // The sign in "spades ♠" stays on the line of its word.
  return el("span", {}, text.replace(/ (?=[♠♥♦♣])/g, "\u00a0").split(/([♠♥♦♣])/).map((part, place) =>
    (place % 2 ? el("span", { class: `pip pip-${SUIT_OF_SIGN[part]}` }, part) : part)));
}
