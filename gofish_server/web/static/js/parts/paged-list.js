// A list that the server gives a page at a time.
import { get } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";

/**
 * `name` is the answer's field, and `line` makes an item's `li`. If there is a `glance`, only the
 * items that pass it show at first. `load` starts again from the first page.
 */
export function pagedList(path, name, { line, empty, glance }) {
  const element = h("div.stack");
  let [items, next, filter] = [[], null, glance];

  async function fetchPage(earlier, cursor) {
    const joiner = path.includes("?") ? "&" : "?";
    const page = await get(cursor ? `${path}${joiner}cursor=${encodeURIComponent(cursor)}` : path);
    [items, next] = [[...earlier, ...page[name]], page.next];
    draw();
  }

  function draw() {
    const shown = filter ? items.filter(filter) : items;
    const more = () => {
      filter = null;
      return shown.length < items.length ? draw() : fetchPage(items, next);
    };
    const hasMore = shown.length < items.length || Boolean(next);
    fill(
      element,
      shown.length > 0 ? h("ul.list.plain", shown.map(line)) : !hasMore && h("p.soft", empty),
      hasMore && h("div", button("Show more", more)),
    );
  }

  return { element, load: () => fetchPage([], null) };
}

/** A fold that fetches its list when it is opened. */
export function foldedList(selector, title, { element, load }, ...above) {
  const retry = () => fill(element, h("div", button("That didn't load. Try again", load)));
  const ontoggle = ({ target }) => target.open && load().catch(retry);
  return h(selector, { ontoggle }, h("summary", title), above, element);
}
