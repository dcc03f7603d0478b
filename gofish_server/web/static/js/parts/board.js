// The table at one moment. The live game and the replay both draw it.
import { h } from "../lib/dom.js";
import { cardName, counted, listed, rankFace, ranksName, seatLabels } from "../lib/words.js";
import { byRank, card, cardBack, openHand } from "./cards.js";

const MOST_BACKS = 9;

function books(seat) {
  if (!seat.books.length) return h("span.books.count", "No books");
  const label = `${counted(seat.books.length, "book")}: ${listed(seat.books.map(ranksName))}`;
  const laid = seat.books.map((rank) => h("span.book", rankFace(rank)));
  return h("span.books", { role: "img", "aria-label": label }, laid);
}

function opponent(seat, label, frame, choice) {
  const offered = choice?.legal.targets.includes(seat.seat);
  const backs = Array.from({ length: Math.min(seat.cards, MOST_BACKS) }, cardBack);
  const status = counted(seat.cards, "card");
  const parts = [
    h("bdi.name", label),
    seat.hand ? openHand(seat.hand) : h("span.fan", backs),
    h("span.count", seat.forfeited ? `Left · ${status}` : status),
    books(seat),
  ];
  const place = { "data-seat": seat.seat, "data-key": `seat-${seat.seat}` };
  if (!offered) {
    return h(
      seat.hand ? "div.seat.open" : "div.seat",
      { ...place, class: frame.turn === seat.seat && "to-play" },
      parts,
    );
  }
  const asking = {
    ...place,
    type: "button",
    class: choice.rank && "wanted",
    "aria-pressed": String(choice.target === seat.seat),
    onclick: (event) => choice.pick({ target: seat.seat }, event),
  };
  return h(
    "button.seat",
    asking,
    h("span.sr-only", choice.rank ? `Ask for ${ranksName(choice.rank)}: ` : "Ask "),
    parts,
  );
}

function rankButton(selector, rank, label, choice, content) {
  const attributes = {
    type: "button",
    "data-key": `rank-${rank}`,
    "aria-label": label,
    "aria-pressed": String(choice.rank === rank),
    onclick: (event) => choice.pick({ rank }, event),
  };
  return h(selector, attributes, content);
}

function me(frame, label, choice) {
  const { seat, hand } = frame.you;
  const groups = byRank(hand).map(([rank, cards]) => {
    if (!choice?.legal.ranks.includes(rank)) return h("span.group", cards.map(card));
    return rankButton(
      "button.group",
      rank,
      `${ranksName(rank)}: ${listed(cards.map(cardName))}`,
      choice,
      cards.map(card),
    );
  });
  const unheld = choice?.legal.ranks.filter((rank) => !hand.some((code) => code[0] === rank)) ?? [];
  const others = unheld.map((rank) =>
    rankButton("button", rank, `${rankFace(rank)}: ${ranksName(rank)}`, choice, rankFace(rank)),
  );
  const mine = frame.seats[seat];
  return h(
    "div.me",
    h(
      "div.hand",
      { role: "group", "aria-label": `${label}'s hand`, "data-seat": seat },
      groups.length ? groups : h("span.count", "No cards"),
    ),
    others.length > 0 &&
      h("div.row.other-ranks", { role: "group", "aria-label": "Other ranks" }, others),
    h("div.row", h("bdi.name", label), books(mine)),
  );
}

/**
 * `ticker` and `prompt` are the words in the middle. `choice`, when asks are on offer, has the
 * `legal` ones, the `rank` and `target` picked so far, and `pick`.
 */
export function board(frame, { ticker, prompt, choice }) {
  const labels = seatLabels(frame.seats);
  const mine = frame.you?.seat;
  const others =
    mine === undefined
      ? frame.seats
      : [...frame.seats.slice(mine + 1), ...frame.seats.slice(0, mine)];
  const stock = h(
    "div.stock",
    frame.stock ? cardBack() : h("span.no-card"),
    h("span.count", `Stock: ${frame.stock}`),
  );
  const words = h(
    "div.ticker",
    { role: "group", tabindex: 0, "aria-label": "Latest asks", "data-key": "ticker" },
    ticker,
  );
  return [
    h(
      "div.opponents",
      others.map((seat) => opponent(seat, labels[seat.seat], frame, choice)),
    ),
    h("div.centre", stock, words),
    prompt,
    frame.you && me(frame, labels[mine], choice),
  ];
}
