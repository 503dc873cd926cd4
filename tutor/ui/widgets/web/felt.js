// What lies on the felt beyond one's own cards: the players, the trick, the widow or stock, the score.
import { SUIT_NAMES, cardBack, cardFace, fan, spoken, suitSign } from "./cards.js";
import { classes, el, ofKind } from "./dom.js";

const COMPASS = { N: "North", E: "East", S: "South", W: "West" };

export function namePlate(player) {
  return el("div", { class: classes("plate", player.to_act && "to-act") },
    el("b", {}, player.name), player.role && el("small", {}, player.role),
    player.deals && el("span", { class: "dealer" }, "dealer"));
}

// Where a seat is drawn: the table is turned so that the viewer sits at the bottom.
function placeOf(seat, frame) {
  if (frame.viewer === "S") return seat;
  const ring = [..."SWNE"].filter((each) => frame.players.some((player) => player.seat === each));
  return ring.at(ring.indexOf(seat) - ring.indexOf(frame.viewer));
}

function otherSeat(player, frame) {
  const backs = fan(Array.from({ length: player.held }, cardBack), "backs");
  return el("div", { class: `seat at-${placeOf(player.seat, frame)}` },
    el("div", { role: "img", "aria-label": `${player.name} holds ${player.held} ${player.shown.length ? "" : "hidden "}cards` }, backs),
    namePlate(player),
    player.says && el("div", { class: "says" }, player.says));
}

// Practice with all hands face up. They are listed from the viewer's left, as they sit.
export function shownHands(frame) {
  const side = (player) => "WNE".indexOf(placeOf(player.seat, frame));
  const others = frame.players.filter((player) => player.seat !== frame.viewer).sort((one, other) => side(one) - side(other));
  return others.some((player) => player.shown.length) && el("div", { class: "shown-hands" }, others.map((player) =>
    el("div", { role: "group", "aria-label": `${player.name}’s cards` },
      el("small", { "data-seat": player.seat, "aria-hidden": "true" }, el("span", {}, player.name)),
      el("div", { class: "corners" }, [...new Set(player.shown.map((card) => card[1]))]
        .map((suit) => fan(player.shown.filter((card) => card[1] === suit).map((card) => cardFace(card))))))));
}

function trickCards(frame, before) {
  const { trick } = frame;
  const lying = new Set((before?.cards ?? []).map(String));
  return el("div", { class: "trick" }, trick.cards.map(([seat, card]) => ofKind(seat + card, cardFace(card, {
    class: classes(`from-${placeOf(seat, frame)}`, before && !lying.has(String([seat, card])) && "arriving", trick.winner === seat && "winning"),
    "aria-label": `${COMPASS[seat]}: ${spoken(card)}`,
  }))));
}

function lastTrick(trick) {
  const faces = trick.cards.map(([seat, card]) => el("div", {},
    cardFace(card, { class: seat === trick.winner && "winning", "aria-label": `${COMPASS[seat]}: ${spoken(card)}` }),
    el("small", { "aria-hidden": "true" }, seat)));
  return el("div", { class: "last-trick" }, el("small", {}, trick.label), fan(faces));
}

function pileOf(pile) {
  const backs = Array.from({ length: Math.min(pile.face_down, 4) }, cardBack);
  return el("div", { class: "pile" },
    fan([...pile.face_up.map((card) => cardFace(card)), ...backs]), el("small", {}, pile.label));
}

// The latest calls, and any earlier one that showed meld.
function auction(calls) {
  const kept = calls.filter((call, place) => call.shows || place >= calls.length - 4);
  return el("ol", { class: "calls", "aria-label": "The auction" }, kept.map((call) =>
    el("li", {}, el("span", {}, call.name), el("b", {}, call.call), call.shows && el("small", {}, call.shows))));
}

export function arena(frame, before) {
  const others = frame.players.filter((player) => player.seat !== frame.viewer);
  const laid = others.flatMap((player) => player.laid);
  return el("div", { class: "arena" },
    el("div", { class: "contract" },
      frame.trump && el("span", { class: "trump", role: "img", "aria-label": `Trump is ${SUIT_NAMES[frame.trump]}` },
        suitSign(frame.trump), "Trump"),
      el("span", {}, frame.contract)),
    others.map((player) => otherSeat(player, frame)),
    laid.length > 0 && el("div", { class: "their-meld", role: "group", "aria-label": "Your opponent's meld" },
      fan(laid.map((card) => cardFace(card)))),
    frame.last_trick && lastTrick(frame.last_trick),
    frame.pile && pileOf(frame.pile),
    frame.calls.length > 0 ? auction(frame.calls) : trickCards(frame, before?.trick));
}

export function scoreBoard(scores, goal) {
  return el("div", { class: "scores", role: "group", "aria-label": "Score" },
    scores.map((score) => el("div", { class: "score" },
      el("span", {}, score.name), el("b", {}, String(score.points).replace("-", "−")), el("small", {}, score.this_hand))),
    el("small", { class: "goal" }, goal));
}
