// Chooses the page for this address, and keeps trying if it can't be loaded.
import { sleep } from "./lib/dom.js";
import { loadHoliday } from "./lib/holiday.js";
import { watchMyGames } from "./lib/my-games.js";
import { explainRestart, rememberPlace, restart } from "./lib/navigation.js";
import { Problem } from "./lib/problems.js";
import { closeNoticesWhileShown, syncPush } from "./lib/push.js";
import { loadSession, session, watchSession } from "./lib/session.js";
import { loadAdmission } from "./parts/admission.js";
import { showArbiterLink } from "./parts/arbiter/waiting.js";
import { failure } from "./parts/failure.js";
import { dropReminderIfSafe, showReminder } from "./parts/reminder.js";

const RETRY_MS = 3000;
const PAGES = [
  [/^\/$/, "home"],
  [/^\/new$/, "new-game"],
  [/^\/account$/, "account"],
  [/^\/arbiter$/, "arbiter"],
  [/^\/link$/, "sign-in"],
  [/^\/email$/, "confirm-email"],
  [/^\/unsubscribe$/, "unsubscribe"],
  [/^\/replay$/, "open-record"],
  [/^\/history$/, "past-games"],
  [/^\/leaderboard$/, "leaderboard"],
  [/^\/players\/([^/]+)$/, "profile"],
  [/^\/leagues$/, "leagues"],
  // A link is often copied with a sentence's full stop.
  [/^\/games\/([^/]+?)[.,;:!)]*$/, "table"],
  [/^\/leagues\/([^/]+?)[.,;:!)]*$/, "league"],
  [/^\/games\/([^/]+)\/replay$/, "replay"],
  [/^\/games\/([^/]+)\/audit\/([^/]+)$/, "audit"],
];

async function showPage(main) {
  const [pattern, name] = PAGES.find(([each]) => each.test(location.pathname));
  const [page] = await Promise.all([import(`./pages/${name}.js`).catch(() => null), loadSession()]);
  if (!page) {
    // A browser doesn't fetch a module again once that has failed.
    main.replaceChildren(failure(new Problem(0, { code: "unreachable" })));
    await sleep(RETRY_MS);
    await loadSession();
    await restart();
  }
  await loadAdmission();
  showReminder();
  showArbiterLink();
  watchMyGames();
  if (session.player) loadHoliday().catch(() => {});
  syncPush().catch(() => {});
  const parts = location.pathname.match(pattern).slice(1);
  if (name === "table") closeNoticesWhileShown(...parts);
  await page.show(main, ...parts);
}

// A page that comes back from the browser's cache, or gets a new invite, is out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", () => location.reload());
// A mailed link is spent, so signing in must not lead back to it.
if (!["/email", "/unsubscribe"].includes(location.pathname)) rememberPlace();
explainRestart();
watchSession();

const main = document.querySelector("main");
for (;;) {
  try {
    await showPage(main);
    break;
  } catch (error) {
    main.replaceChildren(failure(error));
    if (!error.passing) break;
    await sleep(RETRY_MS);
  }
}
dropReminderIfSafe();
