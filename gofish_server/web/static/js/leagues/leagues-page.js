// The player's leagues, and the form for a new one.

import { INVITED_ONLY, needsInvitation, suspension } from "../account/admission.js";
import { ensurePlayer, nameField, session } from "../account/session.js";
import { get, post } from "../core/api.js";
import { leaveFor } from "../core/navigation.js";
import { NAME_WORDS } from "../core/problems.js";
import { serverFacts } from "../core/server-facts.js";
import { randomText } from "../proof/kept.js";
import { t } from "../support/language.js";
import { PRESETS } from "../telling/rules.js";
import { field, form, select } from "../widgets/controls.js";
import { fill, h, panel, setTitle } from "../widgets/dom.js";
import { leagueEntry } from "./belonging.js";
import { isGoing, myLeagues } from "./leagues.js";

const DAY = 86_400;
// There is always a clock, or one absent player could keep a league from ending.
/** @type {[number, string][]} */
const CLOCKS = [
  [300, t("5 minutes: all play together")],
  [DAY, t("1 day: they play every day")],
  [3 * DAY, t("3 days: a weekend fits")],
  [7 * DAY, t("7 days: they play once a week")],
];
const HOW_TO_JOIN = t("To join one, open the link or scan the card that its organiser gives you.");
const WORDS = {
  ...NAME_WORDS,
  limit_reached: t("You have too many leagues going. End one first."),
};

/**
 * @param {Api["Server"]["limits"]} limits
 * @param {Api["Pack"][]} packs
 */
function newLeague(limits, packs) {
  // The same league, asked for again after a lost answer, is found and not made twice.
  /** @type {Map<string, string>} */
  const keys = new Map();
  /** @param {Record<string, string>} values */
  const create = async ({ name, league, rules, pack, clock, rated, holidays }) => {
    await ensurePlayer(name);
    const body = {
      name: league,
      rules: /** @type {Api["NewLeague"]["rules"]} */ (rules),
      pack: pack || null,
      turn_seconds: Number(clock),
      rated: Boolean(rated),
      holidays: Boolean(holidays),
    };
    const wish = JSON.stringify(body);
    const key = keys.get(wish) ?? randomText();
    keys.set(wish, key);
    const headers = { "Idempotency-Key": key };
    const { id } = await post("/leagues", body, { headers, words: WORDS });
    await leaveFor(`/leagues/${id}`);
  };
  /** @type {[string, string][]} */
  const presets = Object.entries(PRESETS).map(([preset, [label]]) => [preset, label]);
  const clocks = CLOCKS.filter(([seconds]) => seconds >= (limits.min_turn_seconds ?? 0));
  const about = h("p.soft", PRESETS.standard[1]);
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget }) => fill(about, PRESETS[currentTarget.value][1]);
  const chosen = new URLSearchParams(location.search).get("pack");
  // A pack may have fewer ranks, or smaller books, than the rules say.
  about.hidden = packs.some(({ id }) => id === chosen);
  return form(
    "form.panel",
    create,
    h("h2", t("Make a league")),
    h(
      "p.soft",
      t(
        "For a class, a club or a family, in games for two. You add the players next, and need not play yourself.",
      ),
    ),
    nameField(true),
    field(
      t("The league's name"),
      h("input", { name: "league", dir: "auto", maxlength: 64, required: true }),
    ),
    field(
      t("Pack of cards"),
      select(
        "pack",
        [
          ["", t("Plain playing cards")],
          ...packs.map(({ id, name }) => /** @type {const} */ ([id, name])),
        ],
        chosen,
        {
          onchange: ({ currentTarget }) => {
            about.hidden = Boolean(currentTarget.value);
          },
        },
      ),
    ),
    h("p.soft", h("a", { href: "/packs" }, t("Make a pack with your own words"))),
    field(t("Time for each ask"), select("clock", clocks, 3 * DAY)),
    h(
      "p.soft",
      t("If someone is late, the computer plays that turn. Three times in a row loses the game."),
    ),
    Boolean(limits.holiday_days) &&
      h(
        "label.check",
        h("input", { type: "checkbox", name: "holidays" }),
        t("Allow holidays: a player's clock stops while they are away"),
      ),
    h(
      "details",
      h("summary", t("Rules and ratings")),
      field(t("Rules"), select("rules", presets, "standard", { onchange })),
      about,
      h(
        "label.check",
        h("input", { type: "checkbox", name: "rated" }),
        t("Rated: its games change ratings"),
      ),
    ),
    h("div", h("button.primary", t("Make the league"))),
  );
}

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("Leagues"));
  const [leagues, { limits }, { packs }] = await Promise.all([
    myLeagues(),
    serverFacts(),
    get("/packs"),
  ]);
  const goingFirst = [...leagues].sort(
    (one, other) => Number(isGoing(other)) - Number(isGoing(one)),
  );
  const barred = needsInvitation() ? h("p.panel.warn", INVITED_ONLY) : suspension();
  fill(
    main,
    h(
      "div.stack.narrow",
      h("h1", t("Leagues")),
      leagues.length > 0 &&
        panel(t("Your leagues"), h("ul.list.plain", goingFirst.map(leagueEntry))),
      session.player?.managed
        ? h("p.soft", t("Your teacher puts you in leagues."))
        : [!leagues.length && h("p.soft", HOW_TO_JOIN), barred || newLeague(limits, packs)],
    ),
  );
}
