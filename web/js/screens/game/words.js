// What a game says of where it stands.

import { sideName } from "../../board/board.js";
import { adviceText, reasonText } from "../../coaching.js";
import { t } from "../../i18n.js";
import { praiseText } from "../../praise.js";
import { IS_GUEST } from "../../session.js";
import { isBeginning, isOfferedBack, other, ruling, standing, winner } from "../../words.js";
import { stepDetail, stepHeadline } from "../opening-step.js";
import { invitationText } from "../remote.js";

/** @import { AdviceView, GameView } from "../../messages.js" */

/**
 * Whether the other player is a person on another device.
 * @param {GameView} game
 */
export function isRemote({ invitation, opponent }) {
  return invitation !== null || opponent === "link";
}

/**
 * One of two people. Under an opening rule their colours may change, so they go by number.
 * @param {import("../../messages.js").Color} color
 * @param {GameView} game
 */
export function personName(color, { board, seats, opening_rule }) {
  if (opening_rule === "free") return sideName(color, board.size);
  return t("player-number", { number: seats.findIndex((seat) => seat.color === color) + 1 });
}

/**
 * By link only one player starts the next game, or each would have a game of their own.
 * @param {GameView} game
 */
export function beginsRematch({ opponent, seats, handicap }) {
  const wasFirst = !seats[0].computer;
  return opponent !== "link" || wasFirst === handicap > 0;
}

/** @param {GameView} game */
export function headline(game) {
  const { board, you, thinking, step } = game;
  const { ending } = board;
  if (ending) {
    if (ending.type === "draw") return standing(board);
    if (!you) return t("side-wins", { side: personName(winner(ending), game) });
    return t(game.result === "win" ? "you-win" : isRemote(game) ? "friend-wins" : "you-lose");
  }
  if (isOfferedBack(game)) return t("look-again");
  if (game.blunder) return t("blunder");
  if (game.waiting) return t("friend-to-move");
  if (thinking) return t(game.opponent === "bot" ? "bot-awaited" : "thinking");
  if (step) return stepHeadline(game, step);
  return you ? t("your-turn") : standing(board);
}

/** @param {GameView} game */
export function detail(game) {
  const { board, nudge, hinting, step, thinking, passed } = game;
  if (invitationText(game.invitation)) return invitationText(game.invitation);
  if (game.opponent === "link" && board.ending) {
    if (game.link) return t("link-ended");
    if (!beginsRematch(game)) return t("link-their-rematch");
  }
  if (game.blunder) return reasonText(game.blunder.reason, t("you"));
  if (game.advice) return hintText(game.advice);
  if (nudge) return t(`nudge-${nudge.type}`, nudge);
  if (game.look_again) return lookAgainText(game.look_again, board);
  if (hinting) return t("hint-searching");
  const choice =
    game.computer_chose &&
    !board.ending &&
    t(isRemote(game) ? "friend-chose" : "computer-chose", {
      side: sideName(game.computer_chose, board.size),
    });
  if (step && !thinking && !game.waiting)
    return [choice, stepDetail(game, step)].filter(Boolean).join(" ");
  if (choice) return choice;
  if (passed && board.ending?.type === "draw") return t("passed-twice");
  if (passed && !board.ending)
    return t("passed", { side: sideName(other(board.turn), board.size) });
  if (game.is_dead) return t("dead-position");
  if (game.praise) return [ruling(board), praiseText(game)].filter(Boolean).join(" ");
  if (game.result === "loss" && board.ending?.type === "line" && !IS_GUEST)
    return t("loss-comfort");
  if (game.link && game.waiting) return t("link-waiting");
  // An adult is told throughout that the computer means to lose.
  if (game.stage && !board.ending) return t(`teaching-${game.stage.focus}`);
  if (!isBeginning(game)) return ruling(board);
  if (game.opponent === "link" && game.you === "white") return t("link-welcome");
  const hasNoLimit = board.rule === "renju" && (game.you ?? board.turn) === "white";
  return t("goal", { game: board.game, rule: hasNoLimit ? "renju_white" : board.rule });
}

/**
 * @param {import("../../messages.js").LookAgain} look
 * @param {import("../../messages.js").BoardView} board
 */
function lookAgainText({ stones, blocks }, { game }) {
  const row = t(game === "gomoku" && stones.length < 4 ? "look-again-three" : "look-again-win");
  return blocks.length > 0 ? `${row} ${t("look-again-block")}` : row;
}

/** @param {AdviceView} advice */
function hintText(advice) {
  const { point } = advice;
  return point ? `${t("hint-found", { point })} ${adviceText(advice)}` : adviceText(advice);
}
