// Ranks, cards, times and lists in words.
import { serverNow } from "./clock.js";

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
export const numberWord = (number) => ["no", "one", "two", "three"][number];
export const soMany = (number, rank) =>
  `${numberWord(number)} ${number === 1 ? rankName(rank) : ranksName(rank)}`;
export const percent = (share) => `${Math.round(share * 100)}%`;

/** Not by Intl.ListFormat, which takes a phone a tenth of a second to load. */
export function listed([...items], joiner = "and") {
  const last = items.pop() ?? "";
  return items.length ? `${items.join(", ")} ${joiner} ${last}` : last;
}

export function span(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= each) ?? UNITS.at(-1);
  return counted(Math.floor(seconds / size), unit);
}

/** In the next smaller unit until there are two of a larger one: "47 hours" says more than "1 day". */
export function timeLeft(seconds) {
  const [unit, size] = UNITS.find(([, each]) => seconds >= 2 * each) ?? UNITS.at(-1);
  return `${counted(Math.round(seconds / size), unit)} left`;
}

export const moment = (at) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export const exactMoment = (at) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

const timeOfDay = (at) => new Date(at).toLocaleTimeString(undefined, { timeStyle: "short" });

function day(at) {
  const thisYear = new Date(at).getFullYear() === new Date(serverNow()).getFullYear();
  const near = Math.abs(Date.parse(at) - serverNow()) < 90 * 86_400_000;
  const year = thisYear || near ? undefined : "numeric";
  return new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

const isToday = (at) => new Date(at).toDateString() === new Date(serverNow()).toDateString();

/** Short, for a list. */
export const recently = (at) => `${day(at)}, ${timeOfDay(at)}`;

/** Shorter still: the day, or the time if that is today. */
export const soon = (at) => (isToday(at) ? timeOfDay(at) : day(at));
