// Getting into a game. Each way adds this browser's entropy after it has seen the commitment.
import { get, insist, invite, post } from "./api.js";
import { keepEntropy, keepView, randomText } from "./kept.js";
import { session } from "./session.js";

const EVENT_OF = { join: "joined", cut: "cut", start: "started" };

/** `action` is join, cut or start. */
export async function addEntropy(view, action) {
  keepView(view);
  const path = `/games/${view.id}`;
  const entropy = randomText();
  const body = action === "join" ? { entropy, invite } : { entropy };
  const after = await insist(() => post(`${path}/${action}`, body));
  // Another tab, or the last player to join, may have got there first, and then it was rightly not used.
  const { events } = await insist(() => get(`${path}/events?after=${view.seq}`));
  const mine = events.findLast(
    (event) =>
      event.type === EVENT_OF[action] && (event.data.player ?? view.host) === session.player.id,
  );
  const startedByJoin =
    action === "start" &&
    after.seats.length === view.capacity &&
    events.some((event) => event.type === "joined");
  const beaten = mine?.data.entropy ? mine.data.entropy !== entropy : startedByJoin;
  if (!beaten) keepEntropy(view.id, entropy);
  keepView(after);
  return after;
}

/** The host cuts before anyone sees the invite, and starts if bots fill the table. */
async function openAsHost(lobby) {
  await addEntropy(lobby, lobby.seats.length === lobby.capacity ? "start" : "cut");
}

export async function createGame(plan) {
  const lobby = await post("/games", plan, { "Idempotency-Key": randomText() });
  await openAsHost(lobby);
  location.assign(`/games/${lobby.id}`);
}

export async function rematch(view) {
  const lobby = await insist(() => post(`/games/${view.id}/rematch`, { join: false }));
  if (lobby.status === "lobby" && !lobby.you) await addEntropy(lobby, "join");
  else if (lobby.status === "lobby" && lobby.host === session.player.id && !view.rematch) {
    await openAsHost(lobby);
  }
  location.assign(`/games/${lobby.id}`);
}
