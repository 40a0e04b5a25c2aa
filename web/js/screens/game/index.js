// A game of Gomoku or tic-tac-toe.

import { sideName } from "../../board/board.js";
import { marksOn, sceneOf, valueMarks } from "../../board/scene.js";
import { adviceMarks, lookAgainMarks, threatMarks } from "../../coaching.js";
import { h } from "../../dom.js";
import { resultOf } from "../../feedback.js";
import { t } from "../../i18n.js";
import { praiseMarks } from "../../praise.js";
import { preferences } from "../../preferences.js";
import { send, sends, waiting } from "../../session.js";
import { clock } from "../../widgets/clock.js";
import { preferenceToggle, toggle } from "../../widgets/controls.js";
import { confirmThen } from "../../widgets/dialog.js";
import { remark, status, table, token } from "../../widgets/table.js";
import {
  howItOpened,
  isOfferedBack,
  lastMove,
  placing,
  shownOpponent,
  variantName,
} from "../../words.js";
import { stepOnBoard } from "../opening-step.js";
import { observeInvitation } from "../remote.js";
import { surpriseText } from "../surprise.js";
import { answers, blunderLine, rareMoves, tools } from "./buttons.js";
import { detail, headline, isRemote, personName } from "./words.js";

/** @import { GameView, SeatView, View } from "../../messages.js" */

/** Tic-tac-toe's values stay on from game to game, until the person goes to another screen. */
let keepsValues = false;

/**
 * @param {GameView} game
 * @param {View} view
 */
export function observe(game, { refused }) {
  observeInvitation(game);
  const { board } = game;
  const values = game.values ?? isRemote(game);
  const lacksValues = keepsValues && !values && board.game === "tictactoe" && !board.ending;
  if (lacksValues && !refused && !waiting()) send({ type: "show_values", on: true });
}

export function leave() {
  keepsValues = false;
}

/** @param {GameView} game */
export function draw(game) {
  const { board, nudge } = game;
  const { marks, zone } = stepOnBoard(game.step);
  const caption = [
    game.stage && t("step-game", { idea: t(`theme-${game.stage.theme}`) }),
    !game.stage && variantName(board),
    game.handicap > 0 && t("handicap-stones", { stones: game.handicap }),
    ...howItOpened({ ...game, ...board }),
    game.rated && t("rated"),
  ];
  const shown = marksOn([nudge?.type === "show" ? nudge.point : null], "hint", t("hint"));
  const [result, hasHelp] = [resultOf(game), !board.ending && !isRemote(game)];
  return table(
    [h("h1.caption", null, caption.filter(Boolean).join(" · ")), players(game)],
    {
      ...sceneOf(
        board,
        ...valueMarks(game.values),
        ...coachMarks(game),
        ...shown,
        ...marks,
        ...praiseMarks(game),
      ),
      ...blunderLine(game).scene,
      unfolds: true,
      zone,
      placing: placing(game),
      onchoose: (point) => send({ type: "play", point }),
    },
    h("div", { class: result }, status(headline(game), remark(detail(game)), answers(game))),
    tools(game),
    rareMoves(game),
    h(
      "div.switches",
      null,
      board.game === "tictactoe" && hasHelp && valuesToggle(game),
      hasHelp && coachToggle(game),
      game.coach && !board.ending && preferenceToggle("threats"),
    ),
    !game.step && !isRemote(game) && thinkingButton(game),
  );
}

/** @param {GameView} game */
export function announce(game) {
  const parts = [
    lastMove(game.board),
    !game.thinking && headline(game),
    detail(game),
    game.surprise && surpriseText(game.surprise),
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {GameView} game */
function thinkingButton(game) {
  const onclick = () => askIfUnrating(game, "how-it-thinks", sends({ type: "thinking" }));
  return h("button", { onclick }, t("how-it-thinks"));
}

/**
 * Opens a screen that shows the best moves, asking first if that would cost the game its rating.
 * @param {GameView} game
 * @param {string} title the id of the screen's name
 * @param {() => void} open
 */
export function askIfUnrating({ rated, board }, title, open) {
  if (rated && !board.ending) confirmThen(title, t("thinking-unrates"), open, "primary");
  else open();
}

/** @param {GameView} game */
function coachMarks({ blunder, advice, threats, you, board, look_again }) {
  if (blunder) return marksOn(blunder.stones, "fault", t("review-marked"));
  if (advice && advice.step > 1) return adviceMarks(advice);
  if (look_again) return lookAgainMarks(look_again);
  return preferences.threats ? threatMarks(threats, you ?? board.turn) : [];
}

/** @param {GameView} game */
function coachToggle({ coach, rated }) {
  return toggle(
    t("coach"),
    coach,
    (on) => send({ type: "coach", on }),
    rated ? t("coach-unrates") : "",
  );
}

/** @param {GameView} game */
function valuesToggle({ values }) {
  const help = values ? t("values-help") : "";
  const show = (/** @type {boolean} */ on) => {
    keepsValues = on;
    send({ type: "show_values", on });
  };
  return toggle(t("show-values"), values !== null, show, help);
}

/** @param {GameView} game */
function players(game) {
  const { board, two_people, seats } = game;
  /** @type {(seat: SeatView) => import("../../dom.js").Child} */
  const player = (seat) => {
    const side = sideName(seat.color, board.size);
    const person = personName(seat.color, game);
    const rival = game.stage ? t("opponent-teacher") : shownOpponent(game);
    const name = two_people ? person : seat.computer ? rival : t("you");
    const isActive = isOfferedBack(game) ? !seat.computer : seat.to_act;
    return h(
      "div.player",
      { class: isActive && "active" },
      token(seat.color, board.size),
      h("span.who", null, name),
      name !== side && h("span.unseen", null, side),
      clock(seat) ?? (seat.computer && game.thinking && h("span.pondering")),
    );
  };
  const both = seats.map(player);
  return h("div.players", null, seats[0].computer ? both.reverse() : both);
}
