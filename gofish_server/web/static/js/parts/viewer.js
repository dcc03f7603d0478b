// Steps, plays and scrubs through a game's frames.
import { field, select } from "../lib/controls.js";
import { fill, h, panel } from "../lib/dom.js";
import { announce, toast } from "../lib/notices.js";
import { seatLabels } from "../lib/words.js";
import { board } from "./board.js";
import { chart } from "./chart.js";
import { fly } from "./flight.js";
import { historyLine, historyList, markLine } from "./history.js";

const PLAY_MS = 1300;

export class Viewer {
  #table = h("section.board", { "aria-label": "Table" });
  #history = historyList();
  #counter = h("span.soft");
  #playButton = h("button.primary", { type: "button", onclick: () => this.#togglePlay() }, "Play");
  #slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Step",
    oninput: () => this.goTo(Number(this.#slider.value)),
  });
  #moveCursor = () => {};
  #timer = null;

  /** `framesAs` loads another view, if there are others. `onStep` hears of each step shown. */
  constructor({ game, frames, as, summary, framesAs, onStep = () => {} }) {
    Object.assign(this, { game, frames, as, summary, framesAs, onStep });
    this.labels = seatLabels(frames.at(-1).seats);
    this.#slider.max = frames.length;
  }

  /** `below` goes under the board, and `beside` in the side column. */
  mount(parent, { heading, at, below, beside }) {
    const [figures, moveCursor] = this.summary ? chart(this.summary, this.frames.length) : [];
    if (moveCursor) this.#moveCursor = moveCursor;
    const deal = this.frames.find((frame) => frame.type === "started")?.seq ?? 1;
    // The controls go above the table, whose height changes from step to step.
    const main = h("div.stack", this.#controls(), this.#table, this.#viewChoice(), below);
    fill(
      parent,
      h("h1.sr-only", heading),
      h("div.split", main, h("div.stack", figures, panel("History", this.#history), beside)),
    );
    this.#listLines();
    this.#show(at || deal);
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  goTo(seq) {
    this.#stop();
    this.#show(seq);
  }

  #controls() {
    const jump = (label, text, to) =>
      h(
        "button",
        { type: "button", "aria-label": label, title: label, onclick: () => this.goTo(to()) },
        text,
      );
    return h(
      "section.controls",
      { "aria-label": "Replay controls" },
      h(
        "div.transport",
        jump("First step", "«", () => 1),
        jump("Previous step", "‹", () => this.seq - 1),
        this.#playButton,
        jump("Next step", "›", () => this.seq + 1),
        jump("Last step", "»", () => this.frames.length),
      ),
      h("div.scrubber", this.#slider, this.#counter),
    );
  }

  #viewChoice() {
    const views = [
      ["all", "All hands"],
      ...this.labels.map((label, seat) => [seat, `${label}'s view`]),
    ];
    const onchange = (event) =>
      this.#changeView(event.target.value).catch((error) => toast(error.message));
    return h(
      "div.panel",
      this.framesAs
        ? field("Show", select("as", views, this.as, { onchange }))
        : h("p", "Other hands open when the game has finished."),
      h("p.soft", "On a keyboard, the arrow keys step and the space bar plays."),
    );
  }

  async #changeView(as) {
    this.as = as;
    const frames = await this.framesAs(as);
    if (this.as !== as) return;
    this.frames = frames;
    this.#listLines();
    this.#show(this.seq);
  }

  #listLines() {
    fill(
      this.#history,
      this.frames.map((frame) => historyLine(this.game, frame, (seq) => this.goTo(seq))),
    );
  }

  #show(wanted) {
    const seq = Math.min(Math.max(Math.trunc(wanted), 1), this.frames.length);
    const frame = this.frames[seq - 1];
    fill(this.#table, board(frame, { ticker: h("p", frame.text) }));
    // On a phone, many open hands would push the words off the screen.
    this.#table.classList.toggle("words-first", frame.seats.filter((seat) => seat.hand).length > 3);
    if (seq === this.seq + 1) fly(this.#table, frame);
    if (this.seq && document.activeElement !== this.#slider) announce(frame.text);
    this.seq = this.#slider.value = seq;
    this.#slider.setAttribute("aria-valuetext", `Step ${seq}. ${frame.text}`);
    this.#counter.textContent = `Step ${seq} of ${this.frames.length}`;
    markLine(this.#history, seq);
    this.#moveCursor(seq);
    this.onStep(seq, this.as);
  }

  #togglePlay() {
    if (this.#timer) return this.#stop();
    const step = () => {
      this.#show((this.seq % this.frames.length) + 1);
      if (this.seq === this.frames.length) this.#stop();
    };
    this.#playButton.textContent = "Pause";
    this.#timer = setInterval(step, PLAY_MS);
    step();
  }

  #stop() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.#playButton.textContent = "Play";
  }

  #onKey(event) {
    if (
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.target.closest("input:not([type=range]), select")
    )
      return;
    const to = {
      ArrowLeft: this.seq - 1,
      ArrowRight: this.seq + 1,
      Home: 1,
      End: this.frames.length,
    }[event.key];
    if (to !== undefined) this.goTo(to);
    else if (event.key === " " && !event.target.closest("button, summary")) this.#togglePlay();
    else return;
    event.preventDefault();
  }
}
