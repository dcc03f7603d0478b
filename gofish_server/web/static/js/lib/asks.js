// Sending an ask so that neither an outage nor a reload loses it.
import { insist, post } from "./api.js";
import { keepReceipt } from "./kept.js";
import { warnOfLeavingUntil } from "./navigation.js";
import { toast } from "./notices.js";
import { explain } from "./problems.js";
import { inTab } from "./storage.js";

const key = (game) => `ask:${game}`;

/**
 * Says whether it was made. The ask carries the seq of `frame`, so sending it again, from here or
 * another tab, adds nothing.
 */
export async function sendAsk(game, frame, { rank, target }) {
  inTab.write(key(game), { rank, target, seat: frame.you.seat, hash: frame.event.hash });
  const send = () => post(`/games/${game}/asks`, { rank, target, seq: frame.seq });
  try {
    keepReceipt((await warnOfLeavingUntil(insist(send))).receipt);
    return true;
  } catch (error) {
    toast(`That ask was not made. ${explain(error)}`);
    return false;
  } finally {
    inTab.write(key(game), null);
  }
}

/** An ask that this tab had no answer to when it was reloaded, with the frame that it followed. */
export function unansweredAsk(game, frames) {
  const ask = inTab.read(key(game));
  const frame = frames.find(({ event, you }) => event.hash === ask?.hash && you?.seat === ask.seat);
  return frame && { frame, ask };
}
