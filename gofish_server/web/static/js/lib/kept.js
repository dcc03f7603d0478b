// What this browser remembers of a game: to hold the server to it, and to tell news only once.
import { onDevice } from "./storage.js";

export const kept = (game) => onDevice.read(`game:${game}`) ?? {};

function update(game, change) {
  const memory = kept(game);
  change(memory);
  onDevice.write(`game:${game}`, memory);
}

export function randomText() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The first sight of the commitment and of my hand is never replaced. */
export function keepView(view) {
  update(view.id, (memory) => {
    memory.commitment ??= view.commitment;
    if (view.status === "active" && view.you) {
      memory.hand ??= { seq: view.seq, seat: view.you.seat, cards: view.you.hand };
    }
  });
}

export function keepEntropy(game, entropy) {
  update(game, (memory) => {
    memory.entropy = [...(memory.entropy ?? []), entropy];
  });
}

export function keepReceipt(receipt) {
  update(receipt.game, (memory) => {
    if (!(memory.receipt?.seq >= receipt.seq)) memory.receipt = receipt;
  });
}

export const hasSeen = (game, news) => Boolean(kept(game).seen?.includes(news));

export function markSeen(game, news) {
  update(game, (memory) => {
    memory.seen = [...new Set(memory.seen).add(news)];
  });
}

/** The time of the last message that was read here, and how many of others' that makes. */
export const chatRead = (game) => kept(game).chat ?? { until: "", count: 0 };

export function keepChatRead(game, read) {
  update(game, (memory) => {
    memory.chat = read;
  });
}
