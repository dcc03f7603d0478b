// A game's own page: its lobby, then the live table, then the result.
import { get, getAfter, linkTo } from "../lib/api.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { addEntropy } from "../lib/games.js";
import { keepView } from "../lib/kept.js";
import { follow } from "../lib/live.js";
import { toast } from "../lib/notices.js";
import { session } from "../lib/session.js";
import { listed } from "../lib/words.js";
import { failure } from "../parts/failure.js";
import { fairness } from "../parts/fairness.js";
import { afterGame, duringGame } from "../parts/game-actions.js";
import { historyLine, historyList } from "../parts/history.js";
import { LiveBoard } from "../parts/live-board.js";
import { lobby, rulesList } from "../parts/lobby.js";

const REMATCH_POLL_MS = 5000;

class TablePage {
  frames = [];
  #history = historyList();
  #actions = h("div.stack");
  #verdict = h("div.stack");
  #disputes = h("div.stack");
  #loading = Promise.resolve();
  #live = null;

  constructor(main, game, limits) {
    Object.assign(this, { main, game, limits, path: `/games/${game}` });
  }

  /** One at a time, so that frames are never added twice. */
  refresh = () => {
    this.#loading = this.#loading.catch(() => {}).then(() => this.#load());
    return this.#loading;
  };

  async #load() {
    const view = await get(this.path);
    const changed = view.seq !== this.view?.seq || view.rematch !== this.view.rematch;
    if (view.hash !== this.frames.at(-1)?.event.hash) {
      const { frames } = await getAfter(`${this.path}/replay`, this.frames.at(-1)?.event);
      this.frames.push(...frames.filter((frame) => frame.seq <= view.seq));
    }
    this.view = view;
    if (view.you && view.status !== "finished") keepView(view);
    if (view.status === "finished" || view.status === "cancelled") this.stopFollowing?.();
    if (changed) await this.#draw();
  }

  async #draw() {
    const { view } = this;
    const others = listed(
      view.seats.filter((seat) => seat.seat !== view.you?.seat).map((seat) => seat.label),
    );
    const heading = others ? `Game with ${others}` : "Waiting for players";
    setTitle(view.you && view.turn === view.you.seat ? "● Your turn" : heading);
    if (view.status === "lobby" || view.status === "cancelled") return this.#drawLobby();
    if (this.#live) this.#live.advance();
    else this.#layTable(heading);
    if (this.#live.caughtUp) this.#drawActions();
  }

  async #drawLobby() {
    const { view } = this;
    const hasCut = this.frames.some(
      ({ event }) => event.type === "cut" && event.data.player === view.host,
    );
    if (view.status === "lobby" && view.host === session.player?.id && !hasCut) {
      // The game was made elsewhere. If this fails, another tab has cut, or the game has started.
      await addEntropy(view, "cut").catch(() => {});
    }
    fill(this.main, lobby(view, this.refresh));
  }

  #layTable(heading) {
    const onShow = (frame) => {
      this.#history.prepend(historyLine(this.game, frame));
      if (this.#live.caughtUp) this.#drawActions();
    };
    this.#live = new LiveBoard(this.game, this.frames, { refresh: this.refresh, onShow });
    fill(
      this.#history,
      this.frames.toReversed().map((frame) => historyLine(this.game, frame)),
    );
    const open =
      this.view.deal === "open" && h("p.panel.warn", "Open deal: anyone can work out every hand.");
    const help = h("details.panel", h("summary", "How to play"), rulesList(this.view));
    const side = h(
      "div.stack",
      open,
      this.#actions,
      this.#verdict,
      this.#disputes,
      help,
      panel("History", this.#history),
    );
    fill(this.main, h("h1.sr-only", heading), h("div.split", this.#live.element, side));
    this.#live.draw();
  }

  #drawActions() {
    const { view } = this;
    if (view.status === "finished") {
      fill(this.#actions, afterGame(view));
      this.checking ??= fairness(view).then(
        (verdict) => {
          fill(this.#verdict, verdict);
          if (verdict.matches(".bad")) this.main.prepend(this.#verdict);
        },
        (error) => toast(`The game could not be checked. ${error.message}`),
      );
      return;
    }
    const lastMove = this.frames.findLast(({ type }) => type === "asked" || type === "started");
    const idle = Date.now() - Date.parse(lastMove.event.at) > this.limits.idle_days * 86_400_000;
    fill(this.#actions, duringGame(view, { idle, refresh: this.refresh }));
  }

  async showDisputes() {
    if (!this.view.you) return;
    const { disputes } = await get(`${this.path}/disputes`);
    const line = ({ name, seq }) =>
      h(
        "li",
        h(
          "a",
          { href: linkTo(`${this.path}/audit/${seq}`) },
          h("bdi", name),
          ` disputed step ${seq}`,
        ),
      );
    fill(
      this.#disputes,
      disputes.length > 0 && panel("Disputes", h("ul.bullets", disputes.map(line))),
    );
  }
}

export async function show(main, game) {
  const page = new TablePage(main, game, (await get("/server")).limits);
  await page.refresh();
  if (page.view.status === "lobby" || page.view.status === "active") {
    page.stopFollowing = follow(
      game,
      () => page.frames.at(-1).event,
      page.refresh,
      (error) => fill(main, failure(error)),
    );
  }
  const showDisputes = () => page.showDisputes().catch(() => {});
  showDisputes();
  addEventListener("focus", showDisputes);
  // A rematch is no event of this game, so no stream tells of it.
  setInterval(() => {
    const { status, you, rematch } = page.view;
    if (status === "finished" && you && !rematch && !document.hidden)
      page.refresh().catch(() => {});
  }, REMATCH_POLL_MS);
}
