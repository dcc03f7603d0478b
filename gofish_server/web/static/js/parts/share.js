// The link to what is on show. A finished private game has none until one of its players shares it.
import { api, get, insist, post } from "../lib/api.js";
import { button, confirm, copyable } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { invite, shareCode, withShare } from "../lib/navigation.js";
import { toast } from "../lib/notices.js";

export class ShareBox {
  element = h("div.stack");
  #place = { address: "", what: "step" };
  /** Undefined until it is known. Its `code` is null while the game is not shared. */
  #share;

  constructor(view) {
    this.view = view;
    this.path = `/games/${view.id}/share`;
    this.needsSharing = view.visibility === "private" && view.status === "finished";
    if (!view.you) this.#share = { code: shareCode };
    else if (this.needsSharing) {
      this.#load();
      // Another player may have shared it, or withdrawn the link.
      addEventListener("focus", () => this.#load());
    }
    this.#draw();
  }

  /** `what` is "step" or "line". */
  pointAt(address, what) {
    const isSameKind = what === this.#place.what;
    this.#place = { address, what };
    const input = this.element.querySelector("input");
    if (input && isSameKind) input.value = this.#link();
    else if (!isSameKind) this.#draw();
  }

  async #load() {
    // If this fails, Share is still on offer, and finds any link that there is.
    const found = await insist(() => get(this.path)).catch(() => this.#share ?? { code: null });
    if (found.code !== this.#share?.code) this.#become(found);
  }

  #become(share) {
    this.#share = share;
    this.#draw();
  }

  #link() {
    const address = location.origin + this.#place.address;
    if (this.needsSharing) return withShare(address, this.#share.code);
    const key = this.view.visibility === "private" && (this.view.invite ?? invite);
    return key ? `${address}#invite=${key}` : address;
  }

  async #withdraw() {
    const detail = "Every link that was shared for this game will stop working, for good.";
    if (!(await confirm("Withdraw the link?", detail, "Withdraw"))) return;
    await api("DELETE", this.path);
    this.#become({ code: null });
    toast("The link is withdrawn.");
  }

  #draw() {
    const link = () =>
      copyable(`Link to this ${this.#place.what} (anyone with it can watch)`, this.#link());
    if (!this.needsSharing) return fill(this.element, link());
    if (!this.#share) return;
    const { code, by } = this.#share;
    if (!this.view.you)
      return fill(
        this.element,
        code ? link() : h("p.soft", "Only its players can share this game."),
      );
    const [words, action] = code
      ? [["Shared by ", h("bdi", by), "."], button("Withdraw", () => this.#withdraw(), "danger")]
      : [
          "This game is private. A link lets anyone see its names and cards, but not its chat.",
          button("Share this game", async () => this.#become(await post(this.path))),
        ];
    fill(this.element, code && link(), h("div.row", h("p.soft.grow", words), action));
  }
}
