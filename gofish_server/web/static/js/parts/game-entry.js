// One game in the home page's lists.
import { secondsUntil } from "../lib/clock.js";
import { h } from "../lib/dom.js";
import { whoWon } from "../lib/ending.js";
import { hasSeen } from "../lib/kept.js";
import { otherLabels } from "../lib/names.js";
import { clockName, presetName } from "../lib/rules.js";
import { listed } from "../lib/words.js";
import { countdown } from "./countdown.js";

const CANCELLED_STAYS_SECONDS = 14 * 86_400;

const hasLeft = (game) => Boolean(game.seats[game.seat]?.forfeited);
const isFull = (game) => game.status === "lobby" && game.seats.length === game.capacity;

// The host has the first seat. In a rematch, a lobby is only ever full of the host and bots.
export const waitsForMyStart = (game) => isFull(game) && (game.seat === 0 || game.rematch_of);

/** A cancelled game stays until the player has seen what became of it. */
export function isCurrent(game) {
  if (game.status !== "cancelled") return game.status !== "finished";
  return !hasSeen(game.id, "cancelled") && -secondsUntil(game.updated_at) < CANCELLED_STAYS_SECONDS;
}

function state(game) {
  if (game.damaged_seq) return "Stopped";
  if (game.result) return whoWon(game, game.seat);
  if (hasLeft(game)) return "You left";
  if (game.my_turn) return h("span.tag.gold", "Your turn");
  if (game.status === "active") return "Their turn";
  if (game.status === "cancelled") return h("span.tag", "Cancelled");
  if (game.seat === null) return h("span.tag.gold", "Rematch?");
  if (waitsForMyStart(game)) return h("span.tag.gold", "Ready to start");
  return isFull(game)
    ? "The host will start it"
    : `${game.seats.length} of ${game.capacity} seated`;
}

const disputeTag = ({ disputes, rulings }) =>
  disputes > 0 &&
  h("span", h("span.tag.gold", rulings < disputes ? "Disputed" : "Dispute answered"));

export function entry(game, presets) {
  const others = listed(otherLabels(game.seats, game.seat));
  const about = [
    presetName(game.rules, presets),
    clockName(game),
    game.deal === "open" && "Host chose the deal",
    game.result && state(game),
  ];
  return h(
    "li",
    h(
      "a.game-link",
      { href: `/games/${game.id}`, "data-key": game.id },
      h(
        "span",
        h(
          "strong",
          h("bdi", others || (game.status === "lobby" ? "Waiting for players" : "Nobody joined")),
        ),
        h("span.soft", about.filter(Boolean).join(" · ")),
        disputeTag(game),
      ),
      !game.result &&
        h(
          "span.soft",
          h("span", state(game)),
          game.deadline && !hasLeft(game) && countdown(game.deadline),
        ),
    ),
  );
}
