// Looking a new pack over: its words and pictures, each beside the card that it makes.

import { post } from "../core/api.js";
import { leaveFor } from "../core/navigation.js";
import { inTab } from "../core/storage.js";
import { card } from "../games/cards.js";
import { randomText } from "../proof/kept.js";
import { listed } from "../support/formats.js";
import { t } from "../support/language.js";
import { RANKS } from "../telling/pack.js";
import { button, confirm, field, form, select } from "../widgets/controls.js";
import { everyPart, fill, h } from "../widgets/dom.js";
import { facesIn } from "./in-game.js";
import { languageChoices, TAUGHT } from "./languages.js";
import { pickPicture } from "./picture-picker.js";

/**
 * @typedef {Pick<Api["Pack"], "name" | "language" | "items">
 *   & {pictures: Record<string, string>, leftOut: string[]}} Draft
 */

const FEWEST = 4;
const WORDS = {
  limit_reached: t("You have too many packs. Delete one first."),
  unknown_picture: t("A photo is no longer on the server. Choose the photos again."),
};

/**
 * A phone may close the page while its camera is open.
 * @param {Draft | null} draft
 */
const keep = (draft) => inTab.write("pack-draft", draft);

/** @returns {Draft | null} */
export const keptDraft = () => inTab.read("pack-draft");

/**
 * Without its empty rows and partners.
 * @param {Draft} draft
 */
const itemsOf = ({ items }) =>
  items
    .filter(({ word }) => word.trim())
    .map(({ partner, ...face }) => (partner?.word.trim() ? { ...face, partner } : face));

/** @param {Api["Item"][]} items */
function fault(items) {
  if (items.length < FEWEST) return t("A pack needs at least four words.");
  /** @param {Api["Face"]} face */
  const look = ({ word, picture }) => `${word.trim().toLowerCase()} ${picture}`;
  const twin = items
    .flatMap((item, at) => {
      const earlier = facesIn({ items: items.slice(0, at) }).map(look);
      return facesIn({ items: [item] }).filter((face) => earlier.includes(look(face)));
    })
    .at(0);
  return twin && t("“{word}” is there twice. Change one of them.", { word: twin.word });
}

/**
 * @param {Draft} draft
 * @param {number} at
 * @param {Api["Face"]} face
 */
function faceFields(draft, at, face) {
  const [number, isPartner] = [at + 1, face !== draft.items[at]];
  const label = isPartner ? t("Partner {number}", { number }) : t("Word {number}", { number });
  const draw = () => {
    fill(picture, card(RANKS[at] + (isPartner ? "D" : "C"), draft));
    // A picture with no word would be left out unseen.
    input.required = Boolean(face.picture || draft.items[at].partner?.word) && !face.word;
    keep(draft);
  };
  const onclick = () =>
    pickPicture(face.word, (chosen, url) => {
      face.picture = chosen;
      if (chosen && url) draft.pictures[chosen] = url;
      draw();
    });
  const oninput = () => {
    face.word = input.value;
    draw();
  };
  const picture = h("button.card-button", {
    type: "button",
    "aria-label": t("Picture: {which}", { which: label }),
    onclick,
  });
  /** @type {HTMLInputElement} */
  const input = h("input", {
    value: face.word,
    maxlength: 40,
    dir: "auto",
    autocapitalize: "off",
    placeholder: label,
    "aria-label": label,
    oninput,
    // Enter would save half a pack.
    onkeydown: (event) => event.key === "Enter" && event.preventDefault(),
  });
  draw();
  return [picture, input];
}

/** @param {Draft} draft */
function cardRows(draft) {
  const [element, { items }] = [h("div.stack"), draft];
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onchange = ({ currentTarget: { checked } }) => {
    for (const item of items) {
      if (item.partner) parted.set(item, item.partner);
      item.partner = checked ? parted.get(item) : undefined;
    }
    draw();
  };
  /** @type {Map<Api["Item"], Api["Face"]>} So that unticking by mistake loses nothing. */
  const parted = new Map();
  const checked = items.some((item) => item.partner);
  const pairs = h("input", { type: "checkbox", name: "partners", checked, onchange });
  const add = () => {
    items.push({ word: "" });
    draw();
    everyPart("input", everyPart("li", element).at(-1))[0].focus();
  };
  /**
   * @param {Api["Item"]} item
   * @param {number} at
   */
  const row = (item, at) => {
    const onclick = () => {
      items.splice(at, 1);
      draw();
    };
    const label = t("Remove word {number}", { number: at + 1 });
    return h(
      "li.pack-row",
      faceFields(draft, at, item),
      h("button", { type: "button", "aria-label": label, onclick }, "✕"),
      item.partner && faceFields(draft, at, item.partner),
    );
  };
  function draw() {
    if (pairs.checked) for (const item of items) item.partner ??= { word: "" };
    fill(
      element,
      h("label.check", pairs, t("Pairs: each word has a partner, like 3 and 7")),
      h("p.soft", t("Tap a card to give it an emoji or a photo.")),
      h("ol.list.plain", items.map(row)),
      items.length < RANKS.length && h("div", button(t("Add a word"), add)),
    );
    keep(draft);
  }
  draw();
  return element;
}

/**
 * @param {Draft} draft
 * @param {string[]} languages The server's own.
 */
export function editor(draft, languages) {
  const trouble = h("p.soft.trouble", { role: "alert" });
  // The same pack, sent again after a lost answer, is found and not made twice.
  let sent = { wish: "", key: "" };
  const save = async () => {
    const body = { name: draft.name, language: draft.language, items: itemsOf(draft) };
    const isHalf = draft.items.some(({ word, partner }) => partner?.word.trim() && !word.trim());
    fill(
      trouble,
      isHalf ? t("One pair has only its partner. Type its word too.") : fault(body.items),
    );
    if (trouble.textContent) return;
    const wish = JSON.stringify(body);
    if (wish !== sent.wish) sent = { wish, key: randomText() };
    const headers = { "Idempotency-Key": sent.key };
    const { id } = await post("/packs", body, { headers, words: WORDS });
    keep(null);
    await leaveFor(`/packs/${id}`);
  };
  const giveUp = async () => {
    const detail = t("The words and pictures on this page will be lost.");
    if (!(await confirm(t("Throw this pack away?"), detail, t("Throw it away")))) return;
    keep(null);
    await leaveFor("/packs");
  };
  /** @param {"name" | "language"} what */
  const note =
    (what) =>
    (/** @type {{currentTarget: {value: string}}} */ { currentTarget }) => {
      draft[what] = currentTarget.value;
      keep(draft);
    };
  const name = { value: draft.name, maxlength: 64, dir: "auto", required: true };
  const choices = languageChoices([draft.language, ...languages, ...TAUGHT]);
  return form(
    "form.panel.narrow",
    save,
    h("h1", t("Your new pack")),
    field(t("The pack's name"), h("input", { ...name, oninput: note("name") })),
    field(
      t("The language of its words"),
      select("language", choices, draft.language, { onchange: note("language") }),
    ),
    draft.leftOut.length > 0 &&
      h(
        "p.soft",
        t("Left out: {rows}. A pack holds up to 13 different words of up to 40 letters.", {
          rows: listed(draft.leftOut.map((quoted) => t("“{quoted}”", { quoted }))),
        }),
      ),
    cardRows(draft),
    trouble,
    h("div.row", h("button.primary", t("Save the pack")), button(t("Throw it away"), giveUp)),
  );
}
