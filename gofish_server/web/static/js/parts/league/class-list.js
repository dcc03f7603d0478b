// A class list: pasted or uploaded, looked over, and then made into accounts.
import { post } from "../../lib/api.js";
import { button, field, form } from "../../lib/controls.js";
import { fill, h } from "../../lib/dom.js";
import { randomText } from "../../lib/kept.js";
import { explain } from "../../lib/problems.js";
import { inTab } from "../../lib/storage.js";
import { counted } from "../../lib/words.js";

const MOST_PLAYERS = 120;
const READING_WORDS = {
  body_too_large: "That is too big for a class list. Copy just the names, and paste them.",
};
const MAKING_WORDS = {
  invalid_field: "One of the names won't work. Each needs letters or numbers in it.",
  limit_reached: `A league takes up to ${MOST_PLAYERS} players. Make a second one for the rest.`,
  not_arbiter:
    "Here only an arbiter can make accounts. Send your pupils the league's link instead.",
  league_closed: "The league has started or ended, so nobody can be added.",
};

const folded = (name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

/** Until it has had an answer, this tab sends the same key, so that a retry makes nobody twice. */
async function makePupils(league, names) {
  const shelf = `pupils:${league}`;
  const key = inTab.read(shelf) ?? randomText();
  inTab.write(shelf, key);
  const options = { headers: { "Idempotency-Key": key }, words: MAKING_WORDS };
  const { cards } = await post(`/leagues/${league}/pupils`, { names }, options);
  inTab.write(shelf, null);
  return cards;
}

/** `members` gives the names of those who are in already. `onCards` gets the new pupils' cards. */
export function classList(league, { members, onCards }) {
  const element = h("div.stack");
  const trouble = h("p.soft.trouble", { role: "alert" });
  const pasted = h("textarea", { name: "list", rows: 5, required: true, spellcheck: "false" });
  const telling = (work) => {
    fill(trouble);
    return work.catch((error) => fill(trouble, explain(error)));
  };
  const read = (bytes) =>
    telling(post("/class-lists", bytes, { words: READING_WORDS }).then(review));

  function ask() {
    const onchange = async ({ target }) => {
      if (target.files.length) await read(target.files[0]);
      // So that the same file can be chosen again once it is put right.
      target.value = "";
    };
    fill(trouble);
    fill(
      element,
      form(
        "form.stack",
        ({ list }) => read(new Blob([list])),
        field("Paste the names, one on each line", pasted),
        h("div", h("button", "Read the names")),
      ),
      field("Or choose a CSV or text file", h("input", { type: "file", onchange })),
      trouble,
    );
  }

  function review({ names }) {
    const list = h("ol.names.plain", { oninput: mark }, names.map(row));
    const [make, doubles] = [h("button.primary"), h("p.soft", { role: "status" })];
    const typed = () => [...list.querySelectorAll("input")].filter(({ value }) => value.trim());

    function row(name, index) {
      const remove = () => {
        line.remove();
        mark();
      };
      const input = h("input", { value: name, maxlength: 64, "aria-label": `Name ${index + 1}` });
      const line = h("li", input, button("Remove", remove, "link"), h("span.tag.gold"));
      return line;
    }

    function mark() {
      const [all, already] = [typed().map(({ value }) => folded(value)), members().map(folded)];
      let marked = 0;
      for (const { firstChild: input, lastChild: tag } of list.children) {
        const name = folded(input.value);
        const isDouble = all.indexOf(name) !== all.lastIndexOf(name);
        fill(tag, already.includes(name) ? "Already in the league" : isDouble && "Same name twice");
        tag.hidden = !tag.textContent;
        marked += !tag.hidden;
      }
      fill(
        doubles,
        marked > 0 &&
          `${counted(marked, "name")} to check. Each line gets its own account: remove a repeat, or add an initial.`,
      );
      fill(make, `Make ${counted(all.length, "sign-in card")}`);
      make.hidden = all.length === 0;
    }

    async function enrol() {
      const wanted = typed().map(({ value }) => value.trim());
      if (wanted.length > MOST_PLAYERS) return fill(trouble, MAKING_WORDS.limit_reached);
      const cards = await makePupils(league, wanted);
      pasted.value = "";
      ask();
      element.closest("details")?.removeAttribute("open");
      onCards(cards);
    }

    mark();
    fill(
      element,
      form(
        "form.stack",
        () => telling(enrol()),
        h("p", "Check the names. Everyone in the league will see them, so first names may do."),
        list,
        doubles,
        trouble,
        h("div.row", make, button("Go back", ask)),
      ),
    );
  }

  ask();
  return element;
}
