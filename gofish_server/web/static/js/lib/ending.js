// Who won, and why the game ended.
import { seatLabels } from "./names.js";
import { counted, listed } from "./words.js";

const REASONS = {
  all_books: "No more books can be made.",
  first_out: "Someone ran out of cards.",
  stock_empty: "The stock ran out.",
  stalemate: "Too many asks in a row got nowhere.",
};
const LEAVINGS = { resigned: "resigned", timeout: "ran out of time", idle: "stayed away too long" };

export const howTheyLeft = (cause) => LEAVINGS[cause];

export function whoWon({ result, seats }, me) {
  const labels = seatLabels(seats);
  const others = result.winners.filter((seat) => seat !== me).map((seat) => labels[seat]);
  const names = listed(result.winners.includes(me) ? ["You", ...others] : others);
  return result.winners.length > 1 ? `${names} tied` : `${names} won`;
}

export function whyItEnded({ result, seats }, me) {
  if (result.reason !== "forfeit") return REASONS[result.reason];
  const labels = seatLabels(seats);
  const gone = seats.filter((seat) => seat.forfeited);
  const leavings = gone.map(
    ({ seat, forfeited }) => `${seat === me ? "You" : labels[seat]} ${howTheyLeft(forfeited)}.`,
  );
  const left =
    seats.length - gone.length > 1 ? "Only computer players were" : "Only one player was";
  return `${leavings.join(" ")} ${left} left.`;
}

export function endingWords(table, me) {
  const { winners, reason } = table.result;
  const books = table.seats[winners[0]].books.length;
  const each = winners.length > 1 ? " each" : "";
  const score = books && reason !== "forfeit" ? ` with ${counted(books, "book")}${each}` : "";
  return `Game over. ${whyItEnded(table, me)} ${whoWon(table, me)}${score}.`;
}
