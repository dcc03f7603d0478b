// A frame's event in words, with the reader as "you" and times in their own zone.
import { endingWords, howTheyLeft } from "./ending.js";
import { isBot, opening, seatLabels, spokenLabels } from "./names.js";
import {
  cardName,
  counted,
  exactMoment,
  listed,
  numberWord,
  ranksName,
  recently,
} from "./words.js";

const theCards = (cards) => listed(cards.map((card) => `the ${cardName(card)}`));
const book = (label, rank) => `${opening(label)} laid down a book of ${ranksName(rank)}.`;

function refills({ event, drawn }, who) {
  // Refills are an event's last draws, so the ones seen are matched from the end.
  const seen = [...drawn];
  return event.data.refills
    .toReversed()
    .map(({ seat, count, books }) => {
      const cards =
        seen.at(-1)?.seat === seat ? theCards(seen.pop().cards) : counted(count, "card");
      return [
        `${opening(who[seat])} had no cards and drew ${cards}.`,
        books.map((rank) => book(who[seat], rank)),
      ];
    })
    .reverse();
}

function answer({ event, drawn }, who) {
  const { seat, target, outcome, given } = event.data;
  if (outcome === "caught") return ` and got ${numberWord(given)}.`;
  if (outcome === "stock_empty")
    return `. ${opening(who[target])} had none, and the stock is empty.`;
  const seen = drawn.find((draw) => draw.seat === seat)?.cards.slice(0, 1);
  const lucky = outcome === "lucky_fish";
  const card = seen ? theCards(seen) : lucky ? "one" : "a card";
  return `. Go fish! ${opening(who[seat])} drew ${card}${lucky ? ": a lucky fish" : ""}.`;
}

// A bot's short name depends on who else sits down, so in the lobby it has none yet.
const aBot = ({ name }) => `A computer player (${name})`;

const TELLERS = {
  joined: ({ bot }) => (bot ? `${aBot(bot)} joined.` : null),
  left: ({ bot }) => (bot ? `${aBot(bot)} left.` : null),
  holiday({ seat, until }, who) {
    const subject = who[seat] === "you" ? "You are" : `${who[seat]} is`;
    return until ? `${subject} away until ${recently(until)}.` : `${subject} back from holiday.`;
  },
  started: ({ books, next }, who, frame) => [
    "The cards were dealt.",
    books.map(({ seat, rank }) => book(who[seat], rank)),
    refills(frame, who),
    next !== null && (who[next] === "you" ? "You go first." : `${who[next]} goes first.`),
  ],
  asked(data, who, frame) {
    const asker = who[data.seat];
    const stoodIn = data.by === "timeout" || data.by === "stand_in";
    const subject = stoodIn ? `The computer, playing for ${asker},` : opening(asker);
    return [
      `${subject}${data.planned && asker === "you" ? ", as lined up," : ""} asked ${who[data.target]} for ${ranksName(data.rank)}${answer(frame, who)}`,
      data.book && book(asker, data.book),
      refills(frame, who),
    ];
  },
  timed_out: ({ seat }, who) => `${opening(who[seat])} ran out of time.`,
  extended({ cause, by, carried, deadline, paused }, who, { turn }) {
    const until = exactMoment(deadline);
    if (paused) return `The league was paused, so the clock now runs until ${until}.`;
    if (cause === "downtime")
      return `The server was away for a while, so the clock now runs until ${until}.`;
    if (carried) return `The time that ${who[by]} gave still counts, until ${until}.`;
    return `${opening(who[by])} gave ${who[turn]} more time, until ${until}.`;
  },
  forfeited: ({ seat, cause }, who) =>
    cause === "resigned"
      ? `${opening(who[seat])} resigned.`
      : `${opening(who[seat])} ${howTheyLeft(cause)} and ${who[seat] === "you" ? "are" : "is"} out of the game.`,
};

/** `me` is the reader's seat, if they have one. The server's own words do for people in the lobby. */
export function tell(frame, me) {
  if (frame.type === "finished") return endingWords(frame, me);
  const told = TELLERS[frame.type]?.(frame.event.data, spokenLabels(frame.seats, me), frame);
  return [told ?? frame.text].flat(Infinity).filter(Boolean).join(" ");
}

/** The server's sentence with this page's names and the reader's times, and no switch names. */
export function plainly(text, seats) {
  const labels = seatLabels(seats);
  return seats
    .filter(isBot)
    .reduce((words, { seat, label }) => words.replaceAll(label, labels[seat]), text)
    .replace(/ \(rules?: [a-z_, ]+\)/g, "")
    .replace(/(\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d) UTC/g, (_, day, time) =>
      exactMoment(`${day}T${time}Z`),
    );
}

/** The seat that an event is about, if there is one. */
export const actorOf = ({ type, event }) =>
  ["asked", "timed_out", "forfeited"].includes(type) ? event.data.seat : null;

export const isLossOnTime = ({ type, data }) =>
  type === "timed_out" || (type === "forfeited" && data.cause !== "resigned");

/** A resignation too, since "that wasn't me" can be said of one. */
export const canBeDisputed = ({ type }) => ["asked", "timed_out", "forfeited"].includes(type);

/** The frames from seat `me`'s last ask at the table, or else from the deal. */
export function sinceMyAsk(frames, me) {
  const begins = ({ type, event: { data } }) =>
    type === "started" ||
    (type === "asked" && data.seat === me && data.by === "player" && !data.planned);
  return frames.slice(frames.findLastIndex(begins));
}
