// The coach's panel. The newest note stays up until the player's next decision.
import { el } from "./dom.js";

const NOTE_MARKS = { hint: "?", agrees: "✓", differs: "≠" };

function coachNote(note) {
  return el("div", { class: `note ${note.tone}` },
    el("span", { class: "mark", "aria-hidden": "true" }, NOTE_MARKS[note.tone]),
    el("div", {}, note.about && el("small", {}, note.about), el("b", {}, note.title), el("p", {}, note.text)));
}

export function coachPanel([newest, ...earlier], open) {
  return el("section", { class: "coach", "aria-label": "Coach" },
    newest ? coachNote(newest) : el("p", { class: "waiting" }, "The coach comments here on each choice you make. Not sure what to do? Ask for a hint."),
    earlier.length > 0 && el("details", { open },
      el("summary", { "data-focus": "earlier" }, `Earlier comments (${earlier.length})`),
      el("div", { class: "earlier", tabindex: 0 }, earlier.map(coachNote))));
}
