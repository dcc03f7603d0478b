// The browser's own verdict on a finished game. It claims only what this browser can know.
import { get, insist } from "../lib/api.js";
import { findMismatch } from "../lib/check.js";
import { button, download } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { kept } from "../lib/kept.js";
import { explain } from "../lib/problems.js";

const ANSWERS_TRUE = "Every answer matched the cards.";
const NEEDS_HTTPS = "Browsers can only check a game at an address that starts with https.";

export const recordButton = (game) =>
  button("Download the record", async () =>
    download(`gofish-${game}.json`, await get(`/games/${game}/record`)),
  );

export function receiptButton(game) {
  return (
    kept(game).receipt &&
    button("Download my receipt", () => download(`gofish-${game}-receipt.json`, kept(game).receipt))
  );
}

const unchecked = (why) => ["unsure", "This browser couldn't check the deal", why];

function chosen(view, rest) {
  const host = view.seats.find((seat) => seat.player === view.host).label;
  const why = `${host} picked the order of the cards, so anyone could have known every hand.`;
  return ["warn", "The host chose this deal", `${why} ${rest}`];
}

function fair({ events, players }, mine) {
  const { data } = events.findLast((event) => event.data.entropy);
  const last = players[data.player ?? events[0].data.host];
  const doubt = mine.includes(data.entropy)
    ? ""
    : ` ${last} shuffled last, so only ${last} and the server together could have picked the cards.`;
  const why = "This browser helped to shuffle the cards, and nobody changed them afterwards.";
  return ["good", "✓ The deal was fair", `${why} ${ANSWERS_TRUE}${doubt}`];
}

/** The panel's look, its answer and the reason. */
async function judge(view) {
  if (!crypto.subtle)
    return view.deal === "open" ? chosen(view, NEEDS_HTTPS) : unchecked(NEEDS_HTTPS);
  const record = await insist(() => get(`/games/${view.id}/record`));
  const memory = kept(view.id);
  const mismatch = await findMismatch(view.id, record.events, memory);
  if (mismatch) {
    const advice = "Don't trust this result. Download what is below now, and keep it as proof.";
    return ["bad", "Warning: this game does not check out", `${mismatch} ${advice}`];
  }
  if (view.deal === "open") return chosen(view, ANSWERS_TRUE);
  if (memory.entropy) return fair(record, memory.entropy);
  const where = view.you ? " The device that you joined on may know more." : "";
  return unchecked(
    `It didn't help to shuffle the cards, or has forgotten that it did. ${ANSWERS_TRUE}${where}`,
  );
}

/** Fills `box` with the verdict. A warning moves to the top of the page. */
export async function showFairness(box, view) {
  let retry;
  const [look, answer, why] = await judge(view).catch((error) => {
    retry = button("Check again", () => showFairness(box, view));
    return unchecked(explain(error));
  });
  fill(
    box,
    h(
      `section.panel.fairness.${look}`,
      { role: look === "bad" && "alert" },
      h("h2", answer),
      h("p", why),
      h("div.row", retry, recordButton(view.id), receiptButton(view.id)),
    ),
  );
  if (look === "bad") document.querySelector("main").prepend(box);
}
