// The verdict on one turn, its evidence, and the way to dispute it.
import { get, insist, nullOn, post } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { endingWords } from "../lib/ending.js";
import { seatLabels } from "../lib/names.js";
import { linkTo } from "../lib/navigation.js";
import { toast } from "../lib/notices.js";
import { wordsFor } from "../lib/problems.js";
import { session } from "../lib/session.js";
import { isTurn, plainly } from "../lib/story.js";
import { exactMoment, moment, ranksName } from "../lib/words.js";
import { openHand } from "../parts/cards.js";
import { markDisputeSeen } from "../parts/disputes.js";
import { journeys } from "../parts/journeys.js";

const DISPUTE_WORDS = {
  invalid_field: "Write a few words about what looks wrong.",
  limit_reached:
    "You can't dispute any more turns in this game. Talk to the person who runs this server.",
};

function verdict({ verdict: found, seq, points, event }, view) {
  if (found !== "valid") {
    return h(
      "section.panel.bad",
      h("h1", `Step ${seq} can't be trusted`),
      h("p", wordsFor("game_damaged")),
    );
  }
  const [what, ...why] = points.map((point) => plainly(point, view?.seats ?? []));
  return [
    h(
      "section.panel.good",
      h("h1", `✓ Step ${seq} was played by the rules`),
      h("p", view && event.type === "finished" ? endingWords(view) : what),
    ),
    why.length > 0 &&
      panel(
        "Why",
        h(
          "ul.points",
          why.map((point) => h("li", point)),
        ),
      ),
  ];
}

function hands(changes, labels) {
  const moments = ({ seat, before, after }) =>
    h(
      "div.fields",
      [
        ["before", before],
        ["after", after],
      ].map(([when, hand]) =>
        h("div.stack", h("h3", h("bdi", labels[seat]), `, ${when}`), openHand(hand)),
      ),
    );
  return changes.length > 0 && panel("The hands", changes.map(moments));
}

function refusals(refused, labels) {
  const line = ({ seat, at, rank, code }) =>
    h(
      "li",
      `${exactMoment(at)}: `,
      h("bdi", labels[seat]),
      ` tried to ask${rank ? ` for ${ranksName(rank)}` : ""}. `,
      wordsFor(code),
    );
  return refused.length > 0 && panel("Asks that were refused", h("ul.bullets", refused.map(line)));
}

async function disputes(game, { seq, event }) {
  const path = `/games/${game}`;
  const box = h("div.stack");
  const shown = ({ name, created_at, reason, ruling }) =>
    h(
      "li",
      h("p.soft", h("bdi", name), ` disputed this on ${moment(created_at)}:`),
      h("p.said", reason),
      ruling && [h("p.soft", "The person who runs this server answered:"), h("p.said", ruling)],
    );

  async function draw() {
    const all = (await get(`${path}/disputes`)).disputes.filter((dispute) => dispute.seq === seq);
    for (const dispute of all) markDisputeSeen(game, dispute);
    const send = async ({ reason }) => {
      await insist(() => post(`${path}/disputes`, { seq, reason }, { words: DISPUTE_WORDS }));
      toast("Your dispute is on record.");
      await draw();
    };
    const reason = h("textarea", { name: "reason", rows: 3, maxlength: 1000, required: true });
    const note = h(
      "p.soft",
      "The other players and the person who runs this server will see this. It doesn't change the game.",
    );
    const mine = all.some((dispute) => dispute.player === session.player.id);
    fill(
      box,
      all.length > 0 && panel("Disputes", h("ul.list.plain", all.map(shown))),
      !mine &&
        event &&
        isTurn(event) &&
        panel(
          "Still not happy?",
          form(
            "form.stack",
            send,
            field("What looks wrong?", reason),
            note,
            h("div", h("button.primary", "Send the dispute")),
          ),
        ),
    );
  }

  await draw();
  return box;
}

export async function show(main, game, step) {
  const path = `/games/${game}`;
  const audit = await get(`${path}/audit/${step}`);
  setTitle(`Step ${audit.seq}`);
  // A damaged game has an audit but no view.
  const view = await get(path).catch(nullOn("game_damaged"));
  const labels = view && seatLabels(view.seats);
  const evidence = view && [
    audit.cards?.length > 0 && journeys(audit.cards, labels),
    hands(audit.hands, labels),
    refusals(audit.refusals, labels),
  ];
  const ways = h(
    "div.row",
    h("a.button", { href: linkTo(path) }, "Back to the table"),
    h("a.button", { href: linkTo(`${path}/replay?at=${audit.seq}`) }, "See it in the replay"),
  );
  fill(
    main,
    h(
      "div.stack.narrow",
      verdict(audit, view),
      evidence,
      view?.you && (await disputes(game, audit)),
      view && ways,
    ),
  );
}
