// The account page's e-mail address.

import { EMAIL_WORDS, emailInput } from "../lib/addresses.js";
import { api, get } from "../lib/api.js";
import { button, confirm, field, form } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { keepFresh } from "../lib/live.js";
import { toast } from "../lib/notices.js";
import { explain } from "../lib/problems.js";
import { sendZone } from "../lib/zone.js";
import { codeSaved } from "./reminder.js";

const REFRESH_MS = 5000;

export async function email() {
  const box = h("div.stack.part", { id: "email" });
  let state = await get("/me/email");
  let changing = false;
  let changes = 0;

  async function change(method, body) {
    await api(method, "/me/email", body, { words: EMAIL_WORDS });
    changes++;
    changing = false;
    state = await get("/me/email");
    draw();
  }

  // The link is opened in another tab or on another device, and mail fails a while after it is sent.
  async function refresh() {
    const [before, latest] = [changes, await get("/me/email")];
    if (before !== changes || JSON.stringify(latest) === JSON.stringify(state)) return;
    state = latest;
    if (state.address) codeSaved();
    draw(refill);
  }

  async function askToConfirm({ address }) {
    await change("PUT", { address: address.trim() });
    await sendZone();
  }

  async function resend() {
    await askToConfirm({ address: state.unconfirmed });
    toast("Asked for again. Only a few mails are sent to an address that isn't confirmed.");
  }

  async function remove() {
    const detail =
      "You will get no more mail, and can't sign in by it. Make sure that you have your recovery code.";
    if (state.address && !(await confirm("Remove your address?", detail, "Remove it"))) return;
    await change("DELETE");
  }

  function setChanging(value) {
    changing = value;
    draw();
    box.querySelector("input[name=address]")?.focus();
  }

  const addressForm = () =>
    form(
      "form.row.end",
      askToConfirm,
      field("Your e-mail address", emailInput()),
      h("button", "Send me a link"),
      changing && button("Cancel", () => setChanging(false)),
    );

  const confirmed = () => [
    h("p", h("bdi", state.address), " is confirmed. You can sign in with it."),
    h(
      "label.check",
      h("input", { type: "checkbox", name: "subscribed", checked: state.subscribed, onchange }),
      "Mail me news of my games",
    ),
  ];

  function onchange({ target }) {
    change("PATCH", { subscribed: target.checked }).catch((error) => {
      draw();
      toast(explain(error));
    });
  }

  function draw(put = fill) {
    const { address, unconfirmed, last_error } = state;
    const none = !address && !unconfirmed;
    put(
      box,
      h("h3", "By e-mail"),
      none &&
        h(
          "p.soft",
          "One mail for all the games that are waiting, and a way back in if you lose this device.",
        ),
      address && confirmed(),
      unconfirmed &&
        h(
          "p",
          "To confirm ",
          h("bdi", unconfirmed),
          ", open the link in our mail. It may be among your spam.",
        ),
      last_error &&
        h(
          "p.danger",
          "The last mail could not be sent. Check the address; if it is right and this goes on, tell the person who runs this server.",
        ),
      none || changing
        ? addressForm()
        : h(
            "div.row",
            unconfirmed && button("Send it again", resend),
            button("Change address", () => setChanging(true)),
            button(address && unconfirmed ? "Remove both" : "Remove", remove),
          ),
    );
  }

  draw();
  keepFresh(refresh, REFRESH_MS);
  return box;
}
