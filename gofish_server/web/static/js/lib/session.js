// Who is signed in on this browser.
import { actAs, actingAs, api, get, post, restartAsSomeoneElse } from "./api.js";
import { isCutOff } from "./connection.js";
import { h } from "./dom.js";
import { forgetInvitation, invitation } from "./invitation.js";
import { NAME_WORDS } from "./problems.js";
import { onDevice } from "./storage.js";

const RECONNECT_MS = 2000;
const SPENT_INVITATION = {
  invitation_needed: "That invitation is wrong, used up or too old. Ask for a new link.",
};
const BROWSERS = {
  Edg: "Edge",
  Samsung: "Samsung Internet",
  "Firefox|FxiOS": "Firefox",
  "Chrome|CriOS": "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

export const session = { player: null };

const idOf = (player) => player?.id ?? "none";

export function setPlayer(player) {
  session.player = player;
  actAs(idOf(player));
  if (player) onDevice.write("was-signed-in", true);
  // Whoever uses this browser next must not find a way into the last player's account.
  if (!unsavedCode()) forgetCode();
  document.getElementById("account-link").replaceChildren(h("bdi", player?.name ?? "Sign in"));
}

export async function loadSession() {
  setPlayer((await get("/session")).player);
}

/** Whether this device was signed out from elsewhere. */
export const wasSignedOut = () => !session.player && Boolean(onDevice.read("was-signed-in"));

/** This player's recovery code, until they have another way back in. */
export function unsavedCode() {
  const kept = onDevice.read("recovery");
  return kept && kept.player === session.player?.id ? kept.code : null;
}

export const keepCode = (code) => onDevice.write("recovery", { player: session.player.id, code });
export const forgetCode = () => onDevice.write("recovery", null);

async function requireSamePlayer() {
  const named = actingAs();
  const { player } = await get("/session");
  if (named && named === actingAs() && named !== idOf(player)) await restartAsSomeoneElse();
}

/** Notices a sign-in in another tab, and the server's return after an outage. */
export function watchSession() {
  let checking = false;
  const check = async () => {
    if (checking) return;
    checking = true;
    await requireSamePlayer().catch(() => {});
    checking = false;
  };
  addEventListener("focus", check);
  setInterval(() => isCutOff() && check(), RECONNECT_MS);
}

export function deviceLabel() {
  const find = (names) =>
    Object.entries(names).find(([sign]) => navigator.userAgent.match(sign))?.[1];
  return [find(BROWSERS) ?? "Browser", find(SYSTEMS)].filter(Boolean).join(" on ");
}

async function adopt({ token }) {
  actAs(null);
  try {
    const headers = { Authorization: `Bearer ${token}` };
    setPlayer((await post("/session", {}, { headers })).player);
  } finally {
    actAs(idOf(session.player));
  }
}

/** Signs a newcomer up. That must not sign out someone who has come in by another tab. */
export async function ensurePlayer(name) {
  if (session.player) return;
  await requireSamePlayer();
  const newcomer = { name: name?.trim() || "Guest", device: deviceLabel(), ...invitation() };
  const words = { ...NAME_WORDS, ...(newcomer.invite && SPENT_INVITATION) };
  const account = await post("/players", newcomer, { words });
  forgetInvitation();
  await adopt(account);
  keepCode(account.recovery_code);
}

export async function signIn(code, device, options) {
  await adopt(await post("/tokens", { code, device: device.trim() || deviceLabel(), ...options }));
}

/** Deleting "/session" signs this device out, and deleting "/me" ends the account. */
export async function signOutByDeleting(path) {
  const headers = { "Gofish-Player": session.player.id };
  // This page's other requests are about to be refused, and that is no news.
  actAs(null);
  try {
    await api("DELETE", path, undefined, { headers });
  } catch (error) {
    actAs(idOf(session.player));
    if (error.status === 401) await restartAsSomeoneElse({ refusedTap: true });
    throw error;
  }
  onDevice.write("was-signed-in", null);
  forgetCode();
}

/** The field for a newcomer's name; nothing for someone who is signed in. */
export function nameField(required) {
  if (session.player) return null;
  const input = h("input", {
    name: "name",
    maxlength: 64,
    autocomplete: "nickname",
    required,
    placeholder: required ? null : "Guest",
  });
  return h("label", "Your name", input);
}
