// One league: gathering its players, then its games and standings.
import { get, insist, nullOn, post } from "../lib/api.js";
import { button, confirm, copyable, form } from "../lib/controls.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { isGoing, leagueState, playerLabels } from "../lib/leagues.js";
import { keepFresh } from "../lib/live.js";
import { invite, leaveFor, restart } from "../lib/navigation.js";
import { clockName, clockWords, howToPlay, presetName } from "../lib/rules.js";
import { serverFacts } from "../lib/server-facts.js";
import { ensurePlayer, nameField, session } from "../lib/session.js";
import { counted, listed } from "../lib/words.js";
import { suspension } from "../parts/admission.js";
import { isArbiter } from "../parts/arbiter/waiting.js";
import { classList } from "../parts/league/class-list.js";
import { countDisputes, endButton, roster, running } from "../parts/league/organiser.js";
import { myPairings, rounds } from "../parts/league/pairings.js";
import { showCards } from "../parts/league/sign-in-cards.js";
import { standings } from "../parts/league/standings.js";
import { startForm } from "../parts/league/start.js";
import { RATED } from "../parts/lobby.js";

// Other people's games and arrivals are on no stream of the player's.
const REFRESH_MS = 15_000;
// The server rebuilds a game for each open dispute.
const DISPUTES_MS = 60_000;
const JOIN_WORDS = {
  league_closed: "This league has started or ended, so nobody can join it.",
  removed: "The organiser took you out of this league, so you can't join it again.",
  limit_reached: "This league is full.",
  blocked: "You can't join this league.",
};

const notFound = () =>
  h(
    "section.panel.narrow",
    h("h1", "No league here"),
    h(
      "p",
      "If you were invited, ask for the whole link again. If you are in it, sign in as yourself.",
    ),
    h(
      "div.row",
      h(
        "a.button.primary",
        { href: "/link" },
        session.player ? "Sign in as someone else" : "Sign in",
      ),
      h("a.button", { href: "/" }, "Home"),
    ),
  );

const folded = (key, title, ...children) =>
  h("details.panel", { "data-fold": key }, h("summary", title), h("div.stack", children));

/** As `fill`, but what the reader has unfolded stays so. */
function redraw(parent, ...children) {
  const open = [...parent.querySelectorAll("[data-fold][open]")].map(({ dataset }) => dataset.fold);
  const fresh = h("div", children);
  for (const each of fresh.querySelectorAll("[data-fold]"))
    each.open = open.includes(each.dataset.fold);
  fill(parent, [...fresh.children]);
}

class LeaguePage {
  #cards = h("div.stack");
  // Forms are made once, between the parts that are redrawn, so that nothing typed is lost.
  #above = h("div.stack");
  #forms = h("div.stack");
  #below = h("div.stack");
  #startBox = h("div.stack");
  #end = h("div.stack");
  #page = h("div.stack", this.#above, this.#forms, this.#below, this.#startBox, this.#end);
  #start = null;
  #disputes = null;
  #drawn = "";
  #asked = 0;

  constructor(league, facts) {
    Object.assign(this, { league, facts, path: `/leagues/${league.id}` });
    this.organises = league.organiser.id === session.player?.id;
    this.element = h("div.stack.narrow.league", this.#cards, this.#page);
    if (league.status === "lobby") this.#makeForms();
    this.#draw();
    if (isGoing(league)) keepFresh(this.refresh, REFRESH_MS);
    if (this.organises) keepFresh(() => this.#countDisputes(), DISPUTES_MS)();
  }

  get #me() {
    return this.league.standings.find(({ player }) => player === session.player?.id);
  }

  refresh = async () => {
    const asked = ++this.#asked;
    const league = await get(this.path).catch(nullOn("league_not_found"));
    if (!league) await restart();
    if (asked !== this.#asked) return;
    this.league = league;
    this.#draw();
  };

  async #countDisputes() {
    if (!this.league.pairings.length) return;
    this.#disputes = await countDisputes(this.league);
    this.#draw();
  }

  #showCards = async (cards) => {
    this.#page.hidden = true;
    this.refresh().catch(() => {});
    await showCards(this.#cards, cards, this.league.name);
    this.#page.hidden = false;
    scrollTo(0, 0);
  };

  #join = async ({ name } = {}) => {
    const isNew = !session.player;
    await ensurePlayer(name);
    await insist(() => post(`${this.path}/join`, { invite }, { words: JOIN_WORDS }));
    await (isNew ? restart() : this.refresh());
  };

  #withdraw = async () => {
    const hasStarted = this.league.status !== "lobby";
    const detail = hasStarted
      ? "Your results stand, and your other games go to your opponents. You can't come back."
      : "You can join again with its link, until it starts.";
    if (!(await confirm("Withdraw from this league?", detail, "Withdraw"))) return;
    await insist(() => post(`${this.path}/withdraw`, {}));
    await (hasStarted || this.organises ? this.refresh() : leaveFor("/leagues"));
  };

  #makeForms() {
    const { league, path } = this;
    if (!this.organises) {
      const join = form(
        "form.panel",
        this.#join,
        nameField(true),
        h("button.primary", "Join the league"),
      );
      return fill(this.#forms, suspension() || join);
    }
    const members = () => this.league.standings.map(({ name }) => name);
    const makesCards = this.facts.signup !== "invited" || isArbiter();
    fill(
      this.#forms,
      panel(
        "Add players",
        copyable("Send them this link", `${location.origin}${path}#invite=${league.invite}`),
        makesCards &&
          h(
            "details.part",
            h("summary", "Or print sign-in cards from a class list"),
            classList(league.id, { members, onCards: this.#showCards }),
          ),
      ),
    );
    this.#start = startForm(league, async (schedule) => {
      await insist(() => post(`${path}/start`, schedule)).then(this.refresh);
      scrollTo(0, 0);
    });
    fill(this.#startBox, this.#start.element);
  }

  #draw() {
    const { league, organises } = this;
    const state = JSON.stringify([league, this.#disputes]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    setTitle(league.name);
    const labels = playerLabels(league);
    const isLobby = league.status === "lobby";
    const isIn = Boolean(this.#me) && !this.#me.withdrawn;
    this.#forms.hidden = !isLobby || (isIn && !organises);
    this.#startBox.hidden = !isLobby;
    this.#start?.update(league.standings.length);
    redraw(this.#above, this.#heading(labels));
    redraw(this.#below, isLobby ? this.#gathering(labels) : this.#results(labels, isIn));
    redraw(
      this.#end,
      folded(
        "rules",
        "The rules",
        h(
          "ul.bullets",
          [league.rated && RATED, clockWords(league), ...howToPlay(league.rules)].map(
            (line) => line && h("li", line),
          ),
        ),
      ),
      isGoing(league) &&
        h(
          "div.row",
          isIn && button("Withdraw", this.#withdraw, "danger"),
          organises && endButton(league, this.refresh),
        ),
    );
  }

  #news(labels) {
    const { status, paused, standings: lines } = this.league;
    if (paused)
      return h("p.panel.warn", "The league is paused. No clock runs, and no game starts.");
    if (status === "finished") {
      const first = lines.filter(({ place, points }) => place === 1 && points > 0);
      const names = listed(first.map(({ player }) => labels.get(player)));
      return (
        names && h("p.panel.good", `${names} ${first.length > 1 ? "share first place" : "won"}.`)
      );
    }
    if (this.#me?.withdrawn) return h("p", "You are no longer in this league. Your results stand.");
    if (this.organises || status === "cancelled") return null;
    if (status === "active") return !this.#me && h("p", "It has started, so nobody can join it.");
    return (
      this.#me &&
      h("p.panel.good", "You are in. When it starts, your games will be on your home page.")
    );
  }

  #heading(labels) {
    const { league } = this;
    const about = [
      leagueState(league),
      presetName(league.rules, this.facts.presets),
      clockName(league),
      league.rated && "Rated",
    ];
    return h(
      "section.panel",
      h("h1", h("bdi", league.name)),
      h(
        "p.soft",
        "A league organised by ",
        this.organises ? "you" : h("bdi", league.organiser.name),
        about.map((words) => words && ` · ${words}`),
      ),
      this.#news(labels),
    );
  }

  #roster(labels) {
    return roster(this.league, labels, { refresh: this.refresh, onCards: this.#showCards });
  }

  #gathering(labels) {
    const title = labels.size ? `${counted(labels.size, "player")} so far` : "No players yet";
    const names = [...labels.values()].sort((one, other) => one.localeCompare(other));
    return panel(
      title,
      h(
        "p.soft",
        names.map((name, index) => [index > 0 && ", ", h("bdi", name)]),
      ),
      this.organises && [
        labels.size > 0 &&
          h(
            "details",
            { "data-fold": "players" },
            h("summary", "New cards, or take someone out"),
            this.#roster(labels),
          ),
        !this.#me && h("div", button("Join as a player too", this.#join)),
      ],
    );
  }

  #results(labels, isIn) {
    const { league, organises } = this;
    if (!league.pairings.length) return null;
    const isActive = league.status === "active";
    return [
      organises && running(league, this.#disputes, this.refresh),
      isActive && isIn && myPairings(league, labels),
      standings(league, labels, { canDownload: organises || Boolean(this.#me) }),
      rounds(league, labels, { organises }),
      organises &&
        isActive &&
        folded("players", "New cards, or take someone out", this.#roster(labels)),
    ];
  }
}

export async function show(main, id) {
  const [league, facts] = await Promise.all([
    get(`/leagues/${id}`).catch(nullOn("league_not_found", "not_found")),
    serverFacts(),
  ]);
  if (!league) setTitle("No league here");
  fill(main, league ? new LeaguePage(league, facts).element : notFound());
}
