// Answers that came inside the document, or that early.js has asked for. Each is good only once.

// About how long the document may have been on its way.
const JOURNEY_MS = 1000;

const holder = document.getElementById("first-answers");
const given = new Map(Object.entries(JSON.parse(holder?.textContent ?? "{}")));
const { at, asked } = window.early ?? { asked: new Map() };
holder?.remove();

/** `{response, sentAt}`, if this path's answer is here or on its way. */
export function takeFirstAnswer(path) {
  const response = given.has(path)
    ? new Response(JSON.stringify(given.get(path)), { headers: { Date: holder.dataset.date } })
    : asked.get(path);
  given.delete(path);
  asked.delete(path);
  return response && { response, sentAt: at - JOURNEY_MS };
}

/** What the page did not need at once would be out of date later. */
export function dropFirstAnswers() {
  given.clear();
  asked.clear();
}
