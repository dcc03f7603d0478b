// What only a league's organiser does.
import { api, get, post } from "../../lib/api.js";
import { button, confirm } from "../../lib/controls.js";
import { h, panel } from "../../lib/dom.js";
import { toast } from "../../lib/notices.js";
import { session } from "../../lib/session.js";
import { counted } from "../../lib/words.js";
import { countTag } from "../arbiter/waiting.js";

const NUDGE_WORDS = {
  limit_reached: "You can nudge once in six hours, and you already have.",
  league_paused: "The league is paused, so nobody is late.",
};
const PLAYER_WORDS = { own_game: "You are playing a game against that player. Finish it first." };
const NEW_CARD =
  "The old card or recovery code stops working, and the account's history will say that you did this.";

export async function countDisputes({ pairings }) {
  const { disputes, next } = await get("/disputes?status=open");
  const ours = disputes.filter(({ game }) => pairings.some((each) => each.game === game));
  return { count: ours.length, more: Boolean(next) };
}

export function endButton({ id, status }, refresh) {
  const [label, question, detail] =
    status === "lobby"
      ? ["Cancel the league", "Cancel this league?", "Pupils keep their accounts."]
      : [
          "End the league",
          "End the league now?",
          "The standings become final as they are. Games that are going on no longer count in it.",
        ];
  const end = async () => {
    if (await confirm(question, `${detail} This can't be undone.`, label))
      await post(`/leagues/${id}/end`, {}).then(refresh);
  };
  return button(label, end, "danger");
}

export function running(league, disputes, refresh) {
  const path = `/leagues/${league.id}`;
  const nudge = async () => {
    const { players } = await post(`${path}/nudge`, {}, { words: NUDGE_WORDS });
    toast(`Nudged ${counted(players.length, "player")}. It reaches those who have notices on.`);
  };
  const pause = (method) => () => api(method, `${path}/pause`).then(refresh);
  const count = (...wanted) =>
    league.pairings.filter(({ status }) => wanted.includes(status)).length;
  const isActive = league.status === "active";
  return panel(
    "Organising",
    isActive &&
      h(
        "p",
        `${count("decided")} of ${counted(league.pairings.length, "game")} decided, ${count("playing")} being played, ${count("open", "waiting")} waiting to start.`,
      ),
    h(
      "div.row",
      isActive &&
        (league.paused
          ? button("Resume", pause("DELETE"), "primary")
          : [button("Nudge", nudge), button("Pause", pause("PUT"))]),
      h("a.button.counted", { href: "/arbiter" }, "Disputes", disputes && countTag(disputes)),
    ),
    isActive &&
      !league.paused &&
      h("p.soft", "Nudge reminds whoever a game is waiting for. Pause stops every clock."),
  );
}

/** Everyone who is still in, with what the organiser can do for each. */
export function roster(league, labels, { refresh, onCards }) {
  const path = `/leagues/${league.id}`;
  const players = league.standings
    .filter(({ withdrawn }) => !withdrawn)
    .map((line) => ({ ...line, name: labels.get(line.player) }))
    .sort((one, other) => one.name.localeCompare(other.name));
  const pupils = players.filter(({ pupil }) => pupil);

  const newCards = (whose, question) => async () => {
    if (!(await confirm(question, NEW_CARD, "Replace"))) return;
    const cards = [];
    try {
      for (const { player } of whose)
        cards.push(await post(`${path}/pupils/${player}/card`, {}, { words: PLAYER_WORDS }));
    } finally {
      // The old cards of these have stopped working, whatever became of the rest.
      if (cards.length) onCards(cards);
    }
  };
  const takeOut = async ({ player, name }) => {
    const detail =
      league.status === "lobby"
        ? "They keep their account, but can't join this league again."
        : "Their results stand, and their other games go to their opponents. This can't be undone.";
    if (await confirm(`Take ${name} out?`, detail, "Take out"))
      await post(`${path}/withdraw`, { player }, { words: PLAYER_WORDS }).then(refresh);
  };
  const line = (each) =>
    h(
      "li.row.spread",
      h("bdi.grow", each.name),
      each.pupil && button("New card", newCards([each], `A new card for ${each.name}?`), "link"),
      each.player === session.player.id
        ? h("span.tag", "You")
        : button("Take out", () => takeOut(each), "link"),
    );
  return [
    h("ul.list.plain.roster", players.map(line)),
    pupils.length > 1 &&
      h("div", button("New cards for all pupils", newCards(pupils, `${pupils.length} new cards?`))),
  ];
}
