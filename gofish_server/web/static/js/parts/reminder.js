// The strip above every page: a recovery code that is still to be saved, a holiday, a sign-out,
// or why a new game can't be made.

import { confirmedAddress } from "../lib/addresses.js";
import { get } from "../lib/api.js";
import { button, copyable } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { awayUntil, comeBack, onHolidayNews } from "../lib/holiday.js";
import { inIosApp } from "../lib/push.js";
import { forgetCode, session, unsavedCode, wasSignedOut } from "../lib/session.js";
import { INVITED_ONLY, needsInvitation, suspension } from "./admission.js";

export function codeSaved() {
  forgetCode();
  showReminder();
}

const recovery = (code, open) =>
  h(
    "details.reminder.warn",
    { open },
    h("summary", "Save your recovery code"),
    h(
      "div.stack",
      h(
        "p",
        "It is the only way back to your games if this device forgets you. Write it down, and keep it secret.",
      ),
      copyable("Your recovery code", code),
      h("div", button("I have saved it", codeSaved)),
    ),
  );

const signInLine = (why) =>
  h("p.reminder.warn", why, " ", h("a", { href: "/link" }, "Sign in to get your games back"));

function signedOut() {
  if (session.player || ["/link", "/account", "/email", "/unsubscribe"].includes(location.pathname))
    return null;
  if (wasSignedOut()) return signInLine("This device was signed out.");
  return inIosApp() && signInLine("Played in your browser before?");
}

function away(until) {
  const day = new Date(until).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return h("p.reminder.holiday", `You are on holiday until ${day}.`, button("I'm back", comeBack));
}

/** The home page, a lobby and the sign-in page say so in their own place. */
function barred() {
  if (location.pathname !== "/new") return null;
  if (needsInvitation()) return h("p.reminder.warn", INVITED_ONLY);
  return session.player?.suspended && h("div.narrow", suspension());
}

export function showReminder() {
  const [code, until] = [unsavedCode(), awayUntil()];
  const strip = document.getElementById("reminder");
  const open = Boolean(strip.querySelector("details[open]"));
  fill(strip, code && recovery(code, open), until && away(until), signedOut(), barred());
}

onHolidayNews(showReminder);

async function hasOtherWayBack() {
  const { tokens } = await get("/me/tokens");
  return tokens.filter(({ scope }) => scope !== "play").length > 1 || confirmedAddress();
}

/** A second device or a confirmed address is a way back in too. A bot's token is not. */
export async function dropReminderIfSafe() {
  if (unsavedCode() && (await hasOtherWayBack().catch(() => false))) codeSaved();
}
