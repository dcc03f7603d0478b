// What this browser remembers of a game, to hold the server to it at the end.

const key = (game) => `game:${game}`;

export function kept(game) {
  try {
    return JSON.parse(localStorage.getItem(key(game))) ?? {};
  } catch {
    return {};
  }
}

function update(game, change) {
  const memory = kept(game);
  change(memory);
  try {
    localStorage.setItem(key(game), JSON.stringify(memory));
  } catch {
    // Storage is full or off. The check at the end says that nothing was kept.
  }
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
