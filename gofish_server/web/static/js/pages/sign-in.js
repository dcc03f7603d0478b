// Signing in with a device link or a recovery code.
import { field, form } from "../lib/controls.js";
import { fill, h, setTitle } from "../lib/dom.js";
import { leaveFor, rememberedPlace } from "../lib/navigation.js";
import { deviceLabel, session, signIn } from "../lib/session.js";

export function show(main) {
  setTitle("Sign in");
  // It takes a click, so that a chat app's preview can't use the link up.
  const linked = location.hash.slice(1) || history.state?.linked;
  // Out of the address bar, but still there after a reload.
  history.replaceState({ linked }, "", location.pathname);
  const submit = async ({ code, device }) => {
    await signIn(code, device);
    history.replaceState(null, "");
    await leaveFor(linked ? "/" : rememberedPlace());
  };
  const code = h("input", {
    name: "code",
    value: linked,
    required: true,
    maxlength: 500,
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
      field(
        "What to call this device",
        h("input", { name: "device", value: deviceLabel(), maxlength: 64 }),
      ),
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
