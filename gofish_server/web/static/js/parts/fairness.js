// The browser's own verdict on a finished game.
import { get, insist } from "../lib/api.js";
import { findMismatch } from "../lib/check.js";
import { button, download } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { kept } from "../lib/kept.js";
import { listed } from "../lib/words.js";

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

function reassurance(view, memory) {
  const compared = [
    memory.commitment && "the promise it saw at the start",
    memory.entropy && view.deal === "fair" && "your part of the shuffle",
    memory.receipt && "your last receipt",
  ].filter(Boolean);
  return compared.length
    ? `This browser checked every step and every answer against the deal, and against ${listed(compared)}.`
    : "This browser checked every step and every answer against the deal. It kept nothing from during the game to compare them with.";
}

export async function fairness(view) {
  const files = h("div.row", recordButton(view.id), receiptButton(view.id));
  if (!crypto.subtle) {
    const why =
      "Browsers can only do that over HTTPS or on localhost. Download the record and check it with gofish verify.";
    return h(
      "section.panel.warn",
      h("h2", "This browser can't check the game"),
      h("p", why),
      files,
    );
  }
  const { events } = await insist(() => get(`/games/${view.id}/record`));
  const memory = kept(view.id);
  const mismatch = await findMismatch(view.id, events, memory);
  if (mismatch) {
    const advice = "Don't trust this result. Download both files now: they are your evidence.";
    return h(
      "section.panel.bad",
      { role: "alert" },
      h("h2", "Warning: this game does not check out"),
      h("p", h("strong", mismatch), " ", advice),
      files,
    );
  }
  return h(
    "section.panel.good",
    h("h2", "✓ This game checks out"),
    h("p.soft", reassurance(view, memory)),
    files,
  );
}
