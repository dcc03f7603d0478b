// What a player can do beside asking: give time, claim, resign, and go on after the end.
import { insist, linkTo, post } from "../lib/api.js";
import { button, confirm } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { rematch } from "../lib/games.js";
import { counted, resultWords, seatLabels, span } from "../lib/words.js";
import { receiptButton } from "./fairness.js";

export function duringGame(view, { idle, refresh }) {
  const act = (action, body) =>
    insist(() => post(`/games/${view.id}/${action}`, body)).then(refresh);
  const resign = async () => {
    if (await confirm("Resign this game?", "You can't win it after that.", "Resign"))
      await act("resign");
  };
  const waiting = view.you && view.turn !== view.you.seat;
  const playing = view.you && !view.seats[view.you.seat].forfeited;
  return h(
    "div.row",
    waiting &&
      playing &&
      view.deadline &&
      button(`Give ${span(view.turn_seconds)} more`, () => act("extend", { seq: view.seq })),
    waiting &&
      playing &&
      idle &&
      !view.deadline &&
      button("Claim their forfeit", () => act("claim", { seat: view.turn })),
    h("a.button", { href: linkTo(`/games/${view.id}/replay?at=${view.seq}`) }, "Replay"),
    receiptButton(view.id),
    playing && button("Resign", resign, "danger"),
  );
}

export function afterGame(view) {
  const labels = seatLabels(view.seats);
  const ranked = view.seats.toSorted((one, other) => other.books.length - one.books.length);
  const score = (seat) =>
    h(
      "li.row.spread",
      h("bdi.grow", labels[seat.seat], seat.forfeited && " (left)"),
      counted(seat.books.length, "book"),
    );
  return h(
    "section.panel",
    h("h2", `Game over: ${resultWords(view.result, view.seats, view.you?.seat)}`),
    h("ol.list.plain", ranked.map(score)),
    h(
      "div.row",
      view.you &&
        button(view.rematch ? "Go to the rematch" : "Rematch", () => rematch(view), "primary"),
      h("a.button", { href: linkTo(`/games/${view.id}/replay`) }, "Replay"),
    ),
  );
}
