// The player's own cards, and what a click on one of them means.
import { cardFace, fan, handRows, places, spoken } from "./cards.js";
import { classes, el } from "./dom.js";

// Face-up melded cards follow the hand, so that one index names any card of the player's.
export function cardsHeld(frame) {
  return [...frame.hand, ...frame.players.find((player) => player.seat === frame.viewer).laid];
}

function chooseCard(table, card, place) {
  const { turn } = table.scene;
  const { raised } = table;
  if (turn.pick) {
    if (raised.includes(place)) table.change({ raised: raised.filter((other) => other !== place) });
    else if (raised.length < turn.pick) table.change({ raised: [...raised, place] });
    else table.change({ refusal: `That makes more than ${turn.pick}. Put one back first.` });
  } else if (!turn.playable.includes(card)) {
    table.change({ raised: [], refusal: turn.refusals[card] ?? "" });
  } else if (table.touch && !raised.includes(place)) {
    table.change({ raised: [place], confirming: null });
  } else {
    table.send("act", card);
  }
}

export function ownCards(table, viewer) {
  const { frame, scene, settled } = table;
  const { turn } = scene;
  const cards = cardsHeld(frame);
  const received = places(cards, frame.received);
  const lit = places(cards, settled ? scene.lit : []);
  const playing = settled && turn.playable.length > 0;
  const open = cards.map((card) => settled && (turn.pick > 0 || turn.playable.includes(card)));
  const tabStop = Math.max(0, open.indexOf(true));
  const faces = cards.map((card, place) => {
    const raised = table.raised.includes(place);
    const face = cardFace(card, {
      class: classes(raised && "raised", lit[place] && "lit", open[place] && "open", playing && !open[place] && "barred"),
      "aria-label": spoken(card) + (received[place] ? ", new" : "") + (place >= frame.hand.length ? ", melded" : "")
        + (lit[place] ? ", suggested" : ""),
      "aria-disabled": !open[place] && "true",
      "aria-pressed": settled && turn.pick > 0 && String(raised),
      "data-focus": `card-${place}`,
      tabindex: place === tabStop ? 0 : -1,
      onclick: () => chooseCard(table, card, place),
    });
    if (received[place]) face.append(el("span", { class: "new", "aria-hidden": "true" }, "new"));
    return face;
  });
  return el("div", { class: "own", role: "group", "aria-label": "Your cards" },
    handRows(faces.slice(0, frame.hand.length)),
    viewer.laid.length > 0 && el("div", { class: "own-meld" }, el("small", {}, "Your meld"), fan(faces.slice(frame.hand.length))));
}
