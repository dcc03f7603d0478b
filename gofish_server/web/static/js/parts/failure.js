// What a page shows when it can't be loaded.
import { linkTo } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { h, setTitle } from "../lib/dom.js";

export function failure(error) {
  if (location.pathname.includes("/audit/") && ["unknown_seq", "not_found"].includes(error.code)) {
    setTitle("Nothing here");
    const table = h(
      "a.button.primary",
      { href: linkTo(location.pathname.split("/", 3).join("/")) },
      "Back to the table",
    );
    return h("section.panel.narrow", h("h1", "There is no such step"), h("div.row", table));
  }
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
