// A game before its deal: the invitation, or the waiting room of those who have a seat.
import { api, insist, post } from "../lib/api.js";
import { button, confirm, copyable, field, form, select } from "../lib/controls.js";
import { h, panel } from "../lib/dom.js";
import { addEntropy } from "../lib/games.js";
import { markSeen } from "../lib/kept.js";
import { seatLabels } from "../lib/names.js";
import { leaveFor, restart } from "../lib/navigation.js";
import { BOTS, clockWords, howToPlay } from "../lib/rules.js";
import { ensurePlayer, nameField, session } from "../lib/session.js";
import { listed } from "../lib/words.js";

const hostName = (view) => view.seats.find((seat) => seat.player === view.host).label;
const isHosting = (view) => view.host === session.player?.id;
/** Nobody else is coming, and so nothing happens until the host starts. */
const isReady = (view) =>
  view.seats.length === view.capacity || (Boolean(view.rematch_of) && view.invited.length === 0);

export function lobbyTitle(view) {
  if (!isReady(view)) return "Waiting for players";
  return isHosting(view) ? "Ready to start" : `Waiting for ${hostName(view)} to start`;
}

export function rulesList(view) {
  const open =
    view.deal === "open" && "The host chose this deal, so anyone can work out every hand.";
  return h(
    "ul.bullets",
    [open, clockWords(view), ...howToPlay(view.rules)].map((line) => line && h("li", line)),
  );
}

function seatList(view, removeBot) {
  const labels = seatLabels(view.seats);
  const taken = view.seats.map((seat) =>
    h(
      "li.row.spread",
      h("bdi.grow", labels[seat.seat]),
      seat.bot && labels[seat.seat] !== seat.name && h("span.tag", seat.bot.name),
      seat.player === view.host && h("span.tag", "Host"),
      seat.bot && removeBot && button("Remove", () => removeBot(seat), "link"),
    ),
  );
  const free = Array.from({ length: view.capacity - taken.length }, () =>
    h("li.soft", "Free seat"),
  );
  return h("ul.list.plain", taken, free);
}

async function leave(view) {
  await insist(() => post(`/games/${view.id}/leave`));
  markSeen(view.id, "cancelled");
  await leaveFor("/");
}

async function cancel(view) {
  const guests = view.seats.filter(({ player }) => player && player !== view.host);
  const detail = `${listed(guests.map(({ label }) => label))} joined, and won't get to play.`;
  if (!guests.length || (await confirm("Cancel this game?", detail, "Cancel it")))
    await leave(view);
}

function invitation(view) {
  const join = async ({ name }) => {
    await ensurePlayer(name);
    await addEntropy(view, "join");
    await restart();
  };
  const action =
    view.seats.length < view.capacity
      ? form("form.stack", join, nameField(true), h("button.primary", "Join the game"))
      : h("p", "Every seat is taken. You can watch once it starts.");
  return h(
    "section.panel",
    h(
      "h1",
      h("bdi", hostName(view)),
      view.rematch_of ? " wants a rematch" : " invites you to play",
    ),
    seatList(view),
    action,
    view.invited.includes(session.player?.id) && button("No, thanks", () => leave(view)),
  );
}

const asChoice = ({ name, settings }) => ({
  name,
  ...Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, Number(value)])),
});

function waitingRoom(view, refresh) {
  const path = `/games/${view.id}`;
  const isHost = isHosting(view);
  const choosesBots = isHost && !view.rematch_of;
  const hasRoom = view.seats.length < view.capacity;
  const ready = isReady(view);
  const whyReady = hasRoom ? "The others said no." : "Every seat is taken.";
  const botsWithout = (gone) =>
    view.seats.filter((seat) => seat.bot && seat !== gone).map((seat) => asChoice(seat.bot));
  const setBots = (bots) => api("PUT", `${path}/bots`, { bots }).then(refresh);
  const addBot = form(
    "form.row.end",
    ({ name }) => setBots([...botsWithout(), name]),
    field("Or fill a seat", select("name", BOTS, "simple")),
    h("button", "Add"),
  );
  const invite = view.rematch_of
    ? h("p", "The others have been offered their seats.")
    : copyable("Send this link to a friend", `${location.origin}${path}#invite=${view.invite}`);
  return h(
    "section.panel",
    h("h1", lobbyTitle(view)),
    ready && h("p", whyReady, isHost && " The game won't begin until you tap Start now."),
    !ready && [
      invite,
      h(
        "p.soft",
        "The game starts when a friend takes the last seat. You can close this page and come back.",
      ),
    ],
    seatList(view, choosesBots && ((seat) => setBots(botsWithout(seat)))),
    choosesBots && hasRoom && addBot,
    h(
      "div.row",
      isHost &&
        view.seats.length > 1 &&
        button("Start now", () => addEntropy(view, "start").then(refresh), "primary"),
      isHost
        ? button("Cancel game", () => cancel(view), "danger")
        : button("Leave", () => leave(view), "danger"),
    ),
  );
}

export const cancelled = (why) =>
  h(
    "section.panel.narrow",
    h("h1", "This game was cancelled"),
    h("p", why),
    h("div.row", h("a.button.primary", { href: "/new" }, "New game")),
  );

export function lobby(view, refresh) {
  return h(
    "div.stack.narrow",
    view.you ? waitingRoom(view, refresh) : invitation(view),
    panel("The rules", rulesList(view)),
  );
}
