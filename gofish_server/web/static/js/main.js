// Chooses the page for this address, and shows what went wrong if it can't be loaded.
import { loadSession } from "./lib/session.js";
import { failure } from "./parts/failure.js";
import { showRecoveryCode } from "./parts/recovery.js";

const PAGES = [
  [/^\/$/, "home"],
  [/^\/new$/, "new-game"],
  [/^\/account$/, "account"],
  [/^\/link$/, "sign-in"],
  [/^\/replay$/, "open-record"],
  // A link is often copied with a sentence's full stop.
  [/^\/games\/([^/]+?)[.,;:!)]*$/, "table"],
  [/^\/games\/([^/]+)\/replay$/, "replay"],
  [/^\/games\/([^/]+)\/audit\/([^/]+)$/, "audit"],
];

const main = document.querySelector("main");
try {
  const [pattern, name] = PAGES.find(([each]) => each.test(location.pathname));
  const [page] = await Promise.all([import(`./pages/${name}.js`), loadSession()]);
  await page.show(main, ...location.pathname.match(pattern).slice(1));
  showRecoveryCode();
} catch (error) {
  main.replaceChildren(failure(error));
}

// A page that comes back from the browser's cache, or gets a new invite, is out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", () => location.reload());
