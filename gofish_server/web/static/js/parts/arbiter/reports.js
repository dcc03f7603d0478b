// What players have reported, and what an arbiter can do about it.
import { h, panel } from "../../lib/dom.js";
import { moment } from "../../lib/words.js";
import { pagedList } from "../paged-list.js";
import { said } from "../statements.js";
import { actButton, actsRecord } from "./acts.js";

function line({ id, player, reporter, reason, message, text, created_at }, onDone) {
  const act = (name, more) => actButton(name, player, onDone, { report: id, ...more });
  return h(
    "li.entry",
    h("h3", h("a", { href: `/arbiter?show=players&name=${player.id}` }, h("bdi", player.name))),
    message && (text ? [h("p.soft", "wrote:"), said(text)] : h("p.soft", "The message is gone.")),
    h("p.soft", h("bdi", reporter.name), ` reported this on ${moment(created_at)}:`),
    said(reason),
    h(
      "div.row",
      text ? act("remove_message", { message }) : act("rename"),
      act("suspend"),
      act("dismiss"),
    ),
  );
}

export async function reports(onChange) {
  const record = actsRecord();
  const onDone = () => Promise.all([list.load(), record.refresh(), onChange()]);
  const list = pagedList("/reports", "reports", {
    line: (report) => line(report, onDone),
    empty: "No report is waiting.",
  });
  await list.load();
  return [panel("Open reports", list.element), record.element];
}
