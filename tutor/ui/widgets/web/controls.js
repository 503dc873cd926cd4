// The question put to the player and the buttons that answer it.
import { light, spoken, suitSign } from "./cards.js";
import { classes, el } from "./dom.js";
import { cardsHeld } from "./hand.js";
import { words } from "./words.js";

function button(label, name, onclick, attributes = {}) {
  return el("button", { "data-focus": name, onclick, ...attributes, class: classes("button", attributes.class) }, label);
}

function choiceButton(table, choice, name, isQuiet = choice.confirm) {
  const show = (cards) => () => {
    // A button loses the focus as it goes, when a sheet may already lie where the hand was.
    const own = table.felt.querySelector(".own");
    if (own && choice.cards.length) light(own, cards);
  };
  const choose = () => (choice.confirm ? table.change({ confirming: choice, reviewingMeld: false }) : table.send("act", choice.action));
  return button([choice.suit && suitSign(choice.suit), words(choice.label)], name, choose, {
    class: classes(choice.primary && "primary", choice.suit && "suit", isQuiet && "quiet",
      choice.action === table.scene.suggested && "suggested"),
    "data-action": choice.action,
    onmousemove: show(choice.cards),
    // The table moves the focus by itself, and a light that nobody asked for would pass for a hint.
    onfocus: (event) => event.target.matches(":focus-visible") && show(choice.cards)(),
    onpointerleave: show(table.scene.lit),
    onblur: show(table.scene.lit),
  });
}

function choiceButtons(table, wanted) {
  return table.scene.turn.choices.filter(wanted).map((choice) => choiceButton(table, choice, `do-${choice.action}`));
}

function bidStepper(table, bids) {
  const step = (by, sign, name) => button(sign, `step${by}`, () => bids[table.bid + by] && table.change({ bid: table.bid + by }),
    { class: "step", "aria-label": name, "aria-disabled": !bids[table.bid + by] && "true" });
  return el("span", { class: "stepper" },
    step(-1, "−", "Lower bid"), choiceButton(table, bids[table.bid], "bid"), step(1, "+", "Higher bid"));
}

function answers(table) {
  const { turn } = table.scene;
  const { confirming } = table;
  if (table.reviewingMeld) {
    return ["Pick a meld to light its cards.",
      button("Back to the table", "back", () => table.change({ reviewingMeld: false }), { class: "primary" })];
  }
  if (confirming) {
    return [confirming.confirm,
      button("No, play on", "no", () => table.change({ confirming: null }), { class: "primary" }),
      button(`Yes, ${confirming.label.toLowerCase()}`, "yes", () => table.send("act", confirming.action))];
  }
  const raised = table.raised.map((place) => cardsHeld(table.frame)[place]);
  const choices = choiceButtons(table, (choice) => !choice.confirm);
  if (turn.pick) {
    const ready = raised.length === turn.pick;
    const label = ready ? `${turn.pick_verb} ${turn.pick > 1 ? `these ${turn.pick}` : "this card"}` : `${raised.length} of ${turn.pick} chosen`;
    return [turn.prompt, button(label, "pick", () => table.send("act", raised.join(" ")), { class: "primary", disabled: !ready }), choices];
  }
  if (raised.length) return [`Tap the ${spoken(raised[0])} again to play it.`, choices];
  if (turn.bids.length) return [turn.bids[table.bid].note || turn.prompt, bidStepper(table, turn.bids), choices];
  return [turn.prompt, choices];
}

export function controls(table) {
  const [prompt, ...buttons] = table.settled ? answers(table) : [table.frame.caption];
  return el("div", { class: "controls" },
    el("p", { class: classes("prompt", (table.refusal || (table.settled && table.scene.turn.is_warning)) && "refusal", !table.settled && "caption") }, words(table.refusal || prompt)),
    el("div", { class: "answers" }, buttons));
}

// Moves that need confirming are rare, so they wait here, away from the cards.
export function toolButtons(table) {
  const { scene, settled } = table;
  return el("div", { class: "tools" },
    settled && choiceButtons(table, (choice) => choice.confirm),
    scene.tools.map((choice) => choiceButton(table, choice, `do-${choice.action}`, true)),
    scene.melds.length > 0 && !scene.show_melds && button("Meld", "meld", () => table.change({ reviewingMeld: !table.reviewingMeld }),
      { class: "quiet", disabled: !settled, "aria-pressed": String(table.reviewingMeld) }),
    scene.has_undo && button("Undo", "undo", () => table.send("undo"), { class: "quiet", disabled: !scene.can_undo, "aria-keyshortcuts": "U" }),
    scene.has_hint && button(scene.hint_label, "hint", () => table.send("hint", scene.hint_label), { class: "quiet", disabled: !scene.can_hint || !settled, "aria-keyshortcuts": "H" }));
}
