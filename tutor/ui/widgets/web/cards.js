// Cards as elements: one card, a suit sign, an overlapping row.
import { backArt, faceArt, suitArt } from "./card_art.js";
import { classes, el, ofKind } from "./dom.js";

const RANK_NAMES = { A: "ace", T: "ten", K: "king", Q: "queen", J: "jack", 9: "nine" };
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export function spoken(card) {
  return `${RANK_NAMES[card[0]]} of ${SUIT_NAMES[card[1]]}`;
}

// It is drawn only once it is on the page, which most never are: a redraw keeps the cards that it already has.
// Each widget has a copy of this script, and the first to be loaded defines it for all.
if (!customElements.get("card-art")) {
  const drawings = new Map();
  customElements.define("card-art", class extends HTMLElement {
    drawsItself = true;

    connectedCallback() {
      if (this.firstChild) return;
      if (!drawings.has(this.kind)) {
        const template = document.createElement("template");
        template.innerHTML = this.draw();
        drawings.set(this.kind, template.content.firstChild);
      }
      this.append(drawings.get(this.kind).cloneNode(true));
    }
  });
}

function drawing(name, draw) {
  return ofKind(name, Object.assign(el("card-art"), { draw }));
}

// A card is a button when it has something to do, and otherwise a picture.
export function cardFace(card, attributes = {}) {
  const tag = attributes.onclick ? "button" : "span";
  return ofKind(`${tag} ${card}`, el(tag, {
    role: tag === "span" && "img",
    "aria-label": spoken(card),
    "data-card": card,
    ...attributes,
    class: classes("card", `suit-${card[1]}`, attributes.class),
  }, drawing(card, () => faceArt(card))));
}

export function cardBack() {
  return el("span", { class: "card", "aria-hidden": "true" }, drawing("back", backArt));
}

export function suitSign(suit) {
  return el("span", { class: `sign suit-${suit}`, "aria-hidden": "true" }, drawing(suit, () => suitArt(suit)));
}

// Which places of `cards` the multiset `some` takes up: one ace picks out one of two.
export function places(cards, some) {
  const left = [...some];
  return cards.map((card) => left.includes(card) && Boolean(left.splice(left.indexOf(card), 1)));
}

export function fan(faces, name) {
  return el("div", { class: classes("fan", name) }, faces.map((face) => ofKind(`slot ${face.kind}`, el("span", { class: "slot" }, face))));
}

// Where a hand breaks into two rows: between suits, unless that would crowd one row.
function rowBreak(faces) {
  const [ONE_ROW, LONGEST_ROW] = [8, 11];
  if (faces.length <= ONE_ROW) return faces.length;
  const middle = Math.ceil(faces.length / 2);
  const suitAt = (place) => faces[place].dataset.card[1];
  return [0, -1, 1, -2, 2].map((by) => middle + by)
    .find((place) => suitAt(place) !== suitAt(place - 1) && Math.max(place, faces.length - place) <= LONGEST_ROW) ?? middle;
}

// A hand in two halves, which the stylesheet sets side by side or, on a phone, one above the other.
export function handRows(faces) {
  const half = rowBreak(faces);
  const rows = [faces.slice(0, half), faces.slice(half)].filter((row) => row.length);
  return el("div", { class: "hand-rows" }, rows.map((row) => fan(row)));
}

export function light(root, cards) {
  const faces = [...root.querySelectorAll(".card[data-card]")];
  const lit = places(faces.map((face) => face.dataset.card), cards);
  faces.forEach((face, place) => {
    face.classList.toggle("lit", lit[place]);
    face.classList.toggle("unlit", cards.length > 0 && !lit[place]);
  });
}
