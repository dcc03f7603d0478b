// One seat's view of a frame that shows every hand.
import { RANKS } from "./words.js";

/** The same table, with `seat` in the reader's place and the other hands still open. */
export const sittingAt = (frame, seat) => ({
  ...frame,
  you: frame.seats[seat]?.hand ? { seat, hand: frame.seats[seat].hand } : null,
});

export function seenBy(frame, seat) {
  const { seat: asker, target } = frame.event.data;
  return {
    ...sittingAt(frame, seat),
    seats: frame.seats.map((each) => ({ ...each, hand: undefined })),
    given: seat === asker || seat === target ? frame.given : [],
    drawn: frame.drawn.filter((draw) => draw.seat === seat),
  };
}

export function legalAsks({ seats, stock, turn }, rules) {
  const holds = (rank) => seats[turn].hand.some((card) => card[0] === rank);
  return {
    ranks: rules.must_hold ? RANKS.filter(holds) : RANKS,
    targets: seats
      .filter(({ seat, cards }) => seat !== turn && (cards || stock))
      .map(({ seat }) => seat),
  };
}
