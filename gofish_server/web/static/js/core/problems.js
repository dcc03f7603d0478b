// What went wrong and what to do, in a player's words. The API's own `detail` is for programmers.

import { span } from "../support/formats.js";
import { t } from "../support/language.js";

const UNREACHABLE = t("Can't reach the server just now. Try again in a moment.");
const UNEXPECTED = t("Something went wrong. Try again, or reload the page.");
export const NO_ROOM = {
  limit_reached: t("You have as many as there is room for. Remove one first."),
};
const SIGN_IN = t("You need to sign in first.");
const MOVED_ON = t("The game had already moved on.");

/** @type {Record<string, string>} */
const WORDS = {
  unreachable: UNREACHABLE,
  unavailable: UNREACHABLE,
  busy: t("The server is busy. Try again in a moment."),
  body_too_slow: t("Your connection was too slow. Try again."),
  body_too_large: t("That is too big to send."),
  invalid_field: t("Something you typed can't be used. Check it and try again."),
  limit_reached: t("You have too many games going. Finish or leave one first."),
  token_required: SIGN_IN,
  bad_token: SIGN_IN,
  bad_code: t("That code is wrong, used up or too old. Check it, or get a new one."),
  cross_site: t("This address can't be used to play. Open the game's own link instead."),
  game_not_found: t("That game can't be found."),
  game_damaged: t(
    "The server's copy of this game is damaged, so the game is stopped. Tell the person who runs this server.",
  ),
  not_seated: t("Only this game's players can do that."),
  not_host: t("Only the player who made the game can do that."),
  hands_hidden: t("The other hands stay hidden until the game is over."),
  seat_reserved: t("The seats here are kept for other players."),
  game_full: t("Every seat is taken."),
  game_cancelled: t("This game was cancelled."),
  game_over: t("The game was already over."),
  already_started: t("The game has already started."),
  too_few_players: t("There is nobody to play with."),
  too_many_bots: t("There is no free seat for another computer player."),
  lobby_closed: t("Too many players have come and gone here. Make a new game."),
  invalid_deal: t(
    "There aren't enough cards for everyone. Choose a smaller starting hand, or fewer players.",
  ),
  rematch_declined: t("They have said no twice. It is their turn to offer."),
  stale_seq: MOVED_ON,
  not_their_turn: MOVED_ON,
  not_your_turn: t("It was someone else's turn."),
  rank_not_held: t("In this game you can only ask for a rank that you hold."),
  target_out: t("That player has no cards left."),
  self_ask: t("Nobody can ask themselves."),
  unknown_target: t("There is no such player."),
  unknown_rank: t("There is no such card."),
  not_an_opponent: t("Only another player who is still in the game can do that."),
  too_soon: t("They still have some time to come back."),
  too_much_time: t("No more time can be given just now."),
  already_disputed: t("You have already disputed this turn."),
  cannot_challenge: t("You can't challenge that player. Choose someone else."),
  player_not_found: t("That player no longer has an account."),
  blocked: t("You can't play or talk with that player."),
  removed: t("The host took you out of this game, so you can't join it again."),
  phrases_only: t("There is no typing in this game. Tap one of the things to say."),
  not_started: t("The game hasn't started yet."),
  holiday_too_long: t("You don't have that many holiday days left. Choose an earlier day."),
  token_scope: t("This sign-in can only play games. Sign in with your recovery code to do that."),
  no_email: t("You have no confirmed e-mail address."),
  no_push: t("Notifications are not turned on for this device."),
  other_player: t("That link is for another player. Open it where they are signed in."),
  mail_off: t("This server doesn't send e-mail."),
  no_webhook: t("Notifications are turned off. Save an address first."),
  address_not_allowed: t(
    "Messages can't be sent there. Use a public web address, not a private or local address.",
  ),
  game_void: t("A ruling has stopped this game."),
  not_arbiter: t("Only an arbiter can do that."),
  not_operator: t("Only the person who runs this server can do that."),
  own_game: t("You played in this game, so another arbiter must judge it."),
  dispute_not_found: t("That dispute can't be found."),
  message_not_found: t("That message is no longer there."),
  suspended: t("You are suspended, so you can only finish your games. Your home page says why."),
  name_locked: t("An arbiter chose this name. You can change it seven days after that."),
  invitation_needed: t("New players need an invitation here. Ask a friend who plays for a link."),
  managed_account: t("Your teacher looks after your account. Ask them for help with that."),
  not_played: t("You can see someone's profile once you have played them."),
  league_not_found: t("That league can't be found."),
  not_organiser: t("Only the league's organiser can do that."),
  not_paired: t("That game is for two other players."),
  not_your_pupil: t("That is not an account that you look after."),
  has_organiser: t("This league has an organiser again."),
  not_signed_in: t("Ask the pupil to sign in with their card first. Then try again."),
  pairing_not_found: t("That game is not in this league."),
  pairing_closed: t("That game can't be started now. The league's page shows which ones can."),
  league_closed: t("The league has moved on, so that can't be done now."),
  league_paused: t("The league is paused. You can start this game when it goes on."),
  too_many_pairings: t("That is too many games for one league. Let each player meet fewer others."),
  bad_class_list: t("That list can't be read. Put one name on each line."),
  pack_not_found: t("That pack can't be found. It may have been deleted."),
  pack_needs_link: t("That pack has photos, so you need its link. Ask whoever made it."),
  pack_not_built_in: t("A game with strangers can only use plain cards or a ready-made pack."),
  not_a_record: t(
    "That file is not a game record. Choose one that was saved with “Download the record”.",
  ),
  record_not_valid: t(
    "This record has been changed or damaged, so it can't be trusted. Download it again from the game.",
  ),
};

export const NAME_WORDS = {
  invalid_field: t("That name won't work. Type one with letters or numbers in it."),
};

/** @param {string} code */
export const wordsFor = (code) => WORDS[code] ?? t("The server said no.");

/** Its message is fit to show. `words` has better ones, by code, for one request. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {Partial<Api["Problem"]>} problem
   * @param {Record<string, string>} words
   */
  constructor(status, { code = "", detail, rows, removed, retry_after }, words = {}) {
    const wait = retry_after ?? 1;
    const slowDown =
      status === 429 && t("That is too much at once. Try again in {span}.", { span: span(wait) });
    // These details are written for a teacher, and name the line that is wrong.
    const cause = ["bad_class_list", "bad_word_list"].includes(code) ? detail : null;
    super(words[code] ?? cause ?? WORDS[code] ?? (slowDown || UNEXPECTED));
    this.status = status;
    this.code = code;
    this.wait = wait;
    this.rows = rows;
    this.removed = removed;
  }

  /** Whether the same request may work soon. */
  get passing() {
    if (this.status === 429) return this.code !== "limit_reached" && this.wait <= 60;
    return this.status === 0 || this.status === 408 || this.status >= 500;
  }
}

/**
 * With `codes`, only one of those.
 * @param {unknown} error
 * @param {string[]} codes
 * @returns {error is Problem}
 */
export const isProblem = (error, ...codes) =>
  error instanceof Problem && (!codes.length || codes.includes(error.code));

/**
 * Any other error is a fault in these scripts, and its words are for the console.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  reportError(error);
  return UNEXPECTED;
}
