// A game's rules and clock in plain words.
import { counted, listed, span } from "./words.js";

export const PRESETS = {
  standard: ["Standard", "Books of four. A catch, a lucky draw or a book earns another go."],
  "catch-only": ["Catch only", "Only a catch earns another go."],
  "one-card": [
    "One card",
    "Ask for anything, get one card at a time, and stop when the stock runs out.",
  ],
  pairs: ["Pairs", "Two cards make a book. Quick, and good for children."],
};

const ENDS = {
  all_books: "when every book is down",
  stock_empty: "when the stock runs out",
  first_out: "when a hand is empty or the stock runs out",
};

export function howToPlay(rules) {
  const again = ["you catch a card"];
  if (rules.lucky_fish_keeps_turn) again.push("you draw the rank you asked for");
  if (rules.book_keeps_turn) again.push("you make a book");
  const deal = rules.hand_size
    ? counted(rules.hand_size, "card")
    : "7 cards (5 with four or more players)";
  return [
    `Collect books: ${rules.book_size === 2 ? "two" : "four"} cards of one rank. Most books wins.`,
    `You start with ${deal}. On your turn, ask someone for ${rules.must_hold ? "a rank that you hold" : "any rank"}.`,
    `If they have it, you get ${rules.hand_over === "all" ? "all they have" : "one card"}. If not, go fish: draw from the stock.`,
    `Go again if ${listed(again, "or")}. Otherwise the turn goes to ${rules.pass_to === "left" ? "the next player" : "the player you asked"}.`,
    `An empty hand draws ${counted(rules.refill, "card")}. The game ends ${ENDS[rules.end]}, or after ${rules.stall_limit} asks in a row get nowhere.`,
  ];
}

export const clockName = (game) =>
  game.turn_seconds ? `${span(game.turn_seconds)} an ask` : "No clock";

export function clockWords(game) {
  if (!game.turn_seconds) return "There is no clock: take as long as you like.";
  const late =
    game.on_timeout === "forfeit"
      ? "you lose the game"
      : "the computer plays your turn; three times in a row and you lose";
  const holidays = game.holidays
    ? " Your clock stops while you are on holiday: say when on your account page."
    : "";
  return `You have ${span(game.turn_seconds)} for each ask. If you are late, ${late}.${holidays}`;
}

export function presetName(rules, presets) {
  const matches = (switches) =>
    Object.entries(switches).every(([name, value]) => rules[name] === value);
  const found = Object.keys(presets).find((name) => matches(presets[name]));
  return PRESETS[found]?.[0] ?? "House rules";
}

export const BOTS = [
  ["random", "Computer: random"],
  ["greedy", "Computer: greedy"],
  ["simple", "Computer: simple"],
  ["expert", "Computer: expert"],
];
