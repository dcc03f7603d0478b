// The replay of a record from a file, which may come from any server.
import { post } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { fill, h, setTitle } from "../lib/dom.js";
import { Viewer } from "../parts/viewer.js";

function provenance({ signed_here, deal, summary }) {
  const lines = [
    summary.result
      ? "Every step follows from the deal."
      : "The game is unfinished, so only its public story can be told.",
    signed_here
      ? "This server signed it."
      : "It was signed by a key that this server doesn't know. Check that with gofish verify.",
    deal === "open" && "It is an open deal.",
  ];
  return h(
    "section.panel",
    h("h2", "This record"),
    h("p", lines.filter(Boolean).join(" ")),
    h("a", { href: "/replay" }, "Open another"),
  );
}

export function show(main) {
  setTitle("Open a record");
  const problem = h("p.danger", { role: "alert" });

  async function open(file) {
    const read = (as) => post(`/records/replay?as=${as}`, file);
    const found = await read("all");
    const summary = found.summary.result && found.summary;
    const framesAs = summary && (async (as) => (await read(as)).frames);
    const viewer = new Viewer({ game: null, frames: found.frames, as: "all", summary, framesAs });
    viewer.mount(main, { heading: "Replay of a record", beside: provenance(found) });
  }

  const onchange = ({ target }) =>
    target.files[0] &&
    open(target.files[0]).catch((error) => {
      problem.textContent = error.message;
    });
  fill(
    main,
    h(
      "section.panel.narrow",
      h("h1", "Open a record"),
      h(
        "p.soft",
        "Replay a game from a downloaded record. The server checks it, and stores nothing.",
      ),
      field(
        "Record file",
        h("input", { type: "file", accept: ".json,application/json", onchange }),
      ),
      problem,
    ),
  );
}
