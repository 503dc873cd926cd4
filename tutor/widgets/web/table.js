// The card table: paces the frames that the server sends, and keeps what the player has half done.
import { cribbageBoard } from "./board.js";
import { coachPanel } from "./coach.js";
import { controls, toolButtons } from "./controls.js";
import { classes, el, fill, mount } from "./dom.js";
import { arena, namePlate, scoreBoard } from "./felt.js";
import { ownCards } from "./hand.js";
import { onKey, restoreFocus } from "./keyboard.js";
import { meldSheet, outcomeSheet } from "./sheets.js";

// After a click the table waits for the server, but not for ever.
const PATIENCE_MS = 3000;

class Table {
  constructor(root) {
    this.root = root;
    this.felt = el("div", { class: "felt", tabindex: -1, role: "group", "aria-label": "Card table" });
    this.scores = el("div", { class: "score-slot" });
    this.aside = el("div", { class: "aside" });
    this.voice = el("div", { class: "voice", role: "status" });
    root.append(el("div", { class: "table" }, this.scores, this.felt, this.aside), this.voice);
    root.onkeydown = (event) => onKey(this, event);
    root.onpointerdown = (event) => { this.touch = event.pointerType !== "mouse"; };
    this.felt.addEventListener("click", (event) => this.screenClick(event), true);
  }

  // Two clicks must not reach a card: the late half of a double click, and one made to catch up.
  screenClick(event) {
    if (event.target.closest(".tools")) return;
    const isEcho = event.detail > 1 && !this.touch && this.clickedAt !== this.scene.position;
    if (event.detail <= 1) this.clickedAt = this.scene.position;
    if (isEcho || !this.settled) event.stopPropagation();
    if (!isEcho && !this.settled) this.catchUp();
  }

  get frame() { return this.scene.frames[this.step]; }
  get settled() { return this.step === this.scene.frames.length - 1; }

  receive(scene, trigger) {
    const before = this.scene;
    Object.assign(this, { scene, trigger, sentAt: 0 });
    const last = scene.frames.length - 1;
    if (before?.position !== scene.position) {
      Object.assign(this, { raised: [], bid: 0, confirming: null, refusal: "", reviewingMeld: false });
      this.showFrame(before && scene.beat_ms ? 0 : last);
      return;
    }
    const isNewHint = scene.suggested !== before.suggested;
    if (isNewHint) this.takeHint();
    this.showFrame(this.step >= before.frames.length - 1 ? last : Math.min(this.step, last));
    if (isNewHint) this.aside.querySelector(".hint")?.scrollIntoView({ block: "nearest" });
  }

  takeHint() {
    this.bid = Math.max(0, this.scene.turn.bids.findIndex((bid) => bid.action === this.scene.suggested));
    Object.assign(this, { raised: [], refusal: "", reviewingMeld: false });
  }

  showFrame(step) {
    clearTimeout(this.timer);
    this.step = step;
    if (!this.settled) this.timer = setTimeout(() => this.showFrame(step + 1), this.frame.beats * this.scene.beat_ms);
    this.draw();
  }

  catchUp() { this.showFrame(this.scene.frames.length - 1); }

  change(changes) {
    Object.assign(this, { refusal: "" }, changes);
    this.draw();
  }

  send(kind, action = null) {
    if (Date.now() - this.sentAt < PATIENCE_MS) return;
    if (kind !== "hint") this.sentAt = Date.now();
    this.trigger("click", { position: this.scene.position, kind, action });
  }

  sheet() {
    if (!this.settled) return null;
    if (this.reviewingMeld || this.scene.show_melds) return meldSheet(this.scene.melds);
    return this.scene.outcome && outcomeSheet(this.scene.outcome);
  }

  draw() {
    const { scene, frame } = this;
    const focused = this.root.getRootNode().activeElement;
    const sheet = this.sheet();
    const south = frame.players.find((player) => player.seat === "S");
    this.felt.className = classes("felt", `seats-${frame.players.length}`, sheet && "papered");
    fill(this.felt,
      sheet ?? arena(frame, this.drawn),
      controls(this),
      !sheet && ownCards(this, south),
      el("div", { class: "rail" }, namePlate(south), toolButtons(this)));
    fill(this.scores, scoreBoard(frame.scores, scene.goal));
    const earlierOpen = this.aside.querySelector("details")?.open;
    fill(this.aside, coachPanel(scene.notes, earlierOpen), frame.board && cribbageBoard(frame.board));
    this.drawn = frame;
    Object.assign(this.felt.dataset, { position: scene.position, settled: this.settled });
    this.announce();
    if (focused) restoreFocus(this, focused);
    this.drawnPosition = scene.position;
  }

  announce() {
    const hint = this.scene.notes.find((note) => note.tone === "hint");
    const asked = this.confirming?.confirm ?? (hint ? `${hint.title} ${hint.text}` : this.scene.turn.prompt);
    const words = this.refusal || (this.settled ? `${this.frame.caption} ${asked}` : this.frame.caption);
    if (this.voice.textContent !== words) this.voice.textContent = words;
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  const table = mount(parentElement, (root) => new Table(root));
  table.receive(data, setTriggerValue);
  return () => clearTimeout(table.timer);
}
