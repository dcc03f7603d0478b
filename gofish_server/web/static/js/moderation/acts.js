// What an arbiter can do to a player, each with a reason, and the record of it.
import { post } from "../core/api.js";
import { said, statementInput } from "../disputes/statements.js";
import { moment } from "../support/formats.js";
import { t, tc, tx } from "../support/language.js";
import { button, field } from "../widgets/controls.js";
import { dialogForm } from "../widgets/dialog-form.js";
import { h } from "../widgets/dom.js";
import { foldedList, pagedList } from "../widgets/paged-list.js";
import { toast } from "../widgets/toasts.js";

const WORDS = {
  invalid_field: t("Write a reason. A new name needs letters or numbers in it."),
  own_game: t("You have a part in that game, so another arbiter must do this."),
};
/**
 * @typedef {object} Wording
 * @property {string} verb
 * @property {(name: string) => string} title
 * @property {string} detail
 * @property {(who: {arbiter: Child, name: Child}) => Child} byArbiter
 * @property {(name: Child) => Child} byOperator
 */
/** @type {Record<Api["NewAct"]["act"], Wording>} */
const ACTS = {
  rename: {
    verb: tc("a button: what an arbiter does to a player", "Rename"),
    title: (name) => t("Rename {name}?", { name }),
    detail: t("The new name shows in all their games. They can't change it for seven days."),
    byArbiter: (who) => tx("{arbiter} renamed {name}", who),
    byOperator: (name) => tx("The operator renamed {name}", { name }),
  },
  suspend: {
    verb: tc("a button: what an arbiter does to a player", "Suspend"),
    title: (name) => t("Suspend {name}?", { name }),
    detail: t(
      "Until they are reinstated, they can finish their games but can't start or join one, or chat. Other players don't see what they wrote. They leave the games that haven't begun.",
    ),
    byArbiter: (who) => tx("{arbiter} suspended {name}", who),
    byOperator: (name) => tx("The operator suspended {name}", { name }),
  },
  reinstate: {
    verb: tc("a button: what an arbiter does to a player", "Reinstate"),
    title: (name) => t("Reinstate {name}?", { name }),
    detail: t("They can start and join games, and chat, again."),
    byArbiter: (who) => tx("{arbiter} reinstated {name}", who),
    byOperator: (name) => tx("The operator reinstated {name}", { name }),
  },
  end_sessions: {
    verb: t("Sign out everywhere"),
    title: (name) => t("Sign {name} out everywhere?", { name }),
    detail: t(
      "They will need their recovery code, their card or a mailed link to get back in. Their clocks keep running.",
    ),
    byArbiter: (who) => tx("{arbiter} signed out every device of {name}", who),
    byOperator: (name) => tx("The operator signed out every device of {name}", { name }),
  },
  remove_message: {
    verb: t("Remove the message"),
    title: (name) => t("Remove {name}'s message?", { name }),
    detail: t(
      "No player sees it again, and it can't be brought back. A report of it keeps its copy.",
    ),
    byArbiter: (who) => tx("{arbiter} removed a message by {name}", who),
    byOperator: (name) => tx("The operator removed a message by {name}", { name }),
  },
  dismiss: {
    verb: tc("a button: close a report without acting on it", "Dismiss"),
    title: () => t("Dismiss this report?"),
    detail: t("It is closed, and nothing happens to the player."),
    byArbiter: (who) => tx("{arbiter} dismissed a report about {name}", who),
    byOperator: (name) => tx("The operator dismissed a report about {name}", { name }),
  },
};
/** @type {Pick<Wording, "byArbiter" | "byOperator">} For an act that a newer server has. */
const LATER_ACT = {
  byArbiter: (who) => tx("{arbiter} acted on {name}", who),
  byOperator: (name) => tx("The operator acted on {name}", { name }),
};

/**
 * @param {Api["NewAct"]["act"]} act
 * @param {Api["Named"]} player
 * @param {() => unknown} onDone
 * @param {{report?: string, message?: string}} about The report that the act closes, and its message.
 * @param {Pick<Wording, "verb" | "title" | "detail">} wording
 */
export function actButton(act, player, onDone, about = {}, wording = ACTS[act]) {
  const { verb, title, detail } = wording;
  /** @param {Record<string, string>} values */
  const submit = ({ name, reason }) =>
    post("/moderation/acts", { act, player: player.id, ...about, name, reason }, { words: WORDS });
  const open = async () => {
    const why =
      act === "dismiss"
        ? t("Why? Only arbiters will read this")
        : t("Why? The player will read this");
    const done = await dialogForm(
      { title: title(player.name), detail, verb, submit },
      act === "rename" &&
        field(
          t("New name"),
          h("input", { name: "name", maxlength: 64, dir: "auto", required: true }),
        ),
      field(why, statementInput("reason")),
    );
    if (!done) return;
    toast(t("Done, and on record."));
    await onDone();
  };
  return button(verb, open);
}

/** @param {Api["DoneAct"]} done */
function line({ at, act, reason, player, arbiter }) {
  const name = h("a", { href: `/arbiter?show=players&name=${player.id}` }, h("bdi", player.name));
  const { byArbiter, byOperator } = ACTS[act] ?? LATER_ACT;
  const words = arbiter ? byArbiter({ arbiter: h("bdi", arbiter.name), name }) : byOperator(name);
  return h("li.entry", h("p.soft", moment(at)), h("p", words), said(reason));
}

export function actsRecord() {
  const list = pagedList("/moderation/acts", "acts", { line, empty: t("Nothing yet.") });
  const element = foldedList("details.panel", t("What arbiters have done"), list);
  return { element, refresh: () => element.open && list.load() };
}
