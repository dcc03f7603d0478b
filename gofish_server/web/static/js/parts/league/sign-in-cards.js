// Pupils' sign-in cards, to print and cut apart. The server never gives a code a second time.
import { button, confirm } from "../../lib/controls.js";
import { fill, h, svg } from "../../lib/dom.js";
import { warnOfLeavingUntil } from "../../lib/navigation.js";

// A scanner needs four light modules all round.
const QUIET_ZONE = 4;
const THIS_COMPUTER = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

function qrCode(rows) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ 0: { length }, index }) =>
        `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${length}v1h-${length}z`,
    ),
  );
  return svg(
    "svg.qr",
    { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code" },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: runs.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}

function addressWarning({ origin, hostname }) {
  const isLocal = THIS_COMPUTER.test(hostname);
  if (origin === location.origin && !isLocal) return null;
  const canType = THIS_COMPUTER.test(location.hostname) ? "" : " Pupils can still type their code.";
  const why = isLocal
    ? `The QR codes won't work on pupils' devices: they lead to ${origin}, which only the server's own computer can open.`
    : `The QR codes may not work: they lead to ${origin}, but you are using ${location.origin}. Try one before you print.`;
  return h(
    "p.panel.warn",
    `${why}${canType} The person who runs this server can put it right by setting GOFISH_PUBLIC_URL.`,
  );
}

function card({ name, code, url, qr }, league) {
  const { host, hostname } = new URL(url);
  const groups = code.split("-");
  const halves = [groups.slice(0, groups.length / 2), groups.slice(groups.length / 2)];
  return h(
    "li.sign-in-card",
    h("p.whose", h("strong", h("bdi", name)), h("small", "Go Fish: ", h("bdi", league))),
    qrCode(qr),
    h(
      "div",
      h(
        "p",
        "Scan this, or go to ",
        h("b", `${THIS_COMPUTER.test(hostname) ? location.host : host}/link`),
        " and type this code:",
      ),
      h("code", h("span", `${halves[0].join("-")}-`), h("span", halves[1].join("-"))),
      h("p", "Keep this card safe. Anyone who has it can play as you."),
    ),
  );
}

/** Shows the cards in `place`, and settles when the organiser has done with them. */
export function showCards(place, cards, league) {
  const one = cards.length === 1;
  const shown = new Promise((resolve) => {
    const done = async () => {
      const detail = "A card can't be shown again, though you can make a new one for any pupil.";
      if (!(await confirm("Printed or written down?", detail, "Yes, put away"))) return;
      fill(place);
      resolve();
    };
    fill(
      place,
      h(
        "section.panel.not-printed",
        h("h1", one ? "A sign-in card" : `${cards.length} sign-in cards`),
        h(
          "p",
          h("strong", one ? "It is shown only this once. " : "They are shown only this once. "),
          one ? "Print it, or let the pupil scan it now." : "Print them now, and cut them apart.",
        ),
        addressWarning(new URL(cards[0].url)),
        h(
          "div.row",
          button("Print", () => print(), "primary"),
          button("Done", done),
        ),
      ),
      h(
        "ul.sign-in-cards.plain",
        cards.map((each) => card(each, league)),
      ),
    );
    scrollTo(0, 0);
    place.querySelector("button").focus();
  });
  return warnOfLeavingUntil(shown);
}
