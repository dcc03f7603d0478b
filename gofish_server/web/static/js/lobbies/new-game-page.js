// The form for a new game.

import { isPupil } from "../account/company.js";
import { ensurePlayer, nameField, session } from "../account/session.js";
import { get } from "../core/api.js";
import { serverFacts } from "../core/server-facts.js";
import { sentences, span, units } from "../support/formats.js";
import { t, tc } from "../support/language.js";
import { BOTS, PRESETS } from "../telling/rules.js";
import { cardCount } from "../telling/words.js";
import { field, form, select } from "../widgets/controls.js";
import { everyPart, fill, h, panel, part, setTitle } from "../widgets/dom.js";
import { cardChooser } from "./card-chooser.js";
import { createGame } from "./seating.js";

/** @typedef {[value: unknown, label: string]} Option */
/** @typedef {{currentTarget: HTMLSelectElement}} Choosing */

const CLOCKS = [60, 300, 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];
const HOLIDAYS_FROM_SECONDS = 86400;
const CHALLENGE = "challenge:";
/** @param {string} who */
const isPerson = (who) => who === "friend" || who.startsWith(CHALLENGE);
/**
 * @param {number} most
 * @returns {Option[]}
 */
const cards = (most) =>
  Array.from({ length: most }, (_, index) => [index + 1, cardCount(index + 1)]);

/** @type {Record<string, [label: string, options: Option[]]>} */
const SWITCHES = {
  ranks: [
    t("How many ranks, at most"),
    [13, 12, 11, 10, 9, 8, 7, 6, 5, 4].map((count) => [count, String(count)]),
  ],
  copies: [
    t("Cards of each rank"),
    [
      [4, "4"],
      [2, "2"],
    ],
  ],
  hand_size: [t("Starting hand"), [[null, t("As usual: up to 7 cards")], ...cards(10)]],
  book_size: [
    tc("label: what makes a book", "A book is"),
    [
      [4, t("Four of a rank")],
      [2, tc("two cards of one rank", "A pair")],
    ],
  ],
  must_hold: [
    t("You may ask for"),
    [
      [true, t("A rank you hold")],
      [false, t("Any rank")],
    ],
  ],
  hand_over: [
    t("When asked, hand over"),
    [
      ["all", t("All of that rank")],
      ["one", t("One card")],
    ],
  ],
  lucky_fish_keeps_turn: [
    t("Drawing the rank you asked for"),
    [
      [true, t("Earns another go")],
      [false, t("Earns nothing")],
    ],
  ],
  book_keeps_turn: [
    t("Making a book"),
    [
      [true, t("Earns another go")],
      [false, t("Earns nothing")],
    ],
  ],
  pass_to: [
    t("The turn passes to"),
    [
      ["left", t("The next player")],
      ["asked", t("The player you asked")],
    ],
  ],
  refill: [t("An empty hand draws"), cards(7)],
  end: [
    t("The game ends when"),
    [
      ["all_books", t("Every book is down")],
      ["stock_empty", t("The stock runs out")],
      ["first_out", t("A hand is empty")],
    ],
  ],
  stall_limit: [
    t("Stop after this many useless asks"),
    [10, 25, 50, 100, 200].map((asks) => [asks, String(asks)]),
  ],
};

/** @param {Record<string, string>} values */
function planFrom(values) {
  const chosen = (/** @type {string} */ name) =>
    SWITCHES[name][1].find(([value]) => String(value) === values[name])?.[0];
  const seats = Number(values.seats);
  const tuned = {
    name: "simple",
    memory_limit: Number(values.memory_limit),
    error_margin: Number(values.error_margin),
  };
  const others = Array.from({ length: seats - 1 }, (_, index) => values[`seat${index}`]);
  const challenge = others.filter((who) => who.startsWith(CHALLENGE));
  // The form offers only values that the API takes.
  return /** @type {Api["NewGame"]} */ ({
    seats,
    pack: values.pack || null,
    challenge: challenge.map((who) => who.slice(CHALLENGE.length)),
    holidays: Boolean(values.holidays),
    rated: Boolean(values.rated) && others.every(isPerson),
    bots: others.filter((who) => !isPerson(who)).map((bot) => (bot === "simple" ? tuned : bot)),
    rules: Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, chosen(name)])),
    turn_seconds: Number(values.turn_seconds) || null,
    on_timeout: values.on_timeout,
    visibility: values.public ? "public" : "private",
  });
}

/**
 * Past opponents, the latest first. Those with the same name are numbered in that order.
 * @param {Api["Named"][]} opponents
 * @returns {Option[]}
 */
function challenges(opponents) {
  return opponents.map(({ id, name }, index) => {
    const namesakes = opponents.slice(0, index).filter((other) => other.name === name).length;
    const label = namesakes ? t("{name} ({number})", { name, number: namesakes + 1 }) : name;
    return [CHALLENGE + id, t("Challenge {name}", { name: label })];
  });
}

/** @param {Api["Named"][]} opponents */
function players(opponents) {
  /** @type {Option} */
  const person = ["friend", opponents.length ? t("A person, with a link") : t("A person")];
  // A pupil plays only the computer, and those whom they can challenge.
  const choices = [...(isPupil() ? [] : [person]), ...BOTS, ...challenges(opponents)];
  const usual = isPupil() ? "simple" : "friend";
  const wantsChallenge = new URLSearchParams(location.search).has("challenge");
  const first = wantsChallenge && opponents.length ? CHALLENGE + opponents[0].id : usual;
  const seats = h("div.fields");
  const order = h("p.soft");
  const rated = h(
    "label.check",
    h("input", { type: "checkbox", name: "rated" }),
    t("Rated: it changes the players' ratings"),
  );
  // The server seats bots at once, and people as they arrive.
  const showOrder = () => {
    const chosen = everyPart("select", seats).map(({ value }) => value);
    const challenged = chosen.filter((who) => who.startsWith(CHALLENGE));
    const mixed = chosen.some(isPerson) && !chosen.every(isPerson);
    rated.hidden = !chosen.every(isPerson);
    // Nobody can have two seats.
    for (const option of seats.querySelectorAll("option"))
      option.disabled = !option.selected && challenged.includes(option.value);
    fill(
      order,
      sentences(
        challenged.length > 0 && t("A challenge needs no link: it shows on their home page."),
        mixed && t("You go first, then the computer, then people in the order they join."),
      ),
    );
  };
  seats.addEventListener("change", showOrder);
  /** @param {number} count */
  const resize = (count) => {
    while (seats.children.length > count - 1) seats.lastChild?.remove();
    for (let index = seats.children.length; index < count - 1; index++) {
      seats.append(
        field(
          index
            ? tc("label: one more opponent", "And against")
            : tc("label: an opponent", "Play against"),
          select(`seat${index}`, choices, index ? usual : first),
        ),
      );
    }
    showOrder();
  };
  resize(2);
  /** @type {Option[]} */
  const sizes = [2, 3, 4, 5, 6].map((count) => [
    count,
    t({ one: "{count} player", other: "{count} players" }, { count }),
  ]);
  /**
   * @param {string} name
   * @param {number} value
   * @param {number} max
   * @param {number} step
   */
  const number = (name, value, max, step) =>
    h("input", { name, type: "number", min: 0, max, step, value, required: true });
  return panel(
    t("Players"),
    nameField(true),
    field(
      tc("how many players a game has", "Seats"),
      select("seats", sizes, 2, { onchange: (event) => resize(Number(event.currentTarget.value)) }),
    ),
    seats,
    order,
    !isPupil() &&
      h(
        "label.check",
        h("input", { type: "checkbox", name: "public" }),
        t("Public: anyone can join or watch"),
      ),
    rated,
    h(
      "details",
      h("summary", t("Tune the simple computer")),
      h(
        "div.fields",
        field(
          tc("label: how many asks a computer player remembers", "Asks it remembers"),
          number("memory_limit", 5, 1000, 1),
        ),
        field(t("Carelessness (0 is none)"), number("error_margin", 0.15, 10, 0.01)),
      ),
    ),
  );
}

/**
 * @param {Record<string, Record<string, unknown>>} usual
 * @param {Awaited<ReturnType<typeof cardChooser>>} chooser
 */
function rules(usual, chooser) {
  /** @type {typeof usual} */
  const presets = {};
  for (const name of Object.keys(usual)) presets[name] = { ranks: 13, copies: 4, ...usual[name] };
  const control = (/** @type {string} */ name) =>
    /** @type {HTMLSelectElement} */ (part(`[name=${name}]`, switches));
  const about = h("p.soft");
  const switches = h("div.fields");
  let base = "standard";
  const describe = () => {
    const changes = everyPart("select", switches)
      .filter(({ name, value }) => value !== String(presets[base][name]))
      .map(({ name, selectedOptions }) =>
        t("{rule}: {choice}.", { rule: SWITCHES[name][0], choice: selectedOptions[0].text }),
      );
    const [label, description] = PRESETS[base];
    fill(
      about,
      changes.length
        ? sentences(t("{rules}, with your changes.", { rules: label }), ...changes)
        : description,
    );
  };
  // Two cards can't make a book of four.
  switches.addEventListener("change", ({ target }) => {
    const [copies, book] = [control("copies"), control("book_size")];
    if (copies.value < book.value && target === copies) book.value = "2";
    else if (copies.value < book.value) copies.value = "4";
    describe();
  });
  /** @param {string} preset */
  const choose = (preset) => {
    base = preset;
    fill(
      switches,
      Object.entries(SWITCHES).map(([name, [label, options]]) =>
        field(label, select(name, options, presets[preset][name])),
      ),
    );
    hadPairs = false;
    fitPack();
  };
  let hadPairs = false;
  const fitPack = () => {
    const { value } = /** @type {HTMLInputElement} */ (part(":checked", chooser.element));
    const pack = chooser.packs.find(({ id }) => id === value);
    const hasPairs = Boolean(pack?.items.some(({ partner }) => partner));
    for (const name of hasPairs || hadPairs ? ["copies", "book_size"] : [])
      control(name).value = hasPairs ? "2" : String(presets[base][name]);
    hadPairs = hasPairs;
    describe();
  };
  choose(base);
  chooser.element.addEventListener("change", fitPack);
  /** @type {Option[]} */
  const names = Object.entries(PRESETS).map(([preset, [label]]) => [preset, label]);
  return panel(
    t("Cards and rules"),
    chooser.element,
    field(
      tc("label: a set of rules to change", "Start from"),
      select("preset", names, "standard", {
        onchange: (event) => choose(event.currentTarget.value),
      }),
    ),
    about,
    h("details", h("summary", t("House rules")), switches),
  );
}

/** @param {Api["Server"]["limits"]} limits */
function clock(limits) {
  /** @type {Option[]} */
  const times = CLOCKS.filter((seconds) => seconds >= (limits.min_turn_seconds ?? 0)).map(
    (seconds) => [seconds, span(seconds)],
  );
  /** @type {Option[]} */
  const late = [
    ["auto_ask", t("The computer plays that turn")],
    ["forfeit", t("They lose the game")],
  ];
  const allowed = h("input", { type: "checkbox", name: "holidays" });
  const holidays = h(
    "div",
    { hidden: true },
    h("label.check", allowed, t("Allow holidays")),
    h(
      "p.soft",
      t("A player's clock stops while they are away, for up to {span} a year.", {
        span: units(limits.holiday_days ?? 0, "day"),
      }),
    ),
  );
  let hostHasChosen = false;
  allowed.addEventListener("change", () => {
    hostHasChosen = true;
  });
  /** @param {Choosing} event */
  const onchange = ({ currentTarget }) => {
    const seconds = Number(currentTarget.value);
    holidays.hidden = allowed.disabled = !seconds || !limits.holiday_days;
    if (!hostHasChosen) allowed.checked = seconds >= HOLIDAYS_FROM_SECONDS;
  };
  return panel(
    tc("a game's time limit", "Clock"),
    h(
      "div.fields",
      field(
        t("Time for each ask"),
        select("turn_seconds", [[0, t("No limit")], ...times], 0, { onchange }),
      ),
      field(t("If someone runs out of time"), select("on_timeout", late)),
    ),
    holidays,
  );
}

/** @param {HTMLElement} main */
export async function show(main) {
  setTitle(t("New game"));
  const [{ presets, limits }, opponents, chooser] = await Promise.all([
    serverFacts(),
    session.player ? get("/me/opponents") : { players: [] },
    cardChooser(""),
  ]);
  /** @param {Record<string, string>} values */
  const create = async (values) => {
    await ensurePlayer(values.name);
    await createGame(planFrom(values));
  };
  fill(
    main,
    form(
      "form.stack.narrow",
      create,
      h("h1", t("New game")),
      players(opponents.players),
      rules(presets, chooser),
      clock(limits),
      h("button.primary", t("Create the game")),
    ),
  );
}
