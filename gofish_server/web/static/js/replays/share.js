// The link to what is on show. A finished private game has none until one of its players shares it.

import { api, get, insist, post } from "../core/api.js";
import { invite, shareCode, withShare } from "../core/navigation.js";
import { publicLink } from "../core/site.js";
import { t, tc, tx } from "../support/language.js";
import { button, confirm } from "../widgets/controls.js";
import { fill, h } from "../widgets/dom.js";
import { linkToGive } from "../widgets/handing-on.js";
import { toast } from "../widgets/toasts.js";

/** @typedef {Partial<Api["Share"]>} Share */

export class ShareBox {
  element = h("div.stack");
  #place = { address: "", what: "step" };
  /**
   * Undefined until it is known. Its `code` is null while the game is not shared.
   * @type {Share | undefined}
   */
  #share;

  /** @param {Api["View"]} view */
  constructor(view) {
    this.view = view;
    this.path = /** @type {const} */ (`/games/${view.id}/share`);
    this.needsSharing = view.visibility === "private" && view.status === "finished";
    if (!view.you) this.#share = { code: shareCode };
    else if (this.needsSharing) {
      this.#load();
      // Another player may have shared it, or withdrawn the link.
      addEventListener("focus", () => this.#load());
    }
    this.#draw();
  }

  /**
   * @param {string} address
   * @param {"step" | "line"} what
   */
  pointAt(address, what) {
    const isSameKind = what === this.#place.what;
    this.#place = { address, what };
    const input = this.element.querySelector("input");
    if (input && isSameKind) input.value = this.#link();
    else if (!isSameKind) this.#draw();
  }

  async #load() {
    // If this fails, Share is still on offer, and finds any link that there is.
    const unknown = () => this.#share ?? { code: null, allowed: true };
    const found = await insist(() => get(this.path)).catch(unknown);
    if (JSON.stringify(found) !== JSON.stringify(this.#share)) this.#become(found);
  }

  /** @param {Share} share */
  #become(share) {
    this.#share = share;
    this.#draw();
  }

  #link() {
    const address = publicLink(this.#place.address);
    if (this.needsSharing) return withShare(address, this.#share?.code ?? "");
    const key = this.view.visibility === "private" && (this.view.invite ?? invite);
    return key ? `${address}#invite=${key}` : address;
  }

  /** @param {string} label */
  async #withdraw(label) {
    const detail = t("Every link to this game that anyone else has will stop working, for good.");
    if (!(await confirm(t("Make this game private?"), detail, label))) return;
    await api("DELETE", this.path);
    this.#become({ code: null, allowed: this.#share?.allowed });
    toast(t("This game is private now."));
  }

  #draw() {
    const link = () =>
      linkToGive(
        this.#place.what === "step"
          ? t("Link to this step (anyone with it can watch)")
          : t("Link to this line (anyone with it can watch)"),
        this.#link(),
      );
    const { visibility, status, invite: own } = this.view;
    // A private game's link needs its invite, which soon ends if a ruling has stopped it.
    const opens = visibility === "public" || (status !== "cancelled" && Boolean(own ?? invite));
    if (!this.needsSharing) return fill(this.element, opens && link());
    if (!this.#share) return;
    const { code, by, allowed, invite_until: inviteUntil } = this.#share;
    if (!this.view.you)
      return fill(
        this.element,
        code ? link() : h("p.soft", t("Only its players can share this game.")),
      );
    /** @type {(words: Child, action: Child) => HTMLElement} */
    const row = (words, action) => h("div.row", h("p.soft.grow", words), action);
    const label = code
      ? tc("button: stop a shared link from working", "Withdraw")
      : t("Make it private");
    const withdraw = button(label, () => this.#withdraw(label), "danger");
    if (code)
      return fill(
        this.element,
        link(),
        row(tx("Shared by {name}.", { name: h("bdi", by) }), withdraw),
      );
    const share = button(t("Share this game"), async () => this.#become(await post(this.path)));
    fill(
      this.element,
      inviteUntil
        ? row(t("Anyone with the invite link can see this game for a day after it ends."), withdraw)
        : h("p.soft", t("This game is private.")),
      allowed && row(t("A link lets anyone see its names and cards, but not its chat."), share),
    );
  }
}
