// The strip above every page: a recovery code that is still to be saved, or word of a sign-out.
import { get } from "../lib/api.js";
import { button, copyable } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { forgetCode, unsavedCode, wasSignedOut } from "../lib/session.js";

function codeSaved() {
  forgetCode();
  showReminder();
}

const recovery = (code) =>
  h(
    "details.reminder.warn",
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

const signedOut = () =>
  h(
    "p.reminder.warn",
    "This device was signed out. ",
    h("a", { href: "/link" }, "Sign in to get your games back"),
  );

export function showReminder() {
  const code = unsavedCode();
  const signingIn = ["/link", "/account"].includes(location.pathname);
  fill(
    document.getElementById("reminder"),
    code && recovery(code),
    wasSignedOut() && !signingIn && signedOut(),
  );
}

/** A second device is a way back in too. */
export async function dropReminderIfLinked() {
  if (unsavedCode() && (await get("/me/tokens")).tokens.length > 1) codeSaved();
}
