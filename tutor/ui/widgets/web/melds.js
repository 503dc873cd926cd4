// A list of melds, each of which lights its cards in a row when pointed at, tapped or focused.
import { light } from "./cards.js";
import { el } from "./dom.js";
import { words } from "./words.js";

export function meldList(melds, row) {
  const list = el("div", { class: "melds" });
  const show = (item, meld) => {
    light(row, meld?.cards ?? []);
    for (const other of list.children) other.classList.toggle("current", other === item);
  };
  list.onpointerleave = (event) => event.pointerType === "mouse" && show(null, null);
  for (const meld of melds) {
    const choose = (event) => show(event.currentTarget, meld);
    list.append(el("button", { class: "meld", onmousemove: choose, onfocus: choose, onclick: choose },
      el("b", {}, meld.name), el("b", { class: "points" }, meld.points), words(meld.sentence)));
  }
  return list;
}
