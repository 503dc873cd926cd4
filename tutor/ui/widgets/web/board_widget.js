// The cribbage board on its own, away from the table.
import { cribbageBoard } from "./board.js";
import { fill, mount } from "./dom.js";

export default function ({ parentElement, data }) {
  fill(mount(parentElement, (root) => root), cribbageBoard(data));
}
