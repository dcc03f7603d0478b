// A player's name, notifications, holiday, blocks, devices, history, recovery code and data.

import { confirmedAddress } from "../lib/addresses.js";
import { api, post } from "../lib/api.js";
import { button, confirm, copyable, field, form } from "../lib/controls.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { leaveFor } from "../lib/navigation.js";
import { toast } from "../lib/notices.js";
import { NAME_WORDS } from "../lib/problems.js";
import { keepCode, session, setPlayer, signOutByDeleting, unsavedCode } from "../lib/session.js";
import { myHistory } from "../parts/activity.js";
import { suspension } from "../parts/admission.js";
import { blocked } from "../parts/blocked.js";
import { devices } from "../parts/devices.js";
import { holiday } from "../parts/holiday.js";
import { myData } from "../parts/my-data.js";
import { notifications } from "../parts/notifications.js";
import { ownLinks } from "../parts/players.js";
import { showReminder } from "../parts/reminder.js";
import { show as showSignIn } from "./sign-in.js";

function name() {
  const rename = async (values) => {
    setPlayer(await api("PATCH", "/me", values, { words: NAME_WORDS }));
    toast("Saved.");
  };
  const input = h("input", {
    name: "name",
    value: session.player.name,
    maxlength: 64,
    required: true,
  });
  return h(
    "section.panel",
    form("form.row.end", rename, field("Your name", input), h("button", "Save name")),
  );
}

function recovery() {
  const shown = h("div.stack");
  const replace = async () => {
    if (
      !(await confirm("Make a new recovery code?", "The old one will stop working.", "Replace it"))
    )
      return;
    const code = (await post("/me/recovery-code")).recovery_code;
    fill(shown, copyable("Write this code down, and keep it secret", code));
    if (unsavedCode()) keepCode(code);
    showReminder();
  };
  return panel(
    "Recovery code",
    h("p.soft", "It signs you in if you lose every device."),
    h("div", button("Make a new code", replace)),
    shown,
  );
}

async function waysBack() {
  const byMail = (await confirmedAddress()) ? ", a mailed link" : "";
  return `your recovery code${byMail} or another device`;
}

function leaving() {
  const leave = async (path, question, detail, verb) => {
    if (!(await confirm(question, detail, verb))) return;
    await signOutByDeleting(path);
    await leaveFor("/");
  };
  const signOut = async () =>
    leave(
      "/session",
      `Sign ${session.player.name} out?`,
      unsavedCode()
        ? `To get back in, you will need your recovery code. Write it down first: ${unsavedCode()}`
        : `To get back in, you will need ${await waysBack()}.`,
      "Sign out",
    );
  const erase = () =>
    leave(
      "/me",
      `Delete ${session.player.name}'s account?`,
      "You resign your running games. Your name, devices, e-mail address, notification settings and chat messages are erased. Your moves, and what you wrote in disputes, stay without your name. This can't be undone.",
      "Delete for good",
    );
  return panel(
    "Leaving",
    h("div.row", button("Sign out", signOut), button("Delete my account", erase, "danger")),
  );
}

export async function show(main) {
  if (!session.player) return showSignIn(main);
  setTitle("Account");
  const panels = await Promise.all([notifications(), holiday(), blocked(), devices(), myHistory()]);
  fill(
    main,
    h(
      "div.stack.narrow",
      h("h1", "Account"),
      suspension(),
      name(),
      ownLinks(),
      panels,
      recovery(),
      myData(),
      leaving(),
    ),
  );
  if (location.hash === "#email") document.getElementById("email")?.scrollIntoView();
}
