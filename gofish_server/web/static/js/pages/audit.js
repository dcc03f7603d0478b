// The verdict on one turn, its evidence, and the way to dispute it.
import { get, insist, linkTo, post } from "../lib/api.js";
import { field, form } from "../lib/controls.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { session } from "../lib/session.js";
import { moment, ranksName, seatLabels } from "../lib/words.js";
import { openHand } from "../parts/cards.js";
import { journeys } from "../parts/journeys.js";

// The API names each rule's switch. Here the sentence says enough.
const withoutSwitches = (text) => text.replace(/ \(rules?: [a-z_, ]+\)(?=\.$)/, "");

function verdict({ verdict: found, seq, points: [what, ...why] }) {
  const valid = found === "valid";
  return [
    h(
      `section.panel.${valid ? "good" : "bad"}`,
      h("h1", valid ? `✓ Step ${seq} was played by the rules` : `Step ${seq} can't be trusted`),
      h("p", what),
    ),
    why.length > 0 &&
      panel(
        "Why",
        h(
          "ul.points",
          why.map((point) => h("li", withoutSwitches(point))),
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
      `${new Date(at).toLocaleString()}: `,
      h("bdi", labels[seat]),
      ` tried to ask${rank ? ` for ${ranksName(rank)}` : ""}. `,
      code === "stale_seq"
        ? "The game had already moved on."
        : `Refused: ${code.replaceAll("_", " ")}.`,
    );
  return refused.length > 0 && panel("Asks that were refused", h("ul.bullets", refused.map(line)));
}

async function disputes(path, seq) {
  const box = h("div.stack");
  const shown = ({ name, created_at, reason, ruling }) =>
    h(
      "li",
      h("p.soft", h("bdi", name), ` disputed this on ${moment(created_at)}:`),
      h("p.said", reason),
      ruling && [h("p.soft", "The operator ruled:"), h("p.said", ruling)],
    );

  async function draw() {
    const all = (await get(`${path}/disputes`)).disputes.filter((dispute) => dispute.seq === seq);
    const send = async ({ reason }) => {
      await insist(() => post(`${path}/disputes`, { seq, reason }));
      toast("Your dispute is on record.");
      await draw();
    };
    const reason = h("textarea", { name: "reason", rows: 3, maxlength: 1000, required: true });
    const note = h(
      "p.soft",
      "The other players and the server's operator will see this. It doesn't change the game.",
    );
    const mine = all.some((dispute) => dispute.player === session.player.id);
    fill(
      box,
      all.length > 0 && panel("Disputes", h("ul.list.plain", all.map(shown))),
      !mine &&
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
  const view = await get(path).catch((error) =>
    error.code === "game_damaged" ? null : Promise.reject(error),
  );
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
      verdict(audit),
      evidence,
      view?.you && (await disputes(path, audit.seq)),
      view && ways,
    ),
  );
}
