// The replay of a game on this server.
import { get, insist } from "../lib/api.js";
import { button, copyable } from "../lib/controls.js";
import { fill, h, panel, setTitle } from "../lib/dom.js";
import { createGame } from "../lib/games.js";
import { linkTo } from "../lib/navigation.js";
import { explain } from "../lib/problems.js";
import { ensurePlayer } from "../lib/session.js";
import { disputeList, watchDisputes } from "../parts/disputes.js";
import { recordButton, showFairness } from "../parts/fairness.js";
import { review } from "../parts/review.js";
import { Viewer } from "../parts/viewer.js";
import { voidNote } from "../parts/voided.js";

async function playAgain({ seats, rules, seed, deck }) {
  await ensurePlayer();
  await createGame({
    seats: seats.length,
    bots: seats.slice(1).map((seat) => seat.bot?.name ?? "simple"),
    rules,
    seed,
    deck,
  });
}

export async function show(main, game) {
  setTitle("Replay");
  const path = `/games/${game}`;
  const view = await get(path);
  if (view.status === "lobby" || view.status === "cancelled") return location.replace(linkTo(path));
  const finished = view.status === "finished";
  const query = new URLSearchParams(location.search);
  const as = view.seats[query.get("as")]?.seat ?? "all";
  const framesAs = async (whose) =>
    (await get(`${path}/replay${finished ? `?as=${whose}` : ""}`)).frames;
  const [frames, summary] = await Promise.all([framesAs(as), finished && get(`${path}/summary`)]);

  const share = copyable("Link to this step (anyone with it can watch)", "");
  const reviewBox = h("div.stack");
  let reviewed;
  let addressTimer;

  function onStep(seq, whose) {
    const address = linkTo(`${path}/replay?at=${seq}${whose === "all" ? "" : `&as=${whose}`}`);
    const key =
      view.visibility === "private" && view.invite && !address.includes("#")
        ? `#invite=${view.invite}`
        : "";
    share.querySelector("input").value = location.origin + address + key;
    // Browsers limit how often the address may change.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address), 150);
    const seat = whose === "all" ? view.you?.seat : Number(whose);
    if (finished && seat !== undefined && seat !== reviewed) showReview(seat);
  }

  async function showReview(seat) {
    reviewed = seat;
    fill(reviewBox);
    const shown = await insist(() => get(`${path}/review?as=${seat}`)).then(
      (found) => review(found, viewer.labels, (seq) => viewer.reveal(seq)),
      (error) =>
        panel(
          "The review didn't load",
          h("p", explain(error)),
          h(
            "div",
            button("Try again", () => showReview(seat)),
          ),
        ),
    );
    if (reviewed === seat) fill(reviewBox, shown);
  }

  const viewer = new Viewer({
    game,
    isPlayer: Boolean(view.you),
    frames,
    as,
    summary,
    framesAs: finished && framesAs,
    onStep,
  });
  const [disputes, verdict] = [h("div.stack"), h("div.stack")];
  const more = panel(
    view.deal === "open" ? "This game (the host chose the deal)" : "This game",
    share,
    h(
      "div.row",
      h("a.button", { href: linkTo(path) }, "Back to the table"),
      finished
        ? button(
            view.you?.seat === 0 ? "Play this deal again" : "Play this deal from the first seat",
            () => playAgain(view),
          )
        : recordButton(game),
    ),
  );
  viewer.mount(main, {
    heading: "Replay",
    at: Number(query.get("at")),
    below: [reviewBox, more],
    beside: [voidNote(view), disputes, verdict],
  });
  if (finished) showFairness(verdict, view);
  if (!view.you) return;
  watchDisputes(game, (all) => {
    viewer.history.markDisputes(all);
    fill(disputes, disputeList(game, all));
  });
}
