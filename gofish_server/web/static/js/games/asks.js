// Sending a signed move so that neither an outage nor a reload loses it.
import { insist, post } from "../core/api.js";
import { warnOfLeavingUntil } from "../core/navigation.js";
import { explain } from "../core/problems.js";
import { inTab } from "../core/storage.js";
import { tellOfChange } from "../proof/changed.js";
import { keepReceipt } from "../proof/kept.js";
import { Changed, signMove } from "../proof/witness.js";
import { sentences } from "../support/formats.js";
import { t } from "../support/language.js";
import { toast } from "../widgets/toasts.js";

/** @typedef {{rank: string, target: number}} Ask */

const words = { bad_signature: t("The server's copy of the game is not the one on this page.") };

/** @param {string} game */
const key = (game) => `ask:${game}`;

/** @type {Promise<unknown>} */
let lastAsk = Promise.resolve();
/** Settles once no ask of this page is waiting for its answer. */
export const whenAnswered = () => lastAsk;

/**
 * Says whether it was made. The ask carries the seq of `frame`, so sending it again, from here or
 * another tab, adds nothing. `events` is the log, as far as the page has it.
 * @param {string} game
 * @param {Api["Event"][]} events
 * @param {Api["Frame"]} frame
 * @param {Ask} ask
 */
export async function sendAsk(game, events, frame, { rank, target }) {
  if (!frame.you) return false;
  const { seat } = frame.you;
  inTab.write(key(game), { rank, target, seat, hash: frame.event.hash });
  const send = async () => {
    const signed = await signMove(game, events, frame.event, { seat, target, rank });
    const body = { rank, target, seq: frame.seq, signed };
    return insist(() => post(`/games/${game}/asks`, body, { words }));
  };
  try {
    const sending = send();
    lastAsk = sending.catch(() => {});
    keepReceipt((await warnOfLeavingUntil(sending)).receipt);
    return true;
  } catch (error) {
    if (error instanceof Changed) tellOfChange(game, error);
    else toast(sentences(t("That ask was not made."), explain(error)));
    return false;
  } finally {
    inTab.write(key(game), null);
  }
}

/** @param {Api["View"]} view */
export async function sendResignation({ id, seq, hash, you }) {
  if (!you) return;
  try {
    const signed = await signMove(id, [], { seq, hash }, { seat: you.seat });
    await insist(() => post(`/games/${id}/resign`, signed && { seq, signed }, { words }));
  } catch (error) {
    if (!(error instanceof Changed)) throw error;
    tellOfChange(id, error);
  }
}

/**
 * An ask that this tab had no answer to when it was reloaded, with the frame that it followed.
 * @param {string} game
 * @param {Api["Frame"][]} frames
 */
export function unansweredAsk(game, frames) {
  /** @type {Ask & {seat: number, hash: string} | null} */
  const ask = inTab.read(key(game));
  if (!ask) return undefined;
  const frame = frames.find(({ event, you }) => event.hash === ask.hash && you?.seat === ask.seat);
  return frame && { frame, ask };
}
