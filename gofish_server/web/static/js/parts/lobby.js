// A game before its deal: the invitation, or the waiting room of those who have a seat.
import { api, insist, post } from "../lib/api.js";
import { button, copyable, field, form, select } from "../lib/controls.js";
import { h, panel } from "../lib/dom.js";
import { addEntropy } from "../lib/games.js";
import { BOTS, clockWords, howToPlay } from "../lib/rules.js";
import { ensurePlayer, nameField, session } from "../lib/session.js";

export function rulesList(view) {
  const open = view.deal === "open" && "This is an open deal: anyone can work out every hand.";
  return h(
    "ul.bullets",
    [open, clockWords(view), ...howToPlay(view.rules)].map((line) => line && h("li", line)),
  );
}

function seatList(view, removeBot) {
  const taken = view.seats.map((seat) =>
    h(
      "li.row.spread",
      h("bdi.grow", seat.label),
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
  location.assign("/");
}

function invitation(view) {
  const host = view.seats.find((seat) => seat.player === view.host).label;
  const join = async ({ name }) => {
    await ensurePlayer(name);
    await addEntropy(view, "join");
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  const action =
    view.seats.length < view.capacity
      ? form("form.stack", join, nameField(true), h("button.primary", "Join the game"))
      : h("p", "Every seat is taken. You can watch once it starts.");
  return h(
    "section.panel",
    h("h1", h("bdi", host), view.rematch_of ? " wants a rematch" : " invites you to play"),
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
  const isHost = view.host === session.player.id;
  const choosesBots = isHost && !view.rematch_of;
  const hasRoom = view.seats.length < view.capacity;
  const declined = hasRoom && Boolean(view.rematch_of) && view.invited.length === 0;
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
    h("h1", hasRoom && !declined ? "Waiting for players" : "Ready to start"),
    declined && h("p", "The rest have declined. The host can start without them."),
    hasRoom &&
      !declined && [
        invite,
        h(
          "p.soft",
          "The game starts when the last seat is taken. You can close this page and come back.",
        ),
      ],
    seatList(view, choosesBots && ((seat) => setBots(botsWithout(seat)))),
    choosesBots && hasRoom && addBot,
    h(
      "div.row",
      isHost &&
        view.seats.length > 1 &&
        button("Start now", () => addEntropy(view, "start").then(refresh), "primary"),
      button(isHost ? "Cancel game" : "Leave", () => leave(view), "danger"),
    ),
  );
}

export function lobby(view, refresh) {
  if (view.status === "cancelled") {
    return h(
      "section.panel.narrow",
      h("h1", "This game was cancelled"),
      h("div.row", h("a.button.primary", { href: "/new" }, "New game")),
    );
  }
  return h(
    "div.stack.narrow",
    view.you ? waitingRoom(view, refresh) : invitation(view),
    panel("The rules", rulesList(view)),
  );
}
