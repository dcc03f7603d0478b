// A game's disputes, for its players: the list of them, and word of those that are new.
import { get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, panel } from "../lib/dom.js";
import { hasSeen, markSeen } from "../lib/kept.js";
import { isNewsOf, keepUp } from "../lib/my-games.js";
import { linkTo } from "../lib/navigation.js";
import { session } from "../lib/session.js";

const isMine = (dispute) => dispute.player === session.player.id;
const newsOf = ({ id, ruling, ruled_at }) =>
  ruling ? `ruling:${id}:${ruled_at}` : `dispute:${id}`;

export const markDisputeSeen = (game, dispute) => markSeen(game, newsOf(dispute));

/** Calls `onChange` with the disputes, now and whenever they change. */
export function watchDisputes(game, onChange) {
  let known = "";
  const update = async () => {
    const { disputes } = await get(`/games/${game}/disputes`);
    const latest = String(disputes.map(newsOf));
    if (latest !== known) onChange(disputes);
    known = latest;
  };
  keepUp(update, isNewsOf(game))();
}

function link(game, dispute) {
  return h(
    "a",
    { href: linkTo(`/games/${game}/audit/${dispute.seq}`) },
    h("bdi", isMine(dispute) ? "You" : dispute.name),
    ` disputed step ${dispute.seq}`,
    dispute.ruling && ", and there is an answer",
  );
}

export const disputeList = (game, disputes) =>
  disputes.length > 0 &&
  panel(
    "Disputes",
    h(
      "ul.bullets",
      disputes.map((dispute) => h("li", link(game, dispute))),
    ),
  );

/** Puts the latest dispute or ruling that this player hasn't seen in `box`. */
export function showDisputeNews(box, game, disputes) {
  const unseen = disputes.filter(
    (dispute) => (dispute.ruling || !isMine(dispute)) && !hasSeen(game, newsOf(dispute)),
  );
  const dismiss = () => {
    for (const dispute of unseen) markDisputeSeen(game, dispute);
    fill(box);
  };
  fill(
    box,
    unseen.length > 0 &&
      h("div.news.warn", h("p.grow", link(game, unseen.at(-1))), button("OK", dismiss)),
  );
}
