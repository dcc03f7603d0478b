// A player's name, devices, recovery code and notifications.
import { api, get, post } from "../lib/api.js";
import { button, confirm, copyable, field, form } from "../lib/controls.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { toast } from "../lib/notices.js";
import { session, setPlayer } from "../lib/session.js";
import { moment } from "../lib/words.js";
import { notifications } from "../parts/notifications.js";
import { showRecoveryCode } from "../parts/recovery.js";
import { show as showSignIn } from "./sign-in.js";

function name() {
  const rename = async (values) => {
    setPlayer(await api("PATCH", "/me", values));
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

async function devices() {
  const list = h("ul.list.plain");
  const link = h("div.stack");

  async function draw() {
    const line = ({ id, label, created_at, current }) => {
      const revoke = () => api("DELETE", `/me/tokens/${id}`).then(draw);
      const about = h(
        "span.grow",
        h("bdi", label || "API token"),
        h("br"),
        h("span.soft", `Since ${moment(created_at)}`),
      );
      return h(
        "li.row.spread",
        about,
        current ? h("span.tag", "This device") : button("Revoke", revoke),
      );
    };
    fill(list, (await get("/me/tokens")).tokens.map(line));
  }

  async function add() {
    const { code } = await post("/me/links");
    const note = h(
      "p.soft",
      "Or choose Sign in there and type ",
      h("code", code),
      ". It works once, within ten minutes.",
    );
    fill(link, copyable("Open this on the other device", `${location.origin}/link#${code}`), note);
  }

  await draw();
  return panel("Devices", list, h("div", button("Add a device", add)), link);
}

function recovery() {
  const shown = h("div.stack");
  const replace = async () => {
    if (
      !(await confirm("Make a new recovery code?", "The old one will stop working.", "Replace it"))
    )
      return;
    fill(
      shown,
      copyable(
        "Save this code; it is shown only now",
        (await post("/me/recovery-code")).recovery_code,
      ),
    );
    sessionStorage.removeItem("recovery-code");
    showRecoveryCode();
  };
  return panel(
    "Recovery code",
    h("p.soft", "It signs you in if you lose every device."),
    h("div", button("Make a new code", replace)),
    shown,
  );
}

function leaving() {
  const leave = (path, question, detail, verb) => async () => {
    if (!(await confirm(question, detail, verb))) return;
    await api("DELETE", path);
    sessionStorage.removeItem("recovery-code");
    location.assign("/");
  };
  const signOut = leave(
    "/session",
    "Sign out?",
    "To get back in, you will need your recovery code or another device.",
    "Sign out",
  );
  const erase = leave(
    "/me",
    "Delete your account?",
    "You resign your running games, and your name and devices are erased. This can't be undone.",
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
  const [deviceList, webhook] = await Promise.all([devices(), notifications()]);
  fill(
    main,
    h("div.stack.narrow", h("h1", "Account"), name(), deviceList, recovery(), webhook, leaving()),
  );
}
