// What a table's menu and a lobby have in common. Each part shows only when it is of use.

import { Blocking } from "../account/blocking.js";
import { Chat } from "../chat/chat.js";
import { seatLabels } from "../telling/names.js";
import { h } from "../widgets/dom.js";
import { Knowledge } from "./knowledge.js";
import { Plan } from "./plan.js";

export class Folds {
  #knowledge = new Knowledge();
  /** @type {Blocking} */
  #blocking = new Blocking({
    onChange: () => Promise.all([this.#chat.reload(), this.onBlocksChange()]),
    onReport: (person) => this.#chat.report(person),
  });
  #chat;
  #plan;

  /**
   * @param {string} game
   * @param {Api["Server"]["limits"]} limits
   * @param {{onPlanOutcome: (words: string | null) => void, onBlocksChange: () => Promise<void>}} listeners
   */
  constructor(game, limits, { onPlanOutcome, onBlocksChange }) {
    this.onBlocksChange = onBlocksChange;
    this.#chat = new Chat(game, {
      longest: Number(limits.message_length),
      onBlock: (person) => this.#blocking.block(person),
    });
    this.#plan = new Plan(game, { most: Number(limits.plan_asks), onOutcome: onPlanOutcome });
    const parts = [this.#blocking, this.#chat, this.#knowledge, this.#plan];
    this.element = h(
      "div.panel.folds",
      parts.map((part) => part.element),
    );
    this.chip = this.#chat.chip;
  }

  /** @param {Api["View"]} view */
  update(view) {
    const { seats, you, status } = view;
    const labels = seatLabels(seats);
    const others = you ? seats.filter(({ seat }) => seat !== you.seat) : [];
    const people = others.flatMap(({ seat, player }) =>
      player ? [{ id: player, name: labels[seat] }] : [],
    );
    const isPlaying = status === "active" && you !== null && !seats[you.seat].forfeited;
    const waitsForPeople =
      isPlaying && others.some(({ player, forfeited }) => player && !forfeited);
    this.#chat.update(people, you !== null);
    this.#blocking.update(people);
    this.#knowledge.update(view);
    this.#plan.update(view, waitsForPeople);
  }
}
