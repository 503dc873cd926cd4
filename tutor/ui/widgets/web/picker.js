// A grid of the pack. A tap adds a copy of a card; a tap when no more fit puts its copies back.
import { cardFace, spoken } from "./cards.js";
import { classes, el, fill, keepingFocus, mount } from "./dom.js";

function drawPicker(picker) {
  const { root, data, chosen } = picker;
  const choose = (cards) => {
    picker.chosen = cards;
    picker.awaited = `${Date.now()}:${cards}`;
    picker.send("picked", { cards, tap: picker.awaited });
    drawPicker(picker);
  };
  const full = chosen.length >= data.limit;
  const cell = (card) => {
    const held = chosen.filter((other) => other === card).length;
    const face = cardFace(card, {
      class: classes(held > 0 && "held", full && !held && "unlit"),
      "aria-label": `${spoken(card)}, ${held} of ${data.copies} chosen`,
      "aria-disabled": full && !held && "true",
      "data-focus": card,
      onclick: () => {
        if (held < data.copies && !full) choose([...chosen, card]);
        else if (held) choose(chosen.filter((other) => other !== card));
      },
    });
    if (held) face.append(el("span", { class: "copies" }, `×${held}`));
    return face;
  };
  const suits = [...new Set(data.faces.map((card) => card[1]))];
  keepingFocus(root, () => fill(root,
    el("div", { class: "picker" },
      suits.map((suit) => el("div", { class: "suit-row" }, data.faces.filter((card) => card[1] === suit).map(cell)))),
    el("div", { class: "tally" },
      el("span", { role: "status" }, el("b", {}, `${chosen.length} of ${data.limit} cards. `),
        full ? "Tap a card to put it back." : "Tap again for another copy."),
      el("button", { onclick: () => choose([]), disabled: !chosen.length, "data-focus": "clear" }, "Clear"))));
}

export default function ({ parentElement, data, setTriggerValue }) {
  const picker = mount(parentElement, (root) => ({ root, awaited: null }));
  // Quick taps run ahead of the server: its list counts only once it has seen the last of them.
  if (picker.awaited === null || picker.awaited === data.tap) Object.assign(picker, { chosen: data.chosen, awaited: null });
  drawPicker(Object.assign(picker, { data, send: setTriggerValue }));
}
