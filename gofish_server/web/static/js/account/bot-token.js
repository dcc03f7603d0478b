// Making a token that can play but can't change the account.
import { post } from "../core/api.js";
import { NO_ROOM } from "../core/problems.js";
import { t, tx } from "../support/language.js";
import { copyable, field, form } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";

/** @param {() => unknown} onMade */
export function botToken(onMade) {
  const shown = h("div.stack");
  /** @param {Record<string, string>} values */
  const make = async ({ bot }) => {
    const { token } = await post(
      "/me/tokens",
      {
        scope: "play",
        device: bot.trim() || t("My bot"),
      },
      { words: NO_ROOM },
    );
    fill(shown, copyable(t("Copy the token now: it is shown only once"), token));
    await onMade();
  };
  return h(
    "details.part",
    h("summary", t("For programmers: a token for a bot")),
    h(
      "div.stack",
      h(
        "p.soft",
        tx(
          "A program with this token plays as you through the {api} and sees your cards, but can't change or delete your account. To end it, sign it out above.",
          { api: h("a", { href: "/docs" }, t("API")) },
        ),
      ),
      form(
        "form.row.end",
        make,
        field(
          t("What to call it"),
          h("input", { name: "bot", maxlength: 64, dir: "auto", placeholder: t("My bot") }),
        ),
        h("button", t("Make a token")),
      ),
      shown,
    ),
  );
}
