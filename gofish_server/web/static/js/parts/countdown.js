// A deadline that counts down by itself, in the server's time.
import { secondsUntil } from "../lib/clock.js";
import { serverMayBeDown } from "../lib/connection.js";
import { h } from "../lib/dom.js";
import { moment, timeLeft } from "../lib/words.js";

const URGENT_SECONDS = 20;

function update(time) {
  const seconds = secondsUntil(time.dateTime);
  // Only the server can say that time is up: it gives back whatever an outage took.
  const known = seconds >= 1 && !serverMayBeDown();
  time.textContent = known ? timeLeft(seconds) : "checking the clock…";
  time.classList.toggle("urgent", known && seconds <= URGENT_SECONDS);
  return time;
}

export const countdown = (deadline) =>
  update(h("time.countdown", { datetime: deadline, title: moment(deadline) }));

setInterval(() => document.querySelectorAll(".countdown").forEach(update), 1000);
