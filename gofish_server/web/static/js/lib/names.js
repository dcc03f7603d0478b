// What the pages call each seat.

const NICKNAMES = "Pip Zed Mo Kit Bo Ivy Gus Taz Lu Rex Fay"
  .split(" ")
  .map((name) => `${name} bot`);
const letters = (name) => name.toLowerCase().replace(/[^\p{L}]/gu, "");

// A list of games gives only a seat's name.
export const isBot = (seat) =>
  "bot" in seat ? Boolean(seat.bot) : /^(Random|Greedy|Simple|Expert) bot$/.test(seat.name);

/** The server numbers names that look alike. Bots get short names of their own instead. */
export function seatLabels(seats) {
  const free = NICKNAMES.filter(
    (name) => !seats.some((seat) => letters(seat.name) === letters(name)),
  );
  return seats.map((seat) => {
    if (isBot(seat) && seat.label !== seat.name) return free.shift();
    return letters(seat.label) === "you" ? `“${seat.label}”` : seat.label;
  });
}

/** For sentences: the same, but seat `me` is "you". */
export const spokenLabels = (seats, me) =>
  seatLabels(seats).map((label, seat) => (seat === me ? "you" : label));

/** The labels of everyone but seat `me`. */
export const otherLabels = (seats, me) => seatLabels(seats).filter((_, seat) => seat !== me);

/** A spoken label at the start of a sentence. Names keep their own case. */
export const opening = (label) => (label === "you" ? "You" : label);
