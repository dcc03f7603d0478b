// The table's chat. Where free text is off, there are set phrases to tap.

import { signedIn } from "../account/session.js";
import { get, insist, post } from "../core/api.js";
import { explain } from "../core/problems.js";
import { inTab } from "../core/storage.js";
import { isNewsOf, keepUp } from "../inbox/my-games.js";
import { reportPlayer } from "../moderation/reporting.js";
import { chatRead, keepChatRead, randomText } from "../proof/kept.js";
import { moment, recently } from "../support/formats.js";
import { t, tc } from "../support/language.js";
import { button, field, form } from "../widgets/controls.js";
import { fill, h, part } from "../widgets/dom.js";
import { fold } from "../widgets/fold.js";
import { announce, toast } from "../widgets/toasts.js";

const CHAT = tc("a heading: the messages at a table", "Chat");
const WORDS = {
  invalid_field: t("That message can't be sent. Type some words."),
  blocked: t("You can't write at this table."),
  limit_reached: t("You have sent as many messages as one game can hold."),
};

/** @param {{player?: string}} message */
const isMine = (message) => message.player === signedIn().id;

export class Chat {
  #list = h("ol.messages.plain", { tabindex: 0, "aria-label": t("Messages") });
  #composer = h("div.stack");
  #fold = fold(CHAT, { onOpen: () => this.#opened() }, this.#list, this.#composer);
  element = this.#fold.element;
  /** For a place that is always in sight. */
  chip = h(
    "button.tool.chip",
    { type: "button", hidden: true, "aria-label": CHAT, onclick: () => this.#show() },
    "💬",
  );
  /** @type {Api["Message"][]} */
  #messages = [];
  /** @type {Api["Named"][]} */
  #people = [];
  /** @type {boolean | null} */
  #freeText = null;
  /** @type {HTMLInputElement | null} */
  #input = null;
  #inSight = false;
  #earlierAreKnown = false;
  /** @type {(() => Promise<unknown>) | null} */
  #run = null;

  /**
   * @param {string} game
   * @param {{longest: number, onBlock: (person: Api["Named"]) => unknown}} options
   */
  constructor(game, { longest, onBlock }) {
    this.game = game;
    this.longest = longest;
    this.onBlock = onBlock;
    this.path = /** @type {const} */ (`/games/${game}/messages`);
    new IntersectionObserver((entries) => {
      this.#inSight = entries[entries.length - 1].isIntersecting;
      this.#countUnread();
    }).observe(this.#list);
  }

  /**
   * `people` are the others at the table. With none, it shows only if someone wrote and then left.
   * @param {Api["Named"][]} people
   * @param {boolean} isSeated
   */
  update(people, isSeated) {
    const changed = JSON.stringify(people) !== JSON.stringify(this.#people);
    this.#people = people;
    if (!isSeated) this.#messages = [];
    this.#showIfOfUse();
    if (!isSeated || (this.#run && !changed)) return;
    this.#run ??= keepUp(() => this.#load(), isNewsOf(this.game));
    this.#run();
  }

  #showIfOfUse() {
    this.element.hidden = this.chip.hidden = !this.#people.length && !this.#messages.length;
  }

  /** For when a block has changed which messages the player may read. */
  reload() {
    this.#earlierAreKnown = false;
    return this.#run?.();
  }

  /**
   * Any of their messages can be chosen, even after a block. `chosen` is the one to start with.
   * @param {Api["Named"]} person
   * @param {string} [chosen]
   */
  async report(person, chosen) {
    const theirs = [];
    /** @type {string | null} */
    let cursor = "";
    while (cursor !== null) {
      const query = new URLSearchParams({ writer: person.id, ...(cursor && { cursor }) });
      /** @type {Api["Messages"]} */
      const page = await get(`${this.path}?${query}`);
      theirs.unshift(...page.messages);
      cursor = page.next;
    }
    return reportPlayer(person, theirs, chosen);
  }

  /**
   * The latest page, after the earlier messages. Those are fetched only once.
   * @param {Api["Messages"]} page
   * @returns {Promise<Api["Message"][]>}
   */
  async #withEarlier({ messages, next }) {
    if (!next) return messages;
    const place = this.#messages.findIndex(({ id }) => id === messages[0].id);
    if (this.#earlierAreKnown && place >= 0)
      return [...this.#messages.slice(0, place), ...messages];
    const earlier = await get(`${this.path}?cursor=${encodeURIComponent(next)}`);
    return [...(await this.#withEarlier(earlier)), ...messages];
  }

  async #load() {
    const latest = await get(this.path);
    const messages = await this.#withEarlier(latest);
    this.#earlierAreKnown = true;
    const isFirst = this.#freeText === null;
    if (latest.free_text !== this.#freeText) this.#drawComposer(latest);
    if (isFirst) this.#resume();
    if (JSON.stringify(messages) === JSON.stringify(this.#messages)) return this.#countUnread();
    const known = new Set(this.#messages.map(({ id }) => id));
    const news = messages.findLast((message) => !known.has(message.id) && !isMine(message));
    if (news && !isFirst)
      announce(t("{name} says: {message}", { name: news.name, message: news.text }));
    this.#messages = messages;
    this.#showIfOfUse();
    this.#drawMessages();
    this.#countUnread();
  }

  #drawMessages() {
    const list = this.#list;
    const readingBack = list.scrollTop < list.scrollHeight - list.clientHeight - 20;
    const place = list.scrollTop;
    fill(
      list,
      this.#messages.map((message) => this.#line(message)),
    );
    list.scrollTop =
      readingBack && !isMine(this.#messages.at(-1) ?? {}) ? place : list.scrollHeight;
  }

  /** @param {Api["Message"]} message */
  #line(message) {
    const { player: id, text, at } = message;
    const name = this.#people.find((person) => person.id === id)?.name ?? message.name;
    const mine = isMine(message);
    const isTheirLatest = this.#messages.findLast(({ player }) => player === id) === message;
    return h(
      "li",
      { class: mine && "own" },
      h(
        "div.row.soft",
        h("strong", h("bdi", mine ? tc("who wrote a chat message", "You") : name)),
        h("time", { datetime: at, title: moment(at) }, recently(at)),
        !mine &&
          isTheirLatest && [
            button(
              tc("a button: stop a player from playing or chatting with you", "Block"),
              () => this.onBlock({ id, name }),
              "link",
            ),
            button(
              tc("a button: tell the arbiters about this", "Report"),
              () => this.report({ id, name }, message.id),
              "link",
            ),
          ],
      ),
      h("p", { dir: "auto" }, text),
    );
  }

  /** @param {Api["Messages"]} latest */
  #drawComposer({ free_text: freeText, phrases }) {
    this.#freeText = freeText;
    this.#input = null;
    if (!freeText) {
      /** @param {string} text */
      const phrase = (text) => button(text, () => this.#send(text));
      return fill(
        this.#composer,
        h("p.soft", t("Tap something to say. There is no typing in this game.")),
        h("div.row.phrases", phrases.map(phrase)),
      );
    }
    this.#input = h("input", {
      name: "text",
      dir: "auto",
      required: true,
      maxlength: this.longest,
      autocomplete: "off",
      enterkeyhint: "send",
    });
    /** @param {Record<string, string>} values */
    const submit = ({ text }) => this.#send(text);
    fill(
      this.#composer,
      form(
        "form.row.end",
        submit,
        field(t("Your message"), this.#input),
        h("button", tc("a button: send a chat message", "Send")),
      ),
    );
  }

  /**
   * What the server has yet to answer, as each text with its Idempotency-Key. It outlasts a reload.
   * @param {(unsent: Map<string, string>) => unknown} [change]
   */
  #unsent(change) {
    const place = `unsent:${this.game}:${signedIn().id}`;
    /** @type {Map<string, string>} */
    const unsent = new Map(inTab.read(place));
    change?.(unsent);
    inTab.write(place, unsent.size ? [...unsent] : null);
    return unsent;
  }

  async #resume() {
    for (const text of this.#unsent().keys()) {
      if (this.#input && !this.#input.value) this.#input.value = text;
      await this.#send(text).catch((error) => toast(explain(error)));
    }
  }

  /** @param {string} text */
  async #send(text) {
    const key = this.#unsent().get(text) ?? randomText();
    this.#unsent((unsent) => unsent.set(text, key));
    const options = { headers: { "Idempotency-Key": key }, words: WORDS };
    try {
      await insist(() => post(this.path, { text }, options), { waitOutLimits: false });
    } finally {
      this.#unsent((unsent) => unsent.delete(text));
    }
    // What was typed while it was on its way stays.
    const input = this.#input;
    if (input?.value.startsWith(text)) input.value = input.value.slice(text.length);
    await this.#run?.();
  }

  #opened() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }

  #countUnread() {
    // Not loaded yet.
    if (this.#freeText === null) return;
    const reading = this.element.open && this.#inSight && !document.hidden;
    // Whatever came before the player's own message, they have read on some device.
    const seen = reading ? this.#messages.at(-1) : this.#messages.findLast(isMine);
    const [, until] = [chatRead(this.game).until, seen?.at ?? ""].sort();
    const theirs = this.#messages.filter((message) => !isMine(message));
    const unread = theirs.filter(({ at }) => at > until).length;
    keepChatRead(this.game, { until, count: theirs.length - unread });
    fill(
      this.#fold.mark,
      unread > 0 && t({ one: "{count} new", other: "{count} new" }, { count: unread }),
    );
    const news = t(
      { one: "{count} new message", other: "{count} new messages" },
      { count: unread },
    );
    this.chip.setAttribute("aria-label", unread ? news : CHAT);
    fill(this.chip, "💬", unread > 0 && h("b", unread));
  }

  #show() {
    this.element.open = true;
    this.element.scrollIntoView({ block: "nearest" });
    part("summary", this.element).focus();
  }
}
