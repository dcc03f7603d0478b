// Checks a finished game's record against itself and against what this browser kept.
import { RANKS } from "./words.js";

class Mismatch extends Error {}

function demand(condition, complaint) {
  if (!condition) throw new Mismatch(complaint);
}

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const fields = Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${fields}}`;
}

async function checkChain(game, events) {
  let previous = game;
  for (const [index, { hash, ...event }] of events.entries()) {
    previous = await sha256(previous + canonical(event));
    demand(event.seq === index + 1 && hash === previous, `Step ${index + 1} has been changed.`);
  }
}

async function deckOf(events) {
  const created = events[0].data;
  const { secret } = events.at(-1).data;
  demand(
    (await sha256(secret)) === created.commitment,
    "The server changed its shuffle after the game was made.",
  );
  if (created.deck) return [...created.deck];
  const entropy = events.flatMap((event) => event.data.entropy ?? []);
  const seed = created.seed ?? (await sha256(["deal", secret, ...entropy].join(":")));
  const cards = RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const keyed = await Promise.all(
    cards.map(async (card) => (await sha256(`${seed}:${card}`)) + card),
  );
  return keyed.sort().map((text) => text.slice(64));
}

/** Moves the real cards as the events say, and checks each answer against them. */
function checkCards(events, deck, seenHand) {
  const { rules } = events[0].data;
  let hands = [];
  const ofRank = (seat, rank) => hands[seat].filter((card) => card[0] === rank).sort();
  const remove = (seat, cards) => {
    hands[seat] = hands[seat].filter((card) => !cards.includes(card));
  };
  const receive = (seat, card) => {
    hands[seat].push(card);
    if (ofRank(seat, card[0]).length === rules.book_size) remove(seat, ofRank(seat, card[0]));
  };
  for (const { seq, type, data } of events) {
    if (type === "started") {
      hands = data.seats.map(() => []);
      const dealt = (rules.hand_size ?? (hands.length <= 3 ? 7 : 5)) * hands.length;
      for (let turn = 0; turn < dealt; turn++) receive(turn % hands.length, deck.shift());
    } else if (type === "asked") {
      const owed = ofRank(data.target, data.rank).slice(0, rules.hand_over === "one" ? 1 : 4);
      demand(owed.length === data.given, `The answer at step ${seq} does not match the deal.`);
      remove(data.target, owed);
      for (const card of owed.length ? owed : deck.splice(0, 1)) receive(data.seat, card);
    }
    for (const { seat, count } of data.refills ?? []) {
      for (const card of deck.splice(0, count)) receive(seat, card);
    }
    if (seenHand?.seq === seq) {
      const same = String([...hands[seenHand.seat]].sort()) === String([...seenHand.cards].sort());
      demand(same, "The hand you were shown is not the hand that this deal gives.");
    }
  }
}

function checkKept(events, { commitment, entropy = [], receipt }) {
  demand(
    !commitment || commitment === events[0].data.commitment,
    "The server's shuffle has been swapped since this browser first saw the game.",
  );
  for (const mine of entropy) {
    demand(
      events.some((event) => event.data.entropy === mine),
      "Your part of the shuffle was left out.",
    );
  }
  demand(
    !receipt || events[receipt.seq - 1]?.hash === receipt.hash,
    "The moves have been changed since you made your last ask.",
  );
}

/** What is wrong, or null if nothing is. */
export async function findMismatch(game, events, memory) {
  try {
    await checkChain(game, events);
    checkKept(events, memory);
    checkCards(events, await deckOf(events), memory.hand);
    return null;
  } catch (error) {
    return error instanceof Mismatch ? error.message : "The record makes no sense as a game.";
  }
}
