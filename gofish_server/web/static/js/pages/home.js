// The ways into a game, and the lists of games.
import { get } from "../lib/api.js";
import { button, form } from "../lib/controls.js";
import { fill, h, panel } from "../lib/dom.js";
import { createGame } from "../lib/games.js";
import { keepFresh } from "../lib/live.js";
import { ensurePlayer, nameField, session } from "../lib/session.js";
import { card } from "../parts/cards.js";
import { entry, isCurrent, waitsForMyStart } from "../parts/game-entry.js";

const REFRESH_MS = 10_000;

async function quickStart({ name, against }) {
  await ensurePlayer(name);
  await createGame({ seats: 2, bots: against === "computer" ? ["simple"] : [] });
}

function starter() {
  const choices = h(
    "div.row",
    h("button.primary.grow", { name: "against", value: "computer" }, "Play the computer"),
    h("button.grow", { name: "against", value: "friend" }, "Invite a friend"),
    session.player && h("a.button.grow", { href: "/new" }, "More options"),
  );
  const start = form("form.stack", quickStart, nameField(false), choices);
  if (session.player)
    return h("section.panel", h("h1", "Hello, ", h("bdi", session.player.name)), start);
  return h(
    "section.hero",
    h("span.group", { "aria-hidden": "true" }, ["7C", "7D", "7S", "7H"].map(card)),
    h("h1", "Got any sevens?"),
    h(
      "p",
      "Play Go Fish in five minutes or over five weeks. Every game can be replayed, and every answer proved.",
    ),
    start,
  );
}

/** Every page of a list, up to `pages` of them. */
async function fetchPages(path, pages) {
  const games = [];
  let next = "";
  for (let page = 0; page < pages && next !== null; page++) {
    const found = await get(`${path}cursor=${encodeURIComponent(next)}`);
    games.push(...found.games);
    next = found.next;
  }
  return { games, next };
}

export async function show(main) {
  const { presets } = await get("/server");
  const lists = h("div.stack");
  let pages = 1;

  async function refresh() {
    const [mine, open] = await Promise.all([
      session.player ? fetchPages("/me/games?", pages) : { games: [], next: null },
      fetchPages("/games?joinable=true&", pages),
    ]);
    const list = (games, empty) =>
      games.length
        ? h(
            "ul.list.plain",
            games.map((game) => entry(game, presets)),
          )
        : h("p.soft", empty);
    const going = mine.games.filter(isCurrent);
    const joinable = open.games.filter((game) => !going.some(({ id }) => id === game.id));
    const more = () => {
      pages++;
      return refresh();
    };
    fill(
      lists,
      session.player && panel("Your games", list(going, "Nothing going yet. Start a game above.")),
      panel("Open games", list(joinable, "Nobody is looking for players just now.")),
      session.player &&
        panel(
          "Finished",
          list(
            mine.games.filter((game) => game.result),
            "Finished games wait here to be replayed.",
          ),
        ),
      (mine.next || open.next) && button("Show more", more),
    );
    const turns = going.filter((game) => game.my_turn).length;
    const news = turns
      ? `(${turns}) Your turn · `
      : going.some(waitsForMyStart) && "● Ready to start · ";
    document.title = `${news || ""}Go Fish`;
  }

  await refresh();
  fill(main, h("div.stack.narrow", starter(), lists));
  // A tab in the background still shows its title.
  keepFresh(refresh, REFRESH_MS, { whileHidden: true });
}
