// The board of a running game: it paces new frames, and takes the player's ask.
import { insist, post } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, sleep } from "../lib/dom.js";
import { keepReceipt } from "../lib/kept.js";
import { announce, toast } from "../lib/notices.js";
import { ranksName, resultWords, seatLabels } from "../lib/words.js";
import { board } from "./board.js";
import { countdown } from "./countdown.js";
import { fly } from "./flight.js";

const PAUSE_MS = 1500;
const HURRIED_PAUSE_MS = 350;
const LONG_QUEUE = 12;
const SHORT_TIME_MS = 120_000;

export class LiveBoard {
  element = h("section.board", { "aria-label": "Table", tabindex: -1 });
  #shown;
  #picked = {};
  #sending = false;
  #pacing = false;
  #skip = () => {};
  #skipping = false;

  /** `frames` grows as the game goes on. `onShow` hears of each one as it is shown. */
  constructor(game, frames, { refresh, onShow }) {
    Object.assign(this, { game, frames, refresh, onShow });
    this.#shown = frames.length;
  }

  get #frame() {
    return this.frames[this.#shown - 1];
  }

  get caughtUp() {
    return this.#shown === this.frames.length;
  }

  /** Shows the frames that have arrived, slowly enough to follow. */
  async advance() {
    if (this.#pacing) return;
    this.#pacing = true;
    while (!this.caughtUp) {
      this.#shown++;
      const frame = this.#frame;
      if (frame.type === "asked") this.#picked = {};
      this.draw();
      announce(this.#canAsk() ? `${frame.text} Your turn.` : frame.text);
      this.onShow(frame);
      if (this.#skipping || document.hidden) continue;
      fly(this.element, frame);
      if (!this.caughtUp && frame.type === "asked") await this.#pause();
    }
    this.#pacing = this.#skipping = false;
  }

  draw() {
    const hadFocus = this.element.contains(document.activeElement);
    const pick = (picked, event) => this.#pick(picked, event);
    const choice = this.#canAsk() && { legal: this.#frame.you.legal, ...this.#picked, pick };
    fill(
      this.element,
      board(this.#frame, {
        ticker: this.#ticker(),
        prompt: this.#prompt(),
        choice: choice || null,
      }),
    );
    const ticker = this.element.querySelector(".ticker");
    ticker.scrollTop = ticker.scrollHeight;
    // The button that had the focus is gone. Keep the keyboard at the table.
    if (
      hadFocus &&
      (document.activeElement === this.element || !this.element.contains(document.activeElement))
    ) {
      (this.element.querySelector("button.group") ?? this.element).focus({ preventScroll: true });
    }
  }

  #pause() {
    const timeIsShort = Date.parse(this.frames.at(-1).deadline) - Date.now() < SHORT_TIME_MS;
    const hurried = this.frames.length - this.#shown > (timeIsShort ? 3 : LONG_QUEUE);
    const skipped = new Promise((resolve) => {
      this.#skip = resolve;
    });
    return Promise.race([sleep(hurried ? HURRIED_PAUSE_MS : PAUSE_MS), skipped]);
  }

  #canAsk() {
    return this.caughtUp && !this.#sending && this.#frame.you?.legal.ranks.length > 0;
  }

  /** Everything since my last ask, so that coming back needs no searching. */
  #ticker() {
    const seen = this.frames.slice(0, this.#shown);
    const seat = this.#frame.you?.seat;
    const isMine = ({ type, event }) =>
      type === "asked" && event.data.seat === seat && event.data.by === "player";
    const from = seen.findLastIndex((frame) => isMine(frame) || frame.type === "started");
    const lines = seen.slice(seat === undefined ? Math.max(from, seen.length - 4) : from);
    return [
      lines.length > 1 && isMine(lines[0]) && h("h2", "Since your last turn"),
      lines.map((frame) => h("p", frame.text)),
    ];
  }

  #prompt() {
    const { seats, turn, result, you } = this.#frame;
    if (result) return h("p.prompt.mine", `${resultWords(result, seats, you?.seat)}.`);
    if (this.#sending) return h("p.prompt", "Asking…");
    if (seats[you?.seat]?.forfeited)
      return h("p.prompt", "You have left this game. The computer plays your cards.");
    const clock = this.frames.at(-1).deadline && countdown(this.frames.at(-1).deadline);
    const name = turn === null ? null : h("bdi", seatLabels(seats)[turn]);
    if (!this.caughtUp) {
      const skip = () => {
        this.#skipping = true;
        this.#skip();
      };
      return h(
        "p.prompt",
        name && h("span", name, " is asking…"),
        button("Skip ahead", skip),
        clock,
      );
    }
    if (!this.#canAsk()) return h("p.prompt", h("span", "Waiting for ", name), clock);
    const { rank, target } = this.#picked;
    if (target !== undefined)
      return h(
        "p.prompt.mine",
        h("span", "Now tap a rank to ask ", h("bdi", seatLabels(seats)[target]), " for."),
        clock,
      );
    return h(
      "p.prompt.mine",
      rank ? `Now tap who to ask for ${ranksName(rank)}.` : "Your turn. Tap a rank to ask for.",
      clock,
    );
  }

  #pick(picked, event) {
    if (!this.#canAsk()) return;
    const undoes = picked.target !== undefined && picked.target === this.#picked.target;
    this.#picked = undoes ? {} : { ...this.#picked, ...picked };
    const { rank, target } = this.#picked;
    if (rank && target !== undefined) return this.#send({ rank, target, seq: this.#frame.seq });
    this.draw();
    const byKeyboard = event.detail === 0;
    if (byKeyboard) this.element.querySelector(rank ? "button.seat" : "button.group").focus();
  }

  /** The ask carries its seq, so sending it again, from here or another tab, adds nothing. */
  async #send(ask) {
    this.#picked = {};
    this.#sending = true;
    this.draw();
    try {
      keepReceipt((await insist(() => post(`/games/${this.game}/asks`, ask))).receipt);
    } catch (error) {
      toast(
        error.code === "stale_seq"
          ? "The game had moved on, so that ask was not made."
          : error.message,
      );
    }
    try {
      await insist(this.refresh);
    } finally {
      this.#sending = false;
      this.draw();
      if (this.#canAsk()) announce("Your turn.");
    }
  }
}
