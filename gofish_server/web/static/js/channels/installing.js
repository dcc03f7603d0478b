// How to put the site on an iPhone's or iPad's Home Screen, which push needs there.

import { session } from "../account/session.js";
import { post } from "../core/api.js";
import { t, tc, tx } from "../support/language.js";
import { button, copyable } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";

export function installSteps() {
  const code = h("div.stack");
  const signIn = { button: h("b", t("Sign in")) };
  const hasCard = session.player?.managed;
  const makeCode = async () =>
    fill(code, copyable(t("It works once, within ten minutes"), (await post("/me/links")).code));
  return h(
    "div.stack",
    h(
      "ol.bullets",
      h(
        "li",
        tx("Tap your browser's Share button, then {button}.", {
          button: h("b", tc("as an iPhone's Share menu has it", "Add to Home Screen")),
        }),
      ),
      h(
        "li",
        hasCard
          ? tx(
              "Open Go Fish from the Home Screen. If it doesn't know you there, tap {button} and type the code on your card.",
              signIn,
            )
          : tx(
              "Open Go Fish from the Home Screen. If it doesn't know you there, tap {button} and give it a code from here.",
              signIn,
            ),
      ),
      h(
        "li",
        tx("There, tap your name, then {button}.", { button: h("b", t("Turn on notifications")) }),
      ),
    ),
    !hasCard && h("div", button(t("Get a sign-in code"), makeCode)),
    code,
  );
}
