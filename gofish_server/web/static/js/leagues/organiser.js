// What only a league's organiser does.

import { api, get, post } from "../core/api.js";
import { countTag } from "../disputes/waiting.js";
import { sentences } from "../support/formats.js";
import { t, tc } from "../support/language.js";
import { button, confirm } from "../widgets/controls.js";
import { h, panel } from "../widgets/dom.js";
import { toast } from "../widgets/toasts.js";

const NUDGE_WORDS = {
  limit_reached: t("You can nudge once in six hours, and you already have."),
  league_paused: t("The league is paused, so nobody is late."),
};
export const PLAYING = t(
  "An organiser who plays has no say in the results. Only the server's arbiters can then settle disputes, take a player out after the start, or end the league early.",
);

/** @param {Api["League"]} league */
export async function countDisputes({ pairings }) {
  const { disputes, next } = await get("/disputes?status=open");
  const ours = disputes.filter(({ game }) => pairings.some((each) => each.game === game));
  return { count: ours.length, more: Boolean(next) };
}

/**
 * @param {Api["League"]} league
 * @param {() => Promise<unknown>} refresh
 */
export function endButton({ id, status }, refresh) {
  const [label, question, detail] =
    status === "finished"
      ? [
          t("Make the standings final"),
          t("Make the standings final now?"),
          t("After that, no game can be played again."),
        ]
      : status === "lobby"
        ? [
            t("Cancel the league"),
            t("Cancel this league?"),
            t("Pupils keep their accounts. You can still rename them and make new cards here."),
          ]
        : [
            t("End the league"),
            t("End the league now?"),
            t(
              "The standings become final. Whoever has not come to an open game loses it. Games that are going on no longer count in the league.",
            ),
          ];
  const end = async () => {
    if (await confirm(question, sentences(detail, t("This can't be undone.")), label))
      await post(`/leagues/${id}/end`, {}).then(refresh);
  };
  return button(label, end, "danger");
}

/**
 * @param {Api["League"]} league
 * @param {{count: number, more: boolean} | null} disputes
 * @param {() => Promise<unknown>} refresh
 */
export function running(league, disputes, refresh) {
  const path = /** @type {const} */ (`/leagues/${league.id}`);
  const nudge = async () => {
    const { players } = await post(`${path}/nudge`, {}, { words: NUDGE_WORDS });
    const nudged = t(
      { one: "Nudged {count} player.", other: "Nudged {count} players." },
      { count: players.length },
    );
    toast(sentences(nudged, t("It reaches those who have notices on.")));
  };
  /** @param {"PUT" | "DELETE"} method */
  const pause = (method) => () => api(method, `${path}/pause`).then(refresh);
  /** @param {Api["Pairing"]["status"][]} wanted */
  const count = (...wanted) =>
    league.pairings.filter(({ status }) => wanted.includes(status)).length;
  const isActive = league.status === "active";
  return panel(
    tc("heading over the organiser's tools", "Organising"),
    isActive &&
      h(
        "p",
        t(
          {
            one: "{decided} of {count} game decided, {playing} being played, {waiting} waiting to start.",
            other:
              "{decided} of {count} games decided, {playing} being played, {waiting} waiting to start.",
          },
          {
            count: league.pairings.length,
            decided: count("decided"),
            playing: count("playing"),
            waiting: count("open", "waiting"),
          },
        ),
      ),
    h(
      "div.row",
      isActive &&
        (league.paused
          ? button(
              tc("a button that lets a paused league go on", "Resume"),
              pause("DELETE"),
              "primary",
            )
          : [
              button(tc("a button that reminds late players", "Nudge"), nudge),
              button(tc("a button that pauses a league", "Pause"), pause("PUT")),
            ]),
      !league.organiser_plays &&
        h("a.button.counted", { href: "/arbiter" }, t("Disputes"), disputes && countTag(disputes)),
    ),
    league.organiser_plays && h("p.soft", PLAYING),
    league.judging &&
      !league.final &&
      h(
        "p.soft",
        t(
          "To award or void a game, mark a no-show or open a game again, press Decide beside it under All pairings.",
        ),
      ),
    isActive &&
      !league.paused &&
      h("p.soft", t("Nudge reminds whoever a game is waiting for. Pause stops every clock.")),
  );
}
