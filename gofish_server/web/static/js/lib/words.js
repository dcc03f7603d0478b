// Ranks, cards, times and lists in words.

export const RANKS = [..."23456789TJQKA"];
const NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

export const rankFace = (rank) => (rank === "T" ? "10" : rank);
export const rankName = (rank) => NAMES[RANKS.indexOf(rank)];
export const ranksName = (rank) => (rank === "6" ? "sixes" : `${rankName(rank)}s`);
export const cardName = (card) => `${rankName(card[0])} of ${SUITS[card[1]]}`;
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const percent = (share) => `${Math.round(share * 100)}%`;

export function span(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? UNITS.at(-1);
  return counted(Math.floor(seconds / size), unit);
}

/** In the next smaller unit until there are two of a larger one: "47 hours" says more than "1 day". */
export function timeLeft(deadline) {
  const seconds = (Date.parse(deadline) - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS.at(-1);
  return seconds < 1 ? "time is up" : `${counted(Math.round(seconds / size), unit)} left`;
}

export const moment = (at) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The same names as the server's sentences use. */
export const seatLabels = (seats) => seats.map((seat) => seat.label);

export function resultWords(result, seats, mySeat) {
  const labels = seatLabels(seats);
  const others = result.winners.filter((seat) => seat !== mySeat).map((seat) => labels[seat]);
  const names = listed(result.winners.includes(mySeat) ? ["You", ...others] : others);
  return result.winners.length > 1 ? `${names} tied` : `${names} won`;
}
