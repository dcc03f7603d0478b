// What a page shows when it can't be loaded.
import { button } from "../lib/controls.js";
import { h, setTitle } from "../lib/dom.js";

export function failure(error) {
  const missing = error.status === 404;
  const title = missing ? "No game here" : "That didn't load";
  const detail = missing
    ? "The link may be incomplete. A private game needs its full invite link, or you to be signed in as one of its players."
    : error.message;
  setTitle(title);
  const next = missing
    ? h("a.button", { href: "/account" }, "Sign in")
    : button("Try again", () => location.reload());
  return h(
    "section.panel.narrow",
    h("h1", title),
    h("p", { role: "alert" }, detail),
    h("div.row", h("a.button.primary", { href: "/" }, "Home"), next),
  );
}
