// One device, passed round. Between turns a curtain is down, and the page holds nobody's hand.

import { api, insist, nullOn, post } from "../core/api.js";
import { leaveFor } from "../core/navigation.js";
import { isProblem } from "../core/problems.js";
import { handTo, keepTablet, shelfOfTablet, tabletOf } from "../core/tablets.js";
import { keptChoice, startTabletGame } from "../lobbies/tablet-games.js";
import { recordButtons, showFairness } from "../proof/fairness.js";
import { forget, keepEntropy, keepView, randomText } from "../proof/kept.js";
import { myKey } from "../proof/keys.js";
import { t, tc } from "../support/language.js";
import { seatLabels, withShortNames } from "../telling/names.js";
import { tell } from "../telling/story.js";
import { button, confirm } from "../widgets/controls.js";
import { fill, h, part, setTitle, sleep } from "../widgets/dom.js";
import { announce } from "../widgets/toasts.js";
import { whenAnswered } from "./asks.js";
import { avatar } from "./characters.js";
import { HistoryList } from "./history.js";
import { LiveBoard } from "./live-board.js";
import { Menu } from "./menu.js";
import { againButton, cheer, result } from "./result.js";
import { play } from "./sounds.js";
import { Table } from "./table.js";

// To see what was drawn, before the curtain falls.
const LAST_LOOK_MS = 2200;

export class SharedTable extends Table {
  #stage = h("div.stack");
  #story = new HistoryList({ game: this.game });
  #downloads = h("div.row");
  /** @type {Menu | undefined} */
  #menu;
  /** @type {LiveBoard | undefined} */
  #live;
  #isHeld = false;

  /**
   * @param {HTMLElement} main
   * @param {string} game
   */
  constructor(main, game) {
    super(game);
    this.main = main;
  }

  get #tablet() {
    const tablet = tabletOf(this.game);
    if (!tablet) throw new Error("This game has been forgotten.");
    return tablet;
  }

  async open() {
    setTitle(t("Play on one device"));
    // The invite stops working a day after the end.
    await this.load().catch((error) => {
      if (!isProblem(error, "game_not_found")) throw error;
      keepTablet(this.game, { ...this.#tablet, isOver: true });
      return this.load();
    });
    if (this.view.status === "lobby") await this.#sitDown();
    const forgetting = button(t("Forget this game"), () => this.#forget(), "danger");
    const keeping = keptChoice(this.game);
    this.#menu = new Menu(
      this.view,
      this.#story,
      null,
      keeping,
      this.#downloads,
      h("div.row", forgetting),
    );
    fill(this.main, h("h1.sr-only", t("Play on one device")), this.#stage, this.#menu.element);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.#isHeld && this.#pass(),
    );
    await this.#pass();
  }

  /** Each guest adds to the shuffle, now that this device has seen the commitment. */
  async #sitDown() {
    const { invite, tokens } = this.#tablet;
    keepView(this.view);
    for (let seat = this.view.seats.length; seat < tokens.length; seat++) {
      const body = { invite, entropy: randomText(), key: await myKey(this.game) };
      handTo(seat);
      await insist(() => post(`${this.path}/join`, body)).finally(() => handTo(null));
      keepEntropy(this.game, body.entropy);
    }
    await this.load();
  }

  async #pass() {
    this.#isHeld = false;
    this.#menu?.show(false);
    this.#live?.element.remove();
    await whenAnswered(); // Sending it again needs its player's token.
    handTo(null);
    // What was said to the last player named their cards.
    fill(part("#announcer"));
    await insist(() => this.reload());
    this.#live?.redraw();
    const { turn, seats, status } = this.view;
    this.#story.list(this.frames.toReversed());
    if (status !== "active" || turn === null) return this.#drawEnd();
    const [name, last] = [
      seatLabels(withShortNames(this.view).seats)[turn],
      withShortNames(this.latest),
    ];
    const lift = button(t("I am {name}", { name }), () => this.#lift(turn), "primary");
    lift.prepend(avatar(seats[turn]));
    const heading = t("Pass it to {name}", { name });
    fill(
      this.#stage,
      h("section.curtain", h("h2", heading), lift, h("p", tell(last)), this.#menu?.tools),
    );
    lift.focus({ preventScroll: true });
    announce(heading);
    play("turn");
  }

  /** @param {number} seat */
  async #lift(seat) {
    handTo(seat);
    await insist(() => this.reload());
    // Another tab may have played on.
    if (this.view.turn !== seat) return this.#pass();
    const isFirst = !this.#live;
    this.#live ??= new LiveBoard(this.game, this.frames, {
      refresh: () => this.load().then(() => this.#live?.advance()),
      onShow: () => this.#story.list(this.frames.toReversed()),
      onTurnOver: () => {},
      onDraw: (isIdle) => isIdle && this.#isHeld && this.#afterTurn(),
    });
    this.#isHeld = true;
    fill(this.#stage, this.#live.element);
    if (this.#menu) this.#live.tools.append(this.#menu.tools);
    if (isFirst) this.#live.start();
    else this.#live.redraw();
    part("button.group", this.#stage).focus({ preventScroll: true });
  }

  async #afterTurn() {
    this.#isHeld = false;
    await sleep(this.view.result ? 0 : LAST_LOOK_MS);
    while (this.#live?.isActing) await sleep(100);
    await this.#pass();
  }

  #drawEnd() {
    keepTablet(this.game, { ...this.#tablet, isOver: true });
    const view = { ...this.view, you: null };
    const verdict = h("div.stack");
    const again = () => startTabletGame(this.#tablet.plan, shelfOfTablet(this.game));
    const ways = [
      againButton(t("Play again"), again),
      h(
        "a.button",
        { href: `${this.path}/replay` },
        tc("a game shown again, step by step", "Replay"),
      ),
    ];
    fill(this.#downloads, recordButtons(this.game));
    const ending = view.result
      ? result(view, null, verdict, ways)
      : h("div.panel", h("h2", t("This game is stopped")), ways);
    fill(this.#stage, h("div.stack.narrow", ending, this.#menu?.tools));
    if (this.#live) cheer(this.#stage, view);
    if (view.result) showFairness(verdict, view);
  }

  async #forget() {
    const detail = t("The game ends, and everyone's name is erased from it. This can't be undone.");
    if (!(await confirm(t("Forget this game?"), detail, t("Forget it")))) return;
    for (const token of this.#tablet.tokens) {
      const headers = { Authorization: `Bearer ${token}` };
      await insist(() => api("DELETE", "/me", undefined, { headers })).catch(nullOn("bad_token"));
    }
    forget(this.game);
    keepTablet(this.game, null);
    await leaveFor("/");
  }
}
