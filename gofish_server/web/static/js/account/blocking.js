// Blocking another player, and taking that back. Reporting them is offered beside it.
import { api, get, insist } from "../core/api.js";
import { oneAtATime } from "../core/live.js";
import { NO_ROOM } from "../core/problems.js";
import { t, tc } from "../support/language.js";
import { button, confirm } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { toast } from "../widgets/toasts.js";

const MEANING = t(
  "They can't join your games or challenge you, and you can't write to each other. A game that has begun goes on.",
);

/**
 * Asks first. Says whether it was done.
 * @param {Api["Named"]} person
 */
export async function block({ id, name }) {
  if (
    !(await confirm(
      t("Block {name}?", { name }),
      MEANING,
      tc("a button: stop a player from playing or chatting with you", "Block"),
    ))
  )
    return false;
  await insist(() => api("PUT", `/me/blocks/${id}`, undefined, { words: NO_ROOM }));
  toast(t("{name} is blocked.", { name }));
  return true;
}

export class Blocking {
  #load = oneAtATime(async () => {
    this.#blocked = (await get("/me/blocks")).players.map(({ id }) => id);
    this.#draw();
  });
  element = h("ul.list.plain.people", { hidden: true });
  /** @type {Api["Named"][]} */
  #people = [];
  /** @type {string[]} */
  #blocked = [];

  /** @param {{onChange: () => unknown, onReport: (person: Api["Named"]) => unknown}} listeners */
  constructor({ onChange, onReport }) {
    this.onChange = onChange;
    this.onReport = onReport;
  }

  /** @param {Api["Named"][]} people The others at the table. */
  update(people) {
    if (people.length && !this.#people.length) this.#load();
    this.#people = people;
    this.element.hidden = !people.length;
    this.#draw();
  }

  /** @param {Api["Named"]} person */
  async block(person) {
    if (await block(person)) await this.#changed();
  }

  /** @param {Api["Named"]} person */
  async #unblock({ id }) {
    await insist(() => api("DELETE", `/me/blocks/${id}`));
    await this.#changed();
  }

  #changed() {
    return Promise.all([this.#load(), this.onChange()]);
  }

  #draw() {
    /** @param {Api["Named"]} person */
    const row = (person) =>
      h(
        "li.row.spread",
        h("bdi.grow", person.name),
        button(
          tc("a button: tell the arbiters about this", "Report"),
          () => this.onReport(person),
          "quiet",
        ),
        this.#blocked.includes(person.id)
          ? [
              h("span.tag", tc("a tag on a player whom you have blocked", "Blocked")),
              button(t("Unblock"), () => this.#unblock(person), "quiet"),
            ]
          : button(
              tc("a button: stop a player from playing or chatting with you", "Block"),
              () => this.block(person),
              "quiet",
            ),
      );
    fill(this.element, this.#people.map(row));
  }
}
