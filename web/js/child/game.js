// Gomoku and tic-tac-toe, for a child.

import { boardControl, confirmButton, sideName } from "../board/board.js";
import { LARGEST_FOR_ONE_TAP } from "../board/geometry.js";
import { marksOn, sceneOf } from "../board/scene.js";
import { adviceMarks, adviceText, lookAgainMarks } from "../coaching.js";
import { treasure } from "../course.js";
import { h } from "../dom.js";
import { resultOf } from "../feedback.js";
import { t } from "../i18n.js";
import { praiseMarks, praiseText } from "../praise.js";
import { send, sends } from "../session.js";
import { icon } from "../widgets/icons.js";
import { token } from "../widgets/table.js";
import { isBeginning, isOfferedBack, lastMove, placing, standing } from "../words.js";
import { secretOf } from "./characters.js";
import { afterwards, bigButton, hintButton, MOOD_AFTER, speaker, stars, TEACHER } from "./parts.js";

/** @import { GameView } from "../messages.js" */

/** @param {GameView} game */
export function announce(game) {
  return `${lastMove(game.board)} ${say(game) || words(game)}`;
}

/**
 * Only instructions are spoken: a voice at every turn would nag.
 * @param {GameView} game
 */
export function say(game) {
  const result = resultOf(game);
  if (result) return `${ending(game, result)} ${afterword(game)}`.trim();
  if (game.thinking) return "";
  if (game.advice) return adviceText(game.advice);
  if (game.nudge) return t("child-nudge");
  if (game.look_again) return t("child-look-again");
  if (!isBeginning(game)) return "";
  const isAboutBlocks = game.stage?.focus.startsWith("block");
  return isAboutBlocks ? t("child-block") : t("child-goal", { game: game.board.game });
}

/** @param {GameView} game */
function words(game) {
  const { board, two_people, thinking } = game;
  const result = resultOf(game);
  if (result) return ending(game, result);
  const turn = two_people
    ? t("to-move", { side: sideName(board.turn, board.size) })
    : t("child-turn");
  return say(game) || (thinking ? t("child-thinking") : turn);
}

/**
 * @param {GameView} game
 * @param {import("../messages.js").RoundResult} result
 */
function ending({ board, two_people, stage }, result) {
  if (two_people && result === "win") return standing(board);
  return t(stage && result === "win" ? "child-found" : `child-${result}`);
}

/**
 * It would not fit the bubble, so it is spoken, and written under the buttons. A child who has not
 * won is told the animal's habit.
 * @param {GameView} game
 */
function afterword(game) {
  const { board, character, praise } = game;
  if (praise) return praiseText(game);
  return board.ending && board.game === "gomoku" && character !== null ? secretOf(character) : "";
}

/**
 * The face answers only what is plain on the board, so it tells nothing of who is playing.
 * @param {GameView} game
 * @returns {import("./characters.js").Mood}
 */
function mood(game) {
  const result = resultOf(game);
  if (result) return MOOD_AFTER[result];
  if (game.look_again) return "eager";
  if (game.threatening) return game.threatening === game.you ? "worried" : "eager";
  return game.thinking ? "thinking" : "calm";
}

/** @param {GameView} game */
function picture(game) {
  const { board, you, thinking, advice } = game;
  const prize = game.stage
    ? h("span.treasure", { "aria-hidden": true }, treasure(game.stage.theme))
    : stars();
  if (board.ending) return resultOf(game) === "win" && prize;
  if (thinking || advice || game.look_again) return null;
  const count = !isBeginning(game) ? 1 : board.game === "gomoku" ? 5 : 3;
  return h(
    "span.row",
    null,
    Array.from({ length: count }, () => token(you ?? board.turn, board.size)),
  );
}

/** @param {GameView} game */
export function draw(game) {
  const { board, nudge, advice } = game;
  const [character, result] = [game.character ?? TEACHER, resultOf(game)];
  const nudged = marksOn(
    [nudge?.type === "show" && !advice?.point ? nudge.point : null],
    "hint",
    t("hint"),
  );
  const marks = advice ? adviceMarks(advice) : lookAgainMarks(game.look_again);
  /** @type {import("../board/board.js").Board} */
  const scene = {
    ...sceneOf(board, ...marks, ...nudged, ...praiseMarks(game)),
    coordinates: false,
    numbers: false,
    atOnce: board.size <= LARGEST_FOR_ONE_TAP,
    placing: placing(game),
    onchoose: (point) => send({ type: "play", point }),
  };
  return h(
    "div.child-table",
    null,
    speaker(character, mood(game), words(game), picture(game)),
    boardControl(scene),
    h(
      "div.stack",
      null,
      h(
        "div.big-buttons",
        null,
        result
          ? afterwards(board.game, game.character, result)
          : confirmButton(scene, [icon("check"), t("child-here")]) || [
              bigButton(icon("undo"), t("child-undo"), sends({ type: "undo" }), {
                enabled: game.can_undo,
                primary: isOfferedBack(game),
              }),
              isOfferedBack(game)
                ? bigButton(icon("next"), t("child-play-on"), sends({ type: "stop" }))
                : hintButton(advice, game.can_advise),
            ],
      ),
      afterword(game) && h("p.praise", null, afterword(game)),
    ),
  );
}
