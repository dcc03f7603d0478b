// Calls `catchUp` whenever a game may have moved on.
//
// A browser has only six connections to a server, so just the tab in use holds a stream; it tells
// the others, which poll. Polling also goes on slowly behind the stream, which can die silently.
import { getAfter, invite } from "./api.js";
import { setOffline } from "./notices.js";

const POLL_MS = 2500;
const POLL_BEHIND_STREAM_MS = 20_000;

export function follow(game, lastEvent, catchUp, onGone) {
  const tabs = new BroadcastChannel("stream");
  let wanted = false;
  let stopped = false;
  let stream = null;
  let timer;

  function hangUp() {
    stream?.close();
    stream = null;
  }

  function pollIn(ms) {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(poll, ms);
  }

  async function poll() {
    try {
      if ((await getAfter(`/games/${game}/events`, lastEvent())).events.length) await catchUp();
      setOffline(false);
      connect();
    } catch (error) {
      if (!error.passing && error.status !== 429) return onGone(error);
      setOffline(true);
    }
    pollIn(stream ? POLL_BEHIND_STREAM_MS : POLL_MS);
  }

  function connect() {
    // A stream can't carry the invite's header, so those who only watch by invite keep to polling.
    if (stream || stopped || !wanted || invite) return;
    stream = new EventSource(`/api/v1/games/${game}/stream?after=${lastEvent().seq}`);
    stream.onmessage = () => catchUp().catch(() => pollIn(0));
    stream.onerror = () => {
      hangUp();
      pollIn(1000);
    };
  }

  function standBy() {
    wanted = false;
    hangUp();
    pollIn(POLL_MS);
  }

  function takeOver() {
    if (document.hidden) return standBy();
    if (stopped) return;
    wanted = true;
    tabs.postMessage("mine");
    pollIn(0);
  }

  tabs.onmessage = standBy;
  document.addEventListener("visibilitychange", takeOver);
  for (const event of ["focus", "online", "offline"]) addEventListener(event, takeOver);
  addEventListener("pagehide", hangUp);
  takeOver();

  return function stop() {
    stopped = true;
    hangUp();
    clearTimeout(timer);
  };
}
