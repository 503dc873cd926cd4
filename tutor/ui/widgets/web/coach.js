// The coach's panel. The newest note stays up until the player's next decision.
import { cardFace, fan } from "./cards.js";
import { el } from "./dom.js";
import { words } from "./words.js";

const NOTE_MARKS = { hint: "i", waiting: "…", agrees: "✓", better: "★", differs: "≠", unclear: "≈", slip: "!", error: "✕" };

function noteMark(note) {
  return el("span", { class: "mark", "aria-hidden": "true" }, NOTE_MARKS[note.tone]);
}

// `open` holds the names of the folds that were open before the redraw. One that is shut is empty until it is opened.
function fold(name, label, open, content) {
  const onclick = ({ currentTarget: summary }) => summary.nextSibling || summary.after(...content().filter(Boolean));
  return el("details", { class: name, open: open.has(name) },
    el("summary", { "data-focus": name, onclick }, label), open.has(name) && content());
}

function figures([headings, ...rows]) {
  return el("table", {},
    el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading))),
    rows.map((row) => el("tr", {}, row.map((cell) => el("td", {}, words(cell))))));
}

function coachNote(note, open, name) {
  const footnote = note.footnote && el("small", { class: "assumed" }, note.footnote);
  return el("div", { class: `note ${note.tone}` },
    noteMark(note),
    el("div", {}, note.about && el("small", {}, words(note.about)), el("b", {}, words(note.title))),
    el("div", { class: "said" },
      note.text.split("\n").map((line) => line && el("p", {}, words(line))),
      note.lesson && el("a", { class: "lesson-link", href: `course?lesson=${encodeURIComponent(note.lesson[0])}` }, `Lesson: ${note.lesson[1]}`),
      note.table.length > 0 && figures(note.table),
      note.details.length > 0 ? fold(name, "The numbers", open, () => [...note.details.map((line) => el("p", {}, words(line))), footnote]) : footnote));
}

export function coachPanel([newest, ...earlier], noNotes, open) {
  return el("section", { class: "coach", "aria-label": "Coach" },
    newest ? coachNote(newest, open, "numbers") : noNotes && el("p", { class: "waiting" }, noNotes),
    earlier.length > 0 && fold("comments", `Earlier comments (${earlier.length})`, open, () => [
      el("div", { class: "earlier", tabindex: 0 },
        earlier.map((note, place) => coachNote(note, open, `numbers-${earlier.length - place}`)))]));
}

export function factsPanel(name, title, facts, open) {
  return facts.length > 0 && fold(name, title, open, () => facts.map((fact) => el("div", { class: "fact" },
    el("b", {}, fact.label), fact.text && el("p", {}, words(fact.text)),
    fact.cards.length > 0 && el("div", { class: "suits" }, [..."SHDC"]
      .map((suit) => fact.cards.filter((card) => card[1] === suit))
      .map((cards) => cards.length > 0 && fan(cards.map((card) => cardFace(card))))))));
}

// On a narrow screen the coach's panel is below the fold, so a hint is also put beside the cards.
export function feltHint(note) {
  return el("div", { class: "felt-hint said", tabindex: 0 }, el("b", {}, words(note.title)), " ",
    note.table.length > 0 ? figures(note.table) : words(note.text));
}

// On a narrow screen: the newest note in one line above the table.
export function verdictLine(note, onclick) {
  return note && el("button", { class: `verdict ${note.tone}`, "data-focus": "verdict", onclick },
    noteMark(note), el("b", {}, words(note.title)), el("small", {}, "Why ↓"));
}
