// All that was said and done about a dispute, in order, for its players and its arbiters.
import { h } from "../lib/dom.js";
import { moment } from "../lib/words.js";

const DECISIONS = { upheld: "Upheld", rejected: "Rejected" };
const RULED = { upheld: "upheld it", rejected: "rejected it" };

export const statementInput = (name, required = true) =>
  h("textarea", { name, rows: 3, maxlength: 1000, required });

export const said = (text) => h("p.said", { dir: "auto" }, text);

/** Who made a ruling or looked at the cards, at the start of a sentence. */
export const arbiterName = ({ arbiter, name }) =>
  arbiter ? ["Arbiter ", h("bdi", name)] : "The person who runs this server";

export const outcomeTags = ({ decision, void: isVoid }) => [
  h("span.tag", DECISIONS[decision] ?? "Answered"),
  isVoid && h("span.tag.gold", "Game void"),
];

function ruling(each, isLatest) {
  const did = `${RULED[each.decision] ?? "answered"}${each.void ? ", and voided the game," : ""}`;
  return h(
    "li.entry",
    { class: isLatest && "ruling" },
    h("p.soft", arbiterName(each), " ", h("strong", did), ` on ${moment(each.at)}:`),
    said(each.text),
    !isLatest && h("p.soft", "There is a later ruling."),
  );
}

const statement = (name, did, at, text) =>
  h("li.entry", h("p.soft", h("bdi", name), ` ${did} on ${moment(at)}:`), said(text));

const reveal = (each) =>
  h(
    "li.entry.marked",
    h("p", arbiterName(each), ` looked at this turn's hidden cards on ${moment(each.at)}.`),
  );

export function statements({ name, created_at, reason, replies, reveals, rulings }) {
  const later = [
    ...replies.map((each) => [each.at, statement(each.name, "replied", each.at, each.text)]),
    ...reveals.map((each) => [each.at, reveal(each)]),
    ...rulings.map((each) => [each.at, ruling(each, each === rulings.at(-1))]),
  ].sort(([one], [other]) => Date.parse(one) - Date.parse(other));
  return h(
    "ol.stack.plain",
    statement(name, "disputed this", created_at, reason),
    later.map(([, line]) => line),
  );
}
