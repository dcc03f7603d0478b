// Signing in with a device link or a recovery code.
import { field, form } from "../lib/controls.js";
import { fill, h, setTitle } from "../lib/dom.js";
import { session, signIn } from "../lib/session.js";

export function show(main) {
  setTitle("Sign in");
  // It takes a click, so that a chat app's preview can't use the link up.
  const linked = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  const submit = async ({ code }) => {
    await signIn(code);
    location.assign("/");
  };
  const code = h("input", {
    name: "code",
    value: linked,
    required: true,
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  fill(
    main,
    form(
      "form.panel.narrow",
      submit,
      h("h1", linked ? "Add this device" : "Sign in"),
      session.player &&
        h(
          "p.panel.warn",
          h(
            "span",
            "This will sign out ",
            h("bdi", session.player.name),
            " here. Save their recovery code first.",
          ),
        ),
      field("Recovery code, or the code from another device", code),
      h("div", h("button.primary", "Sign in")),
      !linked &&
        h(
          "p.soft",
          "New here? There is no sign-up form: just ",
          h("a", { href: "/" }, "start a game"),
          ".",
        ),
    ),
  );
}
