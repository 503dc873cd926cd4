// A cribbage board: a lane for each side winds down the board, and two pegs leapfrog along it.
import { el } from "./dom.js";

const STREET = 25;
const LONGEST_TRACK = 150;
const LAP = 100;
const LANE = 11;
const [LEFT, RIGHT] = [42, 326];

function shape(tag, attributes, text) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (text !== undefined) node.textContent = text;
  return node;
}

export function cribbageBoard({ sides, target }) {
  const holes = target <= LONGEST_TRACK ? target : LAP;
  const streets = Math.ceil(holes / STREET);
  const pitch = sides.length * LANE + 14;
  // Lanes swap places at each bend, as they do on a real board.
  const laneY = (street, lane) => 21 + street * pitch + (street % 2 ? sides.length - 1 - lane : lane) * LANE;
  const spot = (hole, lane) => {
    if (hole < 1) return [LEFT - 16 + hole * 11, laneY(0, lane)];
    const [street, step] = [Math.floor((hole - 1) / STREET), (hole - 1) % STREET];
    const along = step * 11 + Math.floor(step / 5) * 5;
    return [street % 2 ? RIGHT - along : LEFT + along, laneY(street, lane)];
  };
  const holeOf = (score) => (score >= target ? holes : score <= 0 ? 0 : ((score - 1) % holes) + 1);
  const height = streets * pitch + 12;
  const board = shape("svg", { viewBox: `0 0 368 ${height}`, "aria-hidden": "true" });
  board.append(shape("rect", { x: 1, y: 1, width: 366, height: height - 2, rx: 12, fill: "#e3bd85", stroke: "#8a5a2b", "stroke-width": 2 }));
  sides.forEach((side, lane) => {
    let track = `M${spot(-1, lane)}`;
    for (let street = 0; street < streets; street++) {
      track += `L${spot(Math.min(holes, (street + 1) * STREET), lane)}`;
      const radius = (laneY(street + 1, lane) - laneY(street, lane)) / 2;
      if (street + 1 < streets) track += `A${radius} ${radius} 0 0 ${street % 2 ? 0 : 1} ${spot((street + 1) * STREET + 1, lane)}`;
    }
    board.append(shape("path", { d: track, fill: "none", stroke: side.colour, "stroke-opacity": 0.25, "stroke-width": 9, "stroke-linecap": "round" }));
    for (let hole = -1; hole <= holes; hole++) {
      const [cx, cy] = spot(hole, lane);
      board.append(shape("circle", { cx, cy, r: 1.9, fill: "#4a2d12" }));
    }
  });
  for (let hole = 5; hole <= holes; hole += 5) {
    const y = 13.5 + Math.floor((hole - 1) / STREET) * pitch;
    board.append(shape("text", { x: spot(hole, 0)[0], y, "text-anchor": "middle", "font-size": 9, fill: "#4a2d12" }, hole));
  }
  sides.forEach((side, lane) => {
    const [front, back] = [holeOf(side.score), holeOf(side.previous)];
    for (const [hole, r] of [[back === front ? -1 : back, 3.6], [front, 5.4]]) {
      const [cx, cy] = spot(hole, lane);
      board.append(shape("circle", { class: "peg", cx, cy, r, fill: side.colour, stroke: "#2e1b09", "stroke-width": 1.3 }));
    }
  });
  const lap = (score) => (score > holes && score < target ? ` (lap ${Math.ceil(score / holes)})` : "");
  return el("figure", { class: "board", "aria-label": "Cribbage board" }, board,
    el("figcaption", {},
      sides.map((side) => el("span", {}, el("i", { style: `background: ${side.colour}` }),
        `${side.name} `, el("b", {}, side.score), lap(side.score))),
      el("span", {}, `Game is ${target}`)));
}
