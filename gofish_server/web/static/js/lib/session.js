// Who is signed in on this browser.
import { get, post } from "./api.js";
import { h } from "./dom.js";

export const session = { player: null };

export function setPlayer(player) {
  session.player = player;
  document.getElementById("account-link").replaceChildren(h("bdi", player?.name ?? "Sign in"));
}

export async function loadSession() {
  setPlayer((await get("/session")).player);
}

function deviceLabel() {
  const system = navigator.userAgent.match(
    /iPhone|iPad|Android|Windows|Mac|Linux(?!.*Android)/,
  )?.[0];
  return system ? `Browser on ${system}` : "Browser";
}

async function adopt({ token }) {
  setPlayer((await post("/session", {}, { Authorization: `Bearer ${token}` })).player);
}

/** Signs up, unless someone is signed in already, perhaps in another tab. */
export async function ensurePlayer(name) {
  if (!session.player) await loadSession();
  if (session.player) return;
  const account = await post("/players", { name: name?.trim() || "Guest", device: deviceLabel() });
  await adopt(account);
  sessionStorage.setItem("recovery-code", account.recovery_code);
}

export async function signIn(code) {
  await adopt(await post("/tokens", { code, device: deviceLabel() }));
  sessionStorage.removeItem("recovery-code");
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
