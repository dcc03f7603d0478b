// What shows of a league elsewhere: on the home page, and around its games.
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { playInLeague } from "../../lib/games.js";
import { leagueOf, leagueState } from "../../lib/leagues.js";
import { startBy } from "./pairings.js";

export const leagueName = (game) => h("bdi", leagueOf(game)?.name ?? "A league");

/** Someone who only watches may not be let into the league. */
export function leagueLine(game) {
  if (!game.league) return null;
  if (!leagueOf(game)) return h("p.soft", "A league game");
  return h("p.soft", "League: ", h("a", { href: `/leagues/${game.league}` }, leagueName(game)));
}

/** It takes the place of a rematch. */
export const backToLeague = (game) =>
  leagueOf(game) &&
  h("a.button.primary", { href: `/leagues/${game.league}` }, "Back to the league");

export const replayNote = (view) =>
  view.void &&
  view.you &&
  leagueOf(view)?.status === "active" &&
  h("p.soft", "You two can play it again from the league's page.");

export const playButton = ({ id, league }) =>
  button("Play", () => playInLeague(league, ({ game }) => game === id), "primary");

/** An open pairing that has no game yet. */
export const pairingEntry = ({ id, league, round, opponent, closes_at: closes }) =>
  h(
    "li.row.spread",
    h(
      "span.grow.two-lines",
      h("strong", h("bdi", opponent.name)),
      h(
        "span.soft",
        h("a", { href: `/leagues/${league.id}` }, h("bdi", league.name)),
        `, round ${round}`,
      ),
      closes && h("span.soft", startBy(closes)),
    ),
    button("Play", () => playInLeague(league.id, (pairing) => pairing.id === id), "primary"),
  );

export const leagueEntry = (league) =>
  h(
    "li",
    h(
      "a.game-link",
      { href: `/leagues/${league.id}`, "data-key": league.id },
      h(
        "span.who",
        h("strong", h("bdi", league.name)),
        h("span.soft", league.organising ? "You organise this league" : "Your league"),
      ),
      h("span.soft.state", leagueState(league)),
    ),
  );
