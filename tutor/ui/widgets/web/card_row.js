// A row of cards to look at, with or without the melds that it makes.
import { cardFace, handRows, light } from "./cards.js";
import { fill, mount } from "./dom.js";
import { meldList } from "./melds.js";

export default function ({ parentElement, data: [data] }) {
  const root = mount(parentElement, (node) => node);
  const row = handRows(data.cards.map((card) => cardFace(card)));
  row.style.setProperty("--card", data.small ? "46px" : "");
  light(row, data.lit);
  fill(root, row, data.melds.length > 0 && meldList(data.melds, row));
}
