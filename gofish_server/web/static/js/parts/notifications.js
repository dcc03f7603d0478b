// The account page's webhook settings.
import { api, get, post } from "../lib/api.js";
import { button, copyable, field, form, select } from "../lib/controls.js";
import { fill, h, panel } from "../lib/dom.js";
import { toast } from "../lib/notices.js";

const FORMATS = [
  ["ntfy", "ntfy (phone alerts)"],
  ["discord", "Discord"],
  ["slack", "Slack"],
  ["standard", "Signed JSON webhook"],
];

export async function notifications() {
  const box = h("div.stack");

  function draw(webhook) {
    const save = async (values) => {
      draw(await api("PUT", "/me/webhook", values));
      toast("Saved.");
    };
    const test = async () => {
      const { error } = await post("/me/webhook/test");
      draw(await get("/me/webhook"));
      toast(error ? `The test did not arrive: ${error}.` : "The test arrived.");
    };
    const remove = () => api("DELETE", "/me/webhook").then(() => draw(null));
    const url = h("input", {
      name: "url",
      type: "url",
      required: true,
      value: webhook?.url,
      placeholder: "https://…",
    });
    fill(
      box,
      form(
        "form.stack",
        save,
        h(
          "div.fields",
          field("Service", select("format", FORMATS, webhook?.format)),
          field("Topic or webhook address", url),
        ),
        h(
          "div.row",
          h("button", { "data-key": "save" }, "Save address"),
          webhook && [button("Send a test", test), button("Turn off", remove)],
        ),
      ),
      webhook?.last_error &&
        h("p.danger", `The last message did not arrive: ${webhook.last_error}.`),
      webhook?.paused &&
        h("p.danger", "Nothing more is sent there until you save the address or send a test."),
      webhook?.format === "standard" && copyable("Signing secret", webhook.secret),
    );
  }

  draw(
    await get("/me/webhook").catch((error) =>
      error.code === "no_webhook" ? null : Promise.reject(error),
    ),
  );
  return panel(
    "Notifications",
    h(
      "p.soft",
      "Hear when it is your turn, when time is short, and when a game starts, ends or is disputed.",
    ),
    box,
  );
}
