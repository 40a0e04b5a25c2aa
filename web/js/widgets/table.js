// The layout that every screen with a board shares, and the parts that games share.

import { boardControl, confirmButton } from "../board/board.js";
import { h } from "../dom.js";
import { resultOf } from "../feedback.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Color, GameView, RpsView } from "../messages.js"
 */

/** More than one game usually does to a settled rating. */
const LARGE_CHANGE = 100;

/**
 * On a phone `above` sits over the board and `beside` under it; on a desktop they share a column.
 * @param {Child} above
 * @param {import("../board/board.js").Board} board
 * @param {Child[]} beside
 */
export function table(above, board, ...beside) {
  return h(
    "div.table",
    { class: board.size === 3 && "small" },
    h("div.above", null, above),
    boardControl(board),
    h("div.beside", null, confirmButton(board), beside),
  );
}

/**
 * @param {Color} color
 * @param {number} size
 */
export function token(color, size) {
  return h("span.token", { class: `${color} ${size === 3 ? "nought" : "stone"}` });
}

/**
 * @param {string} headline
 * @param {Child[]} details
 */
export function status(headline, ...details) {
  return h("div.status", null, h("p.headline", null, headline), details);
}

/** @param {string} text */
export function remark(text) {
  return text && h("p.remark", null, text);
}

/**
 * What follows a finished game of any kind.
 * @param {GameView | RpsView} game
 * @param {Child} [more] further buttons
 * @param {boolean} [offersRematch]
 */
export function aftermath(game, more, offersRematch = true) {
  const { rating, offer_fair_game } = game;
  const hasANextStep = "stage" in game && (game.link || (game.stage && game.result === "win"));
  const facts = rating && {
    rating: String(rating.after),
    change: signed(rating.after - rating.before),
  };
  return [
    facts && remark(t(rating.provisional ? "rating-change-provisional" : "rating-change", facts)),
    h(
      "div.buttons",
      null,
      offersRematch &&
        h(
          "button",
          { class: !hasANextStep && "primary", onclick: sends({ type: "rematch" }) },
          t("play-again"),
        ),
      more,
    ),
    rating && remark(ratingReason(rating, "board" in game ? resultOf(game) : null)),
    offer_fair_game &&
      h(
        "div.offer",
        null,
        h("p", null, t("fair-offer")),
        h("button", { onclick: sends({ type: "fair_game" }) }, t("fair-accept")),
      ),
  ];
}

/**
 * Why a rating moved in a way that would puzzle, if it did.
 * @param {import("../messages.js").RatingChange} rating
 * @param {import("../messages.js").RoundResult | null} result of a board game
 */
function ratingReason({ before, after, provisional }, result) {
  const change = after - before;
  const isAgainstResult = (result === "loss" && change > 0) || (result === "win" && change < 0);
  const reasons = [
    isAgainstResult && t("rating-by-moves"),
    provisional ? t("rating-provisional") : Math.abs(change) >= LARGE_CHANGE && t("rating-run"),
  ];
  return reasons.filter(Boolean).join(" ");
}

/** @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

/**
 * Scrolls no further than is needed to show it.
 * @param {Element | null} element
 */
export function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}
