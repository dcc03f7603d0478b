// Shows a new player's recovery code until they have put it somewhere safe.
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { session } from "../lib/session.js";

export function showRecoveryCode() {
  const box = document.getElementById("recovery");
  const code = sessionStorage.getItem("recovery-code");
  box.hidden = !(code && session.player);
  if (box.hidden) return;
  const saved = () => {
    sessionStorage.removeItem("recovery-code");
    showRecoveryCode();
  };
  const words = h(
    "p.grow",
    "Save your recovery code. It brings your games back if you lose this device: ",
    h("code", code),
  );
  fill(box, h("div.panel.warn", h("div.row", words, button("I have saved it", saved))));
}
