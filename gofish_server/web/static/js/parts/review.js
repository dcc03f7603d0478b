// One seat's asks, each with its chance and the expert's choice.
import { h, panel } from "../lib/dom.js";
import { counted, percent, ranksName } from "../lib/words.js";

export function review({ seat, asks, unreviewed }, labels, goTo) {
  const words = (ask) => `${labels[ask.target]} for ${ranksName(ask.rank)}`;
  const line = (ask) => {
    const agreed = ask.expert.rank === ask.rank && ask.expert.target === ask.target;
    const expert = agreed
      ? "The expert agrees."
      : `The expert would ask ${words(ask.expert)} (${percent(ask.expert.chance)}).`;
    return h(
      "li",
      h("span.step", ask.seq),
      h(
        "span",
        `Asked ${words(ask)}: `,
        h("strong", `${percent(ask.chance)} chance`),
        ask.outcome === "caught" ? ", caught. " : ", missed. ",
        h("span.soft", expert),
      ),
      h(
        "span.links",
        h(
          "button.link",
          { type: "button", onclick: () => goTo(ask.seq - 1) },
          "Show",
          h("span.sr-only", ` before step ${ask.seq}`),
        ),
      ),
    );
  };
  return panel(
    ["Review of ", h("bdi", labels[seat]), "'s asks"],
    h(
      "p.soft",
      "The chance of a catch, from what they could know. The expert also weighs what an ask gives away.",
    ),
    asks.length ? h("ol.history.plain", asks.map(line)) : h("p", "They made no ask."),
    unreviewed > 0 &&
      h(
        "p.soft",
        `This game is so long that their last ${counted(unreviewed, "ask")} are left out.`,
      ),
  );
}
