// A game of Gomoku or tic-tac-toe.

import { sideName } from "../board/board.js";
import { marksOn, sceneOf, valueMarks } from "../board/scene.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, send, sends } from "../session.js";
import { preferenceToggle, toggle, tool } from "../widgets/controls.js";
import { confirmThen } from "../widgets/dialog.js";
import { aftermath, remark, status, table, token } from "../widgets/table.js";
import { tell } from "../widgets/toast.js";
import { lastMove, opponentName, other, ruling, standing, variantName, winner } from "../words.js";

/** @import { Color, GameView, Swap2Choice, View } from "../messages.js" */

/**
 * @param {GameView} game
 * @param {View} view
 */
export function draw(game, { discreet }) {
  const { board, nudge } = game;
  const canPlay = !board.ending && !game.thinking && game.swap2?.type !== "choose";
  const shown = marksOn([nudge?.type === "show" ? nudge.point : game.hint], "hint", t("hint"));
  return table(
    [h("h1.caption", null, variantName(board), game.rated && ` · ${t("rated")}`), players(game)],
    {
      ...sceneOf(board, ...valueMarks(game.values), ...shown),
      placing: canPlay ? board.turn : null,
      onchoose: (point) => send({ type: "play", point }),
    },
    status(headline(game), remark(detail(game)), answers(game, discreet)),
    tools(game, discreet, canPlay),
    h(
      "div.switches",
      null,
      board.game === "tictactoe" && !discreet && !board.ending && valuesToggle(game),
      preferenceToggle("coordinates"),
      preferenceToggle("numbers"),
    ),
  );
}

/** @param {GameView} game */
export function announce(game) {
  const parts = [lastMove(game.board), !game.thinking && headline(game), detail(game)];
  return parts.filter(Boolean).join(" ");
}

/** @param {GameView} game */
function valuesToggle({ values }) {
  const help = values ? t("values-help") : "";
  return toggle(t("show-values"), values !== null, (on) => send({ type: "show_values", on }), help);
}

/** @param {GameView} game */
function players({ board, you, two_people, opponent, thinking, swap2 }) {
  const first = you ?? "black";
  /** @param {Color} color */
  const player = (color) => {
    const computer = !two_people && color !== first;
    const side = sideName(color, board.size);
    const toAct = two_people ? !swap2 && color === board.turn : computer === thinking;
    return h(
      "div.player",
      { class: toAct && !board.ending && "active" },
      (two_people || you) && token(color, board.size),
      h("span.who", null, two_people ? side : computer ? opponentName(opponent) : t("you")),
      you && h("span.unseen", null, side),
      computer && thinking && h("span.pondering"),
    );
  };
  return h("div.players", null, player(first), player(other(first)));
}

/** @param {GameView} game */
function headline({ board, you, thinking, swap2 }) {
  const { ending } = board;
  if (ending) {
    if (!you || ending.type === "draw") return standing(board);
    return t(winner(ending) === you ? "you-win" : "you-lose");
  }
  if (thinking) return t("thinking");
  if (swap2?.type === "place") return t("swap2-place", swap2);
  if (swap2) return t("swap2-choose");
  return you ? t("your-turn") : standing(board);
}

/** @param {GameView} game */
function detail({ board, nudge, hint, hinting, swap2, thinking }) {
  if (nudge) return t(`nudge-${nudge.type}`, nudge);
  if (hinting) return t("hint-searching");
  if (hint) return t("hint-found", { point: hint });
  if (!swap2 || thinking || board.ending) return ruling(board);
  if (swap2.type === "choose") return t("swap2-choose-help");
  return t("swap2-place-help", { side: sideName(board.turn, board.size) });
}

/**
 * The buttons that answer the headline.
 * @param {GameView} game
 * @param {boolean} discreet
 */
function answers(game, discreet) {
  const { board, swap2 } = game;
  if (board.ending) {
    const reviewButton = h(
      "button",
      { onclick: sends({ type: "review", id: game.id }) },
      t("review"),
    );
    return aftermath(game, !discreet && board.last !== null && reviewButton);
  }
  if (game.thinking || swap2?.type !== "choose") return null;
  /** @param {Swap2Choice} choice */
  const answer = (choice) =>
    h("button", { onclick: sends({ type: "swap2", choice }) }, t(`swap2-${choice}`));
  return h(
    "div.buttons",
    null,
    answer("black"),
    answer("white"),
    swap2.may_place_two && answer("place_two"),
  );
}

/**
 * @param {GameView} game
 * @param {boolean} discreet
 * @param {boolean} canPlay
 */
function tools(game, discreet, canPlay) {
  const resign = () => confirmThen("resign", t("resign-question"), sends({ type: "resign" }));
  /** @type {(type: "undo" | "stop" | "hint", why: string) => () => void} */
  const unrating = (type, why) => () =>
    attempt({ type }, ({ screen }) => {
      if (game.rated && screen.type === "game" && !screen.rated) tell(t(why));
    });
  const undo = unrating("undo", game.board.ending ? "undo-copy" : "help-unrated");
  const help =
    game.thinking || game.hinting
      ? tool("stop", t("hurry"), unrating("stop", "hurry-unrated"))
      : tool("hint", t("hint"), unrating("hint", "help-unrated"), canPlay && !game.swap2);
  return h(
    "div.tools",
    null,
    tool("undo", t("undo"), undo, game.can_undo),
    tool("redo", t("redo"), sends({ type: "redo" }), game.can_redo),
    !discreet && help,
    tool("resign", t("resign"), resign, !game.board.ending),
    tool("add", t("new-game"), sends({ type: discreet ? "rematch" : "home" })),
  );
}
