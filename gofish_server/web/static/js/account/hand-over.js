// What becomes of a player's things when they stop being the one who is signed in here.
//
// Their choices, and what they saw of their games, are put away until they are back, without the
// hands. Everything else is erased, so nothing that a page keeps can be left behind by oversight.
import { HOLDER, inTab, onDevice, writeAs } from "../core/storage.js";

export const NOBODY = "none";

const PUT_AWAY = /^(game:.*|name:.*|stay-after-asking|no-push-offer|asks-made)$/;
// push.js needs its note to end the last player's subscription.
const STAYS_ON_DEVICE = /^(away:.*|keys:.*|tablet.*|muted|push|was-signed-in)$/;
const STAYS_IN_TAB = /^(restarted|link|invitation|tablet.*)$/;

/** @typedef {{seatKeys?: Record<string, unknown>} & Record<string, unknown>} Memory */

/** @param {string} key */
const isGame = (key) => key.startsWith("game:");
/** @param {Memory} memory */
const withoutHand = ({ hand, ...memory }) => memory;
/** @param {Memory} memory */
const withoutMarks = ({ seen, chat, ...memory }) => memory;
const games = () => onDevice.names().filter((key) => isGame(key) && onDevice.read(key));

/**
 * @param {string} player
 * @param {string} key
 * @param {Memory | null} value
 */
function putAway(player, key, value) {
  const kept = { ...onDevice.read(`away:${player}`) };
  kept[key] = isGame(key) ? withoutHand(value ?? {}) : value;
  onDevice.write(`away:${player}`, kept);
}

/** @param {string} player */
function clearAfter(player) {
  for (const key of onDevice.names().filter((each) => !STAYS_ON_DEVICE.test(each))) {
    const value = onDevice.read(key);
    onDevice.write(key, null);
    if (PUT_AWAY.test(key)) putAway(player, key, value);
  }
}

/**
 * 1.1.0 kept everyone's games together. Only a seat's key says whose one is.
 * @param {string} present
 */
function sortOut(present) {
  for (const key of games()) {
    /** @type {Memory} */
    const memory = onDevice.read(key);
    const seated = Object.keys(memory.seatKeys ?? {});
    if (seated.some((player) => player !== present)) {
      onDevice.write(key, null);
      for (const player of seated) putAway(player, key, seated[1] ? withoutMarks(memory) : memory);
    } else if (present === NOBODY) onDevice.write(key, withoutHand(memory));
  }
}

/** @param {string} player */
function bringBack(player) {
  const kept = onDevice.read(`away:${player}`) ?? {};
  onDevice.write(`away:${player}`, null);
  for (const [key, value] of Object.entries(kept)) onDevice.write(key, value);
}

/**
 * A signing key opens no account and shows no card. Without it, its owner's later moves in a game
 * could not be told from a stranger's, so it stays while it holds a seat in one that is running.
 * @param {string} present
 */
function dropIdleKeys(present) {
  for (const key of onDevice.names().filter((each) => each.startsWith("keys:"))) {
    const player = key.slice("keys:".length);
    const theirs = Object.values(onDevice.read(`away:${player}`) ?? {});
    const isSeated = theirs.some((memory) => memory?.seatKeys?.[player] && !memory.over);
    if (player !== present && !isSeated) onDevice.write(key, null);
  }
}

/** @param {string} next */
function handOverDevice(next) {
  const last = onDevice.read(HOLDER);
  if (last === next) return;
  if (last === null) sortOut(next);
  else if (last !== NOBODY) clearAfter(last);
  // What a visitor saw of a game goes with them into their account, but hides none of its news.
  else for (const key of games()) onDevice.write(key, withoutMarks(onDevice.read(key)));
  bringBack(next);
  dropIdleKeys(next);
  onDevice.write(HOLDER, next);
}

/** @param {string} next */
function handOverTab(next) {
  const last = inTab.read(HOLDER) ?? NOBODY;
  if (last !== next && last !== NOBODY) {
    for (const key of inTab.names()) if (!STAYS_IN_TAB.test(key)) inTab.write(key, null);
    inTab.write("last-player", last);
  }
  inTab.write(HOLDER, next);
}

/** @param {string} next The id of whoever is now signed in, or NOBODY. */
export function handOver(next) {
  writeAs(null);
  handOverDevice(next);
  handOverTab(next);
  writeAs(next);
}

/**
 * Who was signed in on this tab before, unless they chose to go.
 * @returns {string | null}
 */
export const lastPlayer = () => inTab.read("last-player");

/**
 * For a player who signs out, or with `forGood` deletes their account. This page keeps no more.
 * @param {string} player
 * @param {{forGood: boolean}} how
 */
export function leave(player, { forGood }) {
  handOver(NOBODY);
  inTab.write("last-player", null);
  onDevice.write("was-signed-in", null);
  if (forGood) for (const kind of ["away", "keys"]) onDevice.write(`${kind}:${player}`, null);
  writeAs(player);
}
