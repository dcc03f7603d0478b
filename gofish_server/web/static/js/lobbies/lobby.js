// A game before its deal: the invitation, or the waiting room of those who have a seat.

import { block } from "../account/blocking.js";
import { blockedPlayers, hasBlocked, isClosedToPupil, isPupil } from "../account/company.js";
import { ensurePlayer, nameField, session } from "../account/session.js";
import { api, insist, post } from "../core/api.js";
import { leaveFor, restart } from "../core/navigation.js";
import { publicLink } from "../core/site.js";
import { waitsForDeal } from "../games/pace.js";
import { backToLeague, leagueLine, playButton } from "../leagues/belonging.js";
import { listed, sentences } from "../support/formats.js";
import { t, tc } from "../support/language.js";
import { LEVELS, seatLabels } from "../telling/names.js";
import { BOTS, clockWords, howToPlay } from "../telling/rules.js";
import { button, confirm, copyable, field, form, select } from "../widgets/controls.js";
import { h } from "../widgets/dom.js";
import { addEntropy, leaveLobby } from "./seating.js";

/** @typedef {Api["View"] & {settled?: boolean}} Lobby */
/** @typedef {Pick<Api["Seat"], "player" | "label"> & Partial<Api["Seat"]>} Guest */

export const RATED = t("Rated: the result changes the players' ratings.");

/** @param {Lobby} view */
const ifAway = (view) =>
  waitsForDeal(view) &&
  t("If you are away when the cards are dealt, your first turn waits for you for up to a day.");

/** @param {Lobby} view */
const hostName = (view) => view.seats.find((seat) => seat.player === view.host)?.label ?? "";
/** @param {Lobby} view */
const isHosting = (view) => view.host === session.player?.id;
/**
 * Nobody else is coming, and so nothing happens until the host starts.
 * @param {Lobby} view
 */
const isReady = (view) =>
  view.seats.length === view.capacity || (view.settled && view.invited.length === 0);

/** @param {Lobby} view */
const freeSeats = (view) =>
  view.settled ? 0 : view.capacity - view.seats.length - view.waiting_for.length;
/** @param {Lobby} view */
const isAsked = (view) => view.invited.some((player) => player === session.player?.id);

/** @param {Lobby} view */
function invitationWords(view) {
  const host = { name: hostName(view) };
  if (view.league) return t("{name} is ready to play", host);
  if (view.rematch_of) return t("{name} wants a rematch", host);
  return isAsked(view) ? t("{name} challenges you", host) : t("{name} invites you to play", host);
}

/** @param {Lobby} view */
export function lobbyTitle(view) {
  if (isAsked(view)) return invitationWords(view);
  if (view.league && !isReady(view))
    return t("Waiting for {name}", { name: view.waiting_for[0].name });
  if (!isReady(view)) return t("Waiting for players");
  return isHosting(view)
    ? t("Ready to start")
    : t("Waiting for {name} to start", { name: hostName(view) });
}

/** @param {Api["View"]} view */
export function rulesList(view) {
  const open =
    view.deal === "open" && t("The host chose this deal, so anyone can work out every hand.");
  return h(
    "ul.bullets",
    [open, view.rated && RATED, clockWords(view), ...howToPlay(view.rules)].map(
      (line) => line && h("li", line),
    ),
  );
}

/**
 * `remove` is for the host. It gets a seat, or someone yet to answer.
 * @param {Lobby} view
 * @param {false | ((guest: Guest) => unknown)} [remove]
 */
function seatList(view, remove) {
  const labels = seatLabels(view.seats);
  const taken = view.seats.map((seat) =>
    h(
      "li.row.spread",
      h("bdi.grow", labels[seat.seat]),
      seat.bot && labels[seat.seat] !== seat.name && h("span.tag", LEVELS[String(seat.bot.name)]),
      seat.player === view.host && h("span.tag", tc("the player who made the game", "Host")),
      remove &&
        seat.player !== view.host &&
        !(seat.bot && view.settled) &&
        button(t("Remove"), () => remove(seat), "link"),
    ),
  );
  const kept = view.waiting_for.map(({ id, name }) =>
    h(
      "li.row.spread",
      h("bdi.grow", name),
      h("span.tag", t("No answer yet")),
      remove && button(t("Remove"), () => remove({ player: id, label: name }), "link"),
    ),
  );
  const free = Array.from({ length: freeSeats(view) }, () =>
    h("li.soft", tc("a seat that nobody has", "Free seat")),
  );
  return h("ul.list.plain", taken, kept, free);
}

/** @param {Lobby} view */
async function leave(view) {
  await leaveLobby(view.id);
  await leaveFor("/");
}

/** @param {Lobby} view */
async function cancel(view) {
  const guests = view.seats.filter(({ player }) => player && player !== view.host);
  const names = listed(guests.map(({ label }) => label));
  const detail =
    guests.length > 1
      ? t("{names} joined, and won't get to play.", { names })
      : t("{name} joined, and won't get to play.", { name: names });
  if (
    !guests.length ||
    (await confirm(t("Cancel this game?"), detail, tc("cancel a game", "Cancel it")))
  )
    await leave(view);
}

/** @param {Lobby} view */
async function whyNotJoin(view) {
  if (hasBlocked(view, await blockedPlayers())) return t("You have blocked someone in this game.");
  if (await isClosedToPupil(view))
    return t("You can play only the computer and people in your leagues, in private games.");
  if (isAsked(view) || freeSeats(view) > 0) return null;
  return t("There is no free seat. You can watch once it starts.");
}

/** @param {Lobby} view */
async function invitation(view) {
  /** @param {Record<string, string>} values */
  const join = async ({ name }) => {
    await ensurePlayer(name);
    await addEntropy(view, "join");
    await restart();
  };
  const blockHost = async () => {
    if (await block({ id: view.host, name: hostName(view) })) await leave(view);
  };

  const obstacle = await whyNotJoin(view);
  const action = obstacle
    ? h("p", obstacle)
    : form("form.stack", join, nameField(true), h("button.primary", t("Join the game")));
  return h(
    "section.panel",
    h("h1", invitationWords(view)),
    seatList(view),
    view.rated && h("p", h("span.tag", t("Rated game"))),
    action,
    !session.player &&
      h("p", t("Played here before?"), " ", h("a", { href: "/link" }, t("Sign in"))),
    isAsked(view) && [
      button(t("No, thanks"), () => leave(view)),
      h("div", button(t("Block {name}", { name: hostName(view) }), blockHost, "link")),
    ],
  );
}

/** @param {Api["Seat"]} seat */
function asChoice({ bot }) {
  const { name, settings = {} } = /** @type {Api["LoggedBot"]} */ (bot);
  const numbers = Object.entries(settings).map(([key, value]) => [key, Number(value)]);
  return /** @type {Api["BotChoice"]} */ ({ name, ...Object.fromEntries(numbers) });
}

/**
 * Those who were challenged and said no, in the server's words.
 * @param {Lobby} view
 * @param {Api["Frame"][]} frames
 */
const refusals = (view, frames) =>
  frames
    .filter(
      ({ event: { type, data } }) =>
        type === "left" &&
        data.seat === null &&
        !data.removed &&
        !view.seats.some((seat) => seat.player === data.player),
    )
    .map(({ text }) => h("p", text));

/**
 * @param {Lobby} view
 * @param {Api["Frame"][]} frames
 * @param {() => unknown} refresh
 */
async function waitingRoom(view, frames, refresh) {
  const path = /** @type {const} */ (`/games/${view.id}`);
  const isHost = isHosting(view);
  const hasRoom = freeSeats(view) > 0;
  const ready = isReady(view);
  const whyReady =
    view.seats.length < view.capacity ? t("Nobody else is coming.") : t("Every seat is taken.");
  /** @param {Guest} [gone] */
  const botsWithout = (gone) =>
    view.seats.filter((seat) => seat.bot && seat !== gone).map(asChoice);
  /** @param {Api["Bots"]["bots"]} bots */
  const setBots = (bots) => api("PUT", `${path}/bots`, { bots }).then(refresh);
  /** @param {Guest} seat */
  const remove = async (seat) => {
    const { player, label } = seat;
    if (!player) return setBots(botsWithout(seat));
    const detail = t("They won't be able to join this game again.");
    if (!(await confirm(t("Remove {name}?", { name: label }), detail, t("Remove")))) return;
    await insist(() => post(`${path}/remove`, { player })).then(refresh);
  };
  const addBot = form(
    "form.row.end",
    ({ name }) => setBots([...botsWithout(), /** @type {Api["BotChoice"]["name"]} */ (name)]),
    field(t("Or fill a seat"), select("name", BOTS, "simple")),
    h("button", t("Add")),
  );
  const sendIt = isPupil()
    ? t("Send this link to someone in your league")
    : t("Send this link to a friend");
  const link = publicLink(`${path}#invite=${view.invite}`);
  const invite = !hasRoom
    ? h("p", t("The others have been offered their seats."))
    : await import("./invite.js").then(
        ({ show }) => show(view.id, sendIt, link),
        () => copyable(sendIt, link),
      );
  return h(
    "section.panel",
    h("h1", lobbyTitle(view)),
    ready &&
      h("p", sentences(whyReady, isHost && t("The game won't begin until you tap Start now."))),
    !ready && [
      refusals(view, frames),
      invite,
      h(
        "p.soft",
        sentences(
          t("The game starts when a friend takes the last seat."),
          t("You can close this page and come back."),
          ifAway(view),
        ),
      ),
    ],
    seatList(view, isHost && remove),
    isHost && hasRoom && !view.rated && addBot,
    h(
      "div.row",
      isHost &&
        view.seats.length > 1 &&
        button(t("Start now"), () => addEntropy(view, "start").then(refresh), "primary"),
      isHost
        ? button(t("Cancel game"), () => cancel(view), "danger")
        : button(tc("a button that leaves a game", "Leave"), () => leave(view), "danger"),
    ),
  );
}

/**
 * Its two seats are the league's to give, so nobody is invited, removed or turned down.
 * @param {Lobby} view
 */
function leagueLobby(view) {
  const stand = async () => {
    const detail = t("You will have to tap Play again, or you can't win by a walkover.");
    if (await confirm(t("Give up your seat for now?"), detail, tc("give up a seat", "Give it up")))
      await leave(view);
  };
  return h(
    "section.panel",
    h("h1", lobbyTitle(view)),
    leagueLine(view),
    view.paused &&
      h("p.panel.warn", t("The league is paused. This game can start when it goes on.")),
    view.you &&
      h(
        "p",
        sentences(
          t("The cards are dealt when you have both tapped Play."),
          t("You can close this page and come back."),
          ifAway(view),
        ),
      ),
    h(
      "div.row",
      isAsked(view) ? !view.paused && playButton(view) : backToLeague(view),
      view.you && button(t("Give up my seat"), stand, "danger"),
    ),
  );
}

/** @param {string} why */
export const cancelled = (why) =>
  h(
    "section.panel.narrow",
    h("h1", t("This game was cancelled")),
    h("p", why),
    h("div.row", h("a.button.primary", { href: "/new" }, t("New game"))),
  );

/**
 * `view.settled` says that every seat was kept for someone, so that nobody else can have one.
 * @param {Lobby} view
 * @param {Api["Frame"][]} frames
 * @param {() => unknown} refresh
 */
export async function lobby(view, frames, refresh) {
  if (view.league) return leagueLobby(view);
  return view.you ? waitingRoom(view, frames, refresh) : invitation(view);
}
