// A game's events in words, each with the way to dispute it.
import { linkTo } from "../lib/api.js";
import { h } from "../lib/dom.js";

/** `game` is null for a record from a file. `goTo`, in a replay, jumps to a step. */
export function historyLine(game, frame, goTo) {
  const step = h("span.sr-only", ` (step ${frame.seq})`);
  const jump =
    goTo &&
    h(
      "button.link",
      { type: "button", onclick: () => goTo(frame.seq) },
      "Show",
      step.cloneNode(true),
    );
  const dispute =
    game &&
    h(
      "a.dispute",
      { href: linkTo(`/games/${game}/audit/${frame.seq}`) },
      "Dispute this turn",
      step,
    );
  return h(
    "li",
    { "data-seq": frame.seq },
    h("span.step", frame.seq),
    h("span", frame.text),
    h("span.links", jump, dispute),
  );
}

export const historyList = (...lines) => h("ol.history.plain", lines);

/** Marks one line, and scrolls the list, but not the page, to it. */
export function markLine(list, seq) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const line = list.querySelector(`[data-seq="${seq}"]`);
  line?.setAttribute("aria-current", "true");
  if (line) list.scrollTop = line.offsetTop - (list.clientHeight - line.clientHeight) / 2;
}
