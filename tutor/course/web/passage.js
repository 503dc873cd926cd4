// A lesson's words. A term is a button that opens its meaning below. Text always goes in as text.

function make(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

function withRedSuits(text) {
  return text.split(/([♥♦])/).map((part, place) => (place % 2 ? make("span", "red", part) : part));
}

function termButton(piece, meaning) {
  // A real button is a box, and would let the punctuation after it fall to the next line.
  const button = make("span", piece.is_new ? "term new" : "term", piece.text);
  Object.assign(button, { role: "button", tabIndex: 0, title: piece.meaning, ariaExpanded: "false" });
  button.onkeydown = (event) => {
    if (!["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    button.click();
  };
  button.onclick = () => {
    const opens = button.ariaExpanded === "false";
    for (const other of button.parentNode.querySelectorAll(".term")) other.ariaExpanded = String(opens && other === button);
    meaning.replaceChildren(...(opens ? withRedSuits(piece.meaning) : []));
  };
  return button;
}

function stepBar([now, count]) {
  const marks = Array.from({ length: count }, (_, place) => make("i", place < now ? "done" : place === now ? "now" : ""));
  return Object.assign(make("div", "steps", ...marks), { role: "img", ariaLabel: `Step ${now + 1} of ${count}` });
}

export default function ({ parentElement, data }) {
  const root = parentElement.querySelector("section") ?? parentElement.appendChild(make("section", ""));
  const drawn = JSON.stringify(data);
  if (root.drawn === drawn) return;
  const isNewStep = root.drawn && data.steps;
  const meaning = Object.assign(make("p", "meaning"), { role: "status" });
  const words = data.pieces.map((piece) =>
    (piece.meaning ? termButton(piece, meaning) : make(piece.is_new ? "b" : "span", "", ...withRedSuits(piece.text))));
  Object.assign(root, { drawn, className: `passage ${data.tone}`, ariaLive: "polite", hidden: !words.length });
  root.replaceChildren(make(data.steps ? "h1" : "h2", "", data.title), data.steps?.[1] > 1 ? stepBar(data.steps) : "",
    make("p", "words", ...words), meaning);
  // On a phone the last step was answered further down the page.
  if (isNewStep) root.scrollIntoView({ block: "nearest" });
}
