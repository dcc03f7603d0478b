// Checks a game's record against itself and against what this browser kept. It leaves out the clocks.
import { checkMoves, checkReceipts, checkRulings } from "./check-signatures.js";
import { canCheckSignatures, sha256 } from "./crypto.js";
import { brokenLink, demand, Mismatch, seatKey } from "./log.js";
import { RANKS } from "./words.js";

/** Null while the deal is secret. */
async function deckOf(events) {
  const created = events[0].data;
  const end = events.find(({ type }) => type === "finished");
  const secret = end?.data.secret;
  demand(
    !end || (await sha256(secret)) === created.commitment,
    "The server changed its shuffle after the game was made.",
    end?.seq,
  );
  if (created.deck) return [...created.deck];
  if (!end && !created.seed) return null;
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
      demand(owed.length === data.given, `The answer at step ${seq} does not match the deal.`, seq);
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

function checkShuffle(events, { commitment, entropy = [] }) {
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
}

function checkSeen(events, { receipt, points = [], key, seat }) {
  const isThere = ({ seq, hash }, complaint) =>
    demand(events[seq - 1]?.hash === hash, complaint, Math.min(seq, events.length + 1));
  if (receipt) isThere(receipt, "The moves have been changed since you made your last ask.");
  for (const point of points) isThere(point, "The moves are not the ones that this browser saw.");
  demand(
    !key || seat === undefined || key === seatKey(events, seat),
    "Your seat has a different key from the one that this browser sat down with.",
  );
}

/**
 * What is wrong, as a `message` and a `seq`, or null if nothing is. `memory` is what was kept, with
 * the player's `seat` and the `serverKeys` to trust. Signatures are checked if the browser can.
 */
export async function findMismatch(game, record, memory) {
  try {
    const { events } = record;
    const broken = await brokenLink(game, events);
    demand(!broken, `Step ${broken} has been changed.`, broken);
    checkShuffle(events, memory);
    const deck = await deckOf(events);
    if (deck) checkCards(events, deck, memory.hand);
    checkSeen(events, memory);
    if (await canCheckSignatures()) {
      await checkMoves(game, events);
      await checkReceipts(game, record, memory.serverKeys, memory.receipt);
      await checkRulings(game, record);
    }
    return null;
  } catch (error) {
    const known = error instanceof Mismatch;
    return {
      message: known ? error.message : "The record makes no sense as a game.",
      seq: known ? error.seq : null,
    };
  }
}
