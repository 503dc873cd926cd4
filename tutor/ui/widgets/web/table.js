// The card table: paces the frames that the server sends, and keeps what the player has half done.
import { cribbageBoard } from "./board.js";
import { coachPanel, factsPanel, feltHint, verdictLine } from "./coach.js";
import { controls, toolButtons } from "./controls.js";
import { classes, el, keepingFocus, mount, refill } from "./dom.js";
import { arena, namePlate, scoreBoard, shownHands } from "./felt.js";
import { ownCards } from "./hand.js";
import { keysLine, onKey, restoreFocus } from "./keyboard.js";
import { meldSheet, outcomeSheet } from "./sheets.js";

// After a click the table waits for the server, but not for ever.
const PATIENCE_MS = 3000;
const LONGEST_WAIT_MS = 2000;

// What is drawn on the felt. A grade that arrives leaves it as it was.
function feltOf({ notes, awaits, wait_ms, ...scene }) {
  return JSON.stringify([scene, awaits === "move"]);
}

function hintOf(scene) {
  return scene?.notes.find((note) => note.tone === "hint");
}

class Table {
  constructor(root) {
    this.root = root;
    this.felt = el("div", { class: "felt", tabindex: -1, role: "group", "aria-label": "Card table" });
    this.scores = el("div", { class: "score-slot" });
    this.aside = el("div", { class: "aside" });
    this.verdict = el("div", { class: "verdict-slot" });
    this.voice = el("div", { class: "voice", role: "status" });
    root.append(el("div", { class: "table" }, this.verdict, this.scores, this.felt, this.aside), this.voice);
    root.onkeydown = (event) => onKey(this, event);
    root.onpointerdown = (event) => { this.touch = event.pointerType !== "mouse"; };
    this.felt.addEventListener("click", (event) => this.screenClick(event), true);
  }

  // Two clicks must not reach a card: the late half of a double click, and one made to catch up.
  screenClick(event) {
    if (event.target.closest('.tools, [data-action^="go-"]')) return;
    const isEcho = event.detail > 1 && !this.touch && this.clickedAt !== this.scene.position;
    if (event.detail <= 1) this.clickedAt = this.scene.position;
    if (isEcho || !this.settled) event.stopPropagation();
    if (!isEcho && !this.settled) this.catchUp();
  }

  get frame() { return this.scene.frames[this.step]; }
  get atLastFrame() { return this.step === this.scene.frames.length - 1; }
  get settled() { return this.atLastFrame && this.scene.awaits !== "move"; }

  get hint() { return this.hintedAt === this.scene.position && hintOf(this.scene); }

  receive(scene, trigger) {
    const before = this.scene;
    Object.assign(this, { scene, trigger });
    // What comes while the table is asking may not be the answer to the click.
    if (!before?.awaits) this.sentAt = 0;
    const last = scene.frames.length - 1;
    if (before?.position !== scene.position) {
      Object.assign(this, { raised: [], bid: 0, confirming: null, refusal: "", reviewingMeld: false, sentAt: 0 });
      if (scene.suggested !== null) this.takeHint();
      this.showFrame((before || scene.must_watch) && scene.beat_ms ? 0 : last);
    } else if (feltOf(before) === feltOf(scene) && hintOf(before)?.title === hintOf(scene)?.title) {
      keepingFocus(this.root, () => this.drawCoach());
    } else if (before.awaits === "move") {
      // More frames have come. One that is still having its time on the table keeps it.
      this.step = Math.min(this.step, last);
      if (!scene.beat_ms) this.catchUp();
      else if (!this.timer || this.settled) this.showFrame(Math.min(this.step + 1, last));
    } else {
      if (scene.suggested !== before.suggested) this.takeHint();
      this.showFrame(this.step >= before.frames.length - 1 ? last : Math.min(this.step, last));
    }
    if (this.hint && JSON.stringify(hintOf(before)) !== JSON.stringify(this.hint)) this.bringHintIntoView();
    if (!this.isBusy) this.felt.classList.remove("asked");
    if (before && scene.summons > before.summons) this.summon();
    this.waitFor(scene.awaits === "move" ? 0 : scene.wait_ms);
  }

  // On the felt it makes the table a little taller, and its button should stay in reach.
  bringHintIntoView() {
    const isOnFelt = this.felt.querySelector(".felt-hint")?.offsetHeight > 0;
    this.root.querySelector(isOnFelt ? ".rail" : ".note.hint")?.scrollIntoView({ block: "nearest" });
  }

  summon() {
    this.felt.scrollIntoView({ block: "nearest" });
    restoreFocus(this, this.felt);
  }

  // The server cannot speak first, so the table asks. Never on a click's heels, which it would displace.
  waitFor(delay) {
    clearTimeout(this.asking);
    if (!this.scene.awaits) return;
    this.asking = setTimeout(() => {
      if (!this.root.isConnected) return;
      if (!this.isBusy) this.trigger("click", { position: this.scene.position, kind: "wait", action: null });
      this.waitFor(delay ? Math.min(delay * 1.3, Math.max(LONGEST_WAIT_MS, this.scene.wait_ms)) : LONGEST_WAIT_MS);
    }, delay);
  }

  get isBusy() { return Date.now() - this.sentAt < PATIENCE_MS; }

  takeHint() {
    this.bid = Math.max(0, this.scene.turn.bids.findIndex((bid) => bid.action === this.scene.suggested));
    Object.assign(this, { raised: [], refusal: "", reviewingMeld: false });
  }

  showFrame(step) {
    clearTimeout(this.timer);
    this.step = step;
    this.timer = this.settled ? null : setTimeout(() => this.nextFrame(), this.frame.beats * this.scene.beat_ms);
    this.draw();
  }

  nextFrame() {
    this.timer = null;
    if (!this.atLastFrame && this.root.isConnected) this.showFrame(this.step + 1);
  }

  catchUp() { this.showFrame(this.scene.frames.length - 1); }

  change(changes) {
    Object.assign(this, { refusal: "" }, changes);
    this.draw();
  }

  send(kind, action = null) {
    if (this.isBusy) return;
    if (kind === "hint") this.hintedAt = this.scene.position;
    else this.sentAt = Date.now();
    this.trigger("click", { position: this.scene.position, kind, action });
    this.felt.classList.add("asked");
    this.waitFor(LONGEST_WAIT_MS);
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
    const viewer = frame.players.find((player) => player.seat === frame.viewer);
    this.felt.className = classes("felt", `seats-${frame.players.length}`, sheet && "papered");
    refill(this.felt,
      scene.label && el("div", { class: "label" }, scene.label),
      !sheet && shownHands(frame),
      sheet ?? arena(frame, this.drawn),
      !sheet && this.hint && feltHint(this.hint),
      controls(this),
      !sheet && ownCards(this, viewer),
      el("div", { class: "rail" }, namePlate(viewer), !sheet && frame.hand.length > 0 && keysLine(scene), toolButtons(this)));
    refill(this.scores, scoreBoard(frame.scores, scene.goal));
    this.drawCoach();
    this.drawn = frame;
    Object.assign(this.felt.dataset, { position: scene.position, settled: this.settled });
    if (focused) restoreFocus(this, focused);
    this.drawnPosition = scene.position;
  }

  drawCoach() {
    const { scene, frame } = this;
    // The facts are those of the last frame, and would tell of cards that have yet to arrive.
    if (this.settled || !this.facts) this.facts = { known: scene.facts, conventions: scene.conventions };
    const wanted = JSON.stringify([scene.notes, scene.no_notes, this.facts, frame.board]);
    if (wanted !== this.coached) {
      this.coached = wanted;
      const open = new Set([...this.aside.querySelectorAll("details[open] > summary")].map((each) => each.dataset.focus));
      refill(this.aside, coachPanel(scene.notes, scene.no_notes, open),
        factsPanel("facts", "What you know", this.facts.known, open),
        factsPanel("conventions", "Conventions", this.facts.conventions, open),
        frame.board && cribbageBoard(frame.board));
      refill(this.verdict, verdictLine(scene.notes[0], () => this.aside.querySelector(".note").scrollIntoView({ block: "nearest" })));
    }
    this.announce();
  }

  announce() {
    const hint = hintOf(this.scene);
    const asked = this.confirming?.confirm ?? (hint ? `${hint.title} ${hint.text}` : this.scene.turn.prompt);
    const said = this.refusal || (this.settled ? `${this.frame.caption} ${asked}` : this.frame.caption);
    if (this.voice.textContent !== said) this.voice.textContent = said;
  }
}

export default function ({ parentElement, data, setTriggerValue }) {
  mount(parentElement, (root) => new Table(root)).receive(JSON.parse(data[0]), setTriggerValue);
}
