// A deadline that counts down by itself.
import { h } from "../lib/dom.js";
import { moment, timeLeft } from "../lib/words.js";

export const countdown = (deadline) =>
  h("time.countdown", { datetime: deadline, title: moment(deadline) }, timeLeft(deadline));

setInterval(() => {
  for (const time of document.querySelectorAll(".countdown"))
    time.textContent = timeLeft(time.dateTime);
}, 1000);
