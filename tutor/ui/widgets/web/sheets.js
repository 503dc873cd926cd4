// The sheets of paper laid over the felt: everyone's meld, and the score of a finished hand.
import { cardFace, fan } from "./cards.js";
import { el, ofKind } from "./dom.js";
import { meldList } from "./melds.js";

// Always drawn afresh, since a list of melds holds on to its row of cards.
function paper(name, ...content) {
  return ofKind(Symbol(name),
    el("div", { class: "sheet-slot" }, el("section", { class: "sheet", tabindex: 0, "aria-label": name }, content)));
}

export function meldSheet(players) {
  return paper("Everyone's meld", el("div", { class: "all-melds" }, players.map((player) => {
    const row = fan(player.cards.map((card) => cardFace(card)));
    return el("div", {},
      el("h3", {}, player.name, el("span", {}, player.melds.length ? player.total : "no meld")),
      player.melds.length > 0 && [row, meldList(player.melds, row)]);
  })));
}

export function outcomeSheet(outcome) {
  return paper("The score of this hand", el("div", { class: "outcome" },
    el("h2", {}, outcome.title),
    el("table", {},
      el("tr", {}, el("td"), outcome.sides.map((side) => el("th", { scope: "col" }, side))),
      outcome.rows.map(([name, figures]) =>
        el("tr", {}, el("th", { scope: "row" }, name), figures.map((figure) => el("td", {}, figure))))),
    outcome.reasons.map((reason) => el("p", {}, reason)),
    el("p", { class: "footnote" }, outcome.footnote)));
}
