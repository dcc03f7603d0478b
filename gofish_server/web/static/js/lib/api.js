// The public API, with the session cookie.
import { sleep } from "./dom.js";
import { setOffline } from "./notices.js";

export class ApiError extends Error {
  constructor(status, code, detail) {
    super(detail);
    this.status = status;
    this.code = code;
  }

  /** Whether the same request may work later. */
  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

// The fragment is never sent to a server, and a header is in no log.
const found = new URLSearchParams(`${location.hash.slice(1)}&${location.search.slice(1)}`).get(
  "invite",
);
export const invite = found?.match(/^\w+/)?.[0] ?? null;

/** An address on this site that someone watching by invite can still open. */
export const linkTo = (path) => (invite ? `${path}#invite=${invite}` : path);

export async function api(method, path, body, headers = {}) {
  let response;
  let text;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        "Content-Type": "application/json",
        ...(invite && { "Gofish-Invite": invite }),
        ...headers,
      },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(35_000),
    });
    text = await response.text();
  } catch {
    throw new ApiError(
      0,
      "offline",
      "The server can't be reached. Check your connection and try again.",
    );
  }
  if (response.ok) return text ? JSON.parse(text) : null;
  const isProblem = response.headers.get("Content-Type") === "application/problem+json";
  const { code, detail } = isProblem
    ? JSON.parse(text)
    : { detail: `The server is not answering (${response.status}).` };
  throw new ApiError(response.status, code, detail);
}

export const get = (path) => api("GET", path);
export const post = (path, body, headers) => api("POST", path, body, headers);

/** What follows an event. A server that was restored may have lost it: the page then starts afresh. */
export async function getAfter(path, event) {
  try {
    const seen = event && { "Gofish-Hash": event.hash };
    return await api("GET", `${path}?after=${event?.seq ?? 0}`, undefined, seen);
  } catch (error) {
    if (error.code !== "history_changed") throw error;
    location.reload();
    return new Promise(() => {});
  }
}

/** Repeats a request that is safe to repeat, until the server answers it. */
export async function insist(request) {
  for (;;) {
    try {
      const answer = await request();
      setOffline(false);
      return answer;
    } catch (error) {
      const passing = error.passing || error.code === "rate_limited";
      setOffline(passing && error.code !== "busy");
      if (!passing) throw error;
      await sleep(1000);
    }
  }
}
