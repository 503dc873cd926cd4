// A lesson's words. A term is a button that opens its meaning below.
import { classes, el, fill, mount } from "./dom.js";
import { words } from "./words.js";

function termButton(piece, meaning) {
  // A real button is a box, and would let the punctuation after it fall to the next line.
  const button = el("span", {
    class: classes("term", piece.is_new && "new"), role: "button", tabindex: 0, title: piece.meaning, "aria-expanded": "false",
  }, piece.text);
  button.onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    button.click();
  };
  button.onclick = () => {
    const opens = button.ariaExpanded === "false";
    for (const other of button.parentNode.querySelectorAll(".term")) other.ariaExpanded = String(opens && other === button);
    fill(meaning, opens && words(piece.meaning));
  };
  return button;
}

function stepBar([now, count]) {
  return el("div", { class: "steps", role: "img", "aria-label": `Step ${Math.min(now + 1, count)} of ${count}` },
    Array.from({ length: count }, (_, place) => el("i", { class: place < now ? "done" : place === now && "now" })));
}

export default function ({ parentElement, data }) {
  const root = mount(parentElement, (widget) => widget.appendChild(el("section", { "aria-live": "polite" })));
  const drawn = JSON.stringify(data);
  if (root.drawn === drawn) return;
  const isOpening = !root.drawn;
  const title = el(data.steps ? "h1" : "h2", { tabindex: -1 }, data.title);
  const meaning = el("p", { class: "meaning", role: "status" });
  const pieces = data.pieces.map((piece) =>
    (piece.meaning ? termButton(piece, meaning) : el(piece.is_new ? "b" : "span", {}, words(piece.text))));
  Object.assign(root, { drawn, className: `passage ${data.tone}`, hidden: !pieces.length && !data.steps });
  fill(root, title, data.steps?.[1] > 1 && stepBar(data.steps), el("p", { class: "words" }, pieces), meaning);
  if (!data.steps) return;
  // The button that opened the lesson has gone. It, or the last answer, may have been far down the page.
  if (isOpening && document.activeElement === document.body) title.focus({ preventScroll: true });
  if (data.scrolls || title.textContent !== root.lesson) root.scrollIntoView({ block: "nearest" });
  root.lesson = title.textContent;
}
