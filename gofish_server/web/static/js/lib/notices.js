// Messages that appear over any page, and words for screen readers.
import { h } from "./dom.js";

let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  box.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 2000 + text.length * 60);
}

export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(h("p", text));
  if (log.children.length > 8) log.firstChild.remove();
}
