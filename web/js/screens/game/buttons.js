// What there is to do in a game, besides placing a stone.

import { nextStep } from "../../coaching.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { attempt, IS_GUEST, send, sends } from "../../session.js";
import { tool } from "../../widgets/controls.js";
import { closeDialog, confirmThen, showDialog } from "../../widgets/dialog.js";
import { steppedLine } from "../../widgets/line.js";
import { aftermath, token } from "../../widgets/table.js";
import { tell } from "../../widgets/toast.js";
import { isOfferedBack, other } from "../../words.js";
import { stepButtons } from "../opening-step.js";
import { invitationButton, linkButtons, proposalButtons } from "../remote.js";
import { surpriseCard } from "../surprise.js";
import { beginsRematch, isRemote, personName } from "./words.js";

/** @import { Command, GameView, SeatView } from "../../messages.js" */

/** The levels whose defeat ends a chapter of the course. */
const COURSE_LEVELS = /^level:[1-6]$/;

/** @param {GameView} game */
export function blunderLine({ blunder, board }) {
  const line = blunder?.line ?? [];
  return steppedLine(line, other(board.turn), board, { replacesLast: true, shown: line.length });
}

/**
 * The buttons that answer the headline.
 * @param {GameView} game
 */
export function answers(game) {
  const { board, invitation } = game;
  if (invitation?.to_answer) return proposalButtons(invitation);
  if (board.ending) {
    const reviewButton = h(
      "button",
      { onclick: sends({ type: "review", id: game.id }) },
      t("review"),
    );
    const playOut = h(
      "button",
      { onclick: unrating(game, { type: "play_out" }, "undo-copy") },
      t("play-out"),
    );
    const isAStep =
      game.result === "win" && (game.stage || COURSE_LEVELS.test(game.opponent ?? ""));
    const next = sends({ type: "next_step", stage: game.stage?.theme });
    const onward = h(
      "button",
      { class: game.stage && "primary", onclick: next },
      t("course-onward"),
    );
    return [
      game.surprise && surpriseCard(game.surprise),
      linkButtons(game),
      isAStep && game.stage && h("div.buttons", null, onward),
      aftermath(
        game,
        [
          game.can_play_out && playOut,
          board.stones.some(({ number }) => number) && !IS_GUEST && reviewButton,
          isAStep && !game.stage && board.game === "gomoku" && onward,
        ],
        beginsRematch(game),
      ),
    ];
  }
  if (game.blunder || isOfferedBack(game)) {
    const takeBack = h(
      "button.primary",
      { onclick: sends({ type: "undo" }) },
      t("blunder-take-back"),
    );
    const playOn = h("button", { onclick: sends({ type: "stop" }) }, t("blunder-keep"));
    return [h("div.buttons", null, playOn, takeBack), blunderLine(game).control];
  }
  if (game.waiting) return linkButtons(game);
  return game.step && !game.thinking && stepButtons(game.step);
}

/** @param {GameView} game */
export function rareMoves({ board, two_people, can_pass, can_advise, step, invitation, opponent }) {
  const invite = invitationButton(invitation);
  if (board.ending || board.game !== "gomoku" || step)
    return invite && h("div.buttons", null, invite);
  const agree = () =>
    confirmThen("agree-draw", t("agree-draw-question"), sends({ type: "agree_draw" }), "primary");
  const pass = () =>
    confirmThen("pass-move", t("pass-question"), sends({ type: "pass" }), "primary");
  const offer = () =>
    invitation
      ? send({ type: "agree_draw" })
      : confirmThen(
          "offer-draw",
          t("offer-draw-question"),
          sends({ type: "agree_draw" }),
          "primary",
        );
  return h(
    "div.buttons",
    null,
    board.rule === "renju" &&
      h("button.small", { onclick: pass, disabled: !can_pass }, t("pass-move")),
    two_people
      ? h("button.small", { onclick: agree }, t("agree-draw"))
      : opponent !== "link" &&
          h(
            "button.small",
            { onclick: offer, disabled: !can_advise && !invitation },
            t("offer-draw"),
          ),
    invite,
  );
}

/**
 * Sends `command`, and says `why` if that has cost the game its rating.
 * @param {GameView} game
 * @param {Command} command
 * @param {string} why
 */
function unrating(game, command, why) {
  return () =>
    attempt(command, ({ screen }) => {
      if (game.rated && screen.type === "game" && !screen.rated) tell(t(why));
    });
}

/** @param {GameView} game */
export function tools(game) {
  const resign = () =>
    game.two_people
      ? askWhoResigns(game)
      : confirmThen("resign", t("resign-question"), sends({ type: "resign" }));
  const undo = unrating(game, { type: "undo" }, game.board.ending ? "undo-copy" : "help-unrated");
  const isByLink = game.opponent === "link";
  // Only the coach gives a hint in steps.
  const { step, label, isLeft } = nextStep(game.advice, !game.coach);
  const help =
    game.thinking || game.hinting
      ? tool("stop", t("hurry"), unrating(game, { type: "stop" }, "hurry-unrated"))
      : tool(
          "hint",
          label,
          unrating(game, { type: "advise", step }, "help-unrated"),
          game.can_advise && isLeft,
        );
  return h(
    "div.tools",
    null,
    !isByLink && tool("undo", t("undo"), undo, game.can_undo),
    !isRemote(game) && [tool("redo", t("redo"), sends({ type: "redo" }), game.can_redo), help],
    tool("resign", t("resign"), resign, !game.board.ending && !(isByLink && game.waiting)),
    !IS_GUEST && tool("add", t("new-game"), sends({ type: "home" })),
  );
}

/** @param {GameView} game */
function askWhoResigns(game) {
  const button = (/** @type {SeatView} */ { color }) =>
    h(
      "button.danger",
      { onclick: () => attempt({ type: "resign_as", color }, closeDialog) },
      token(color, game.board.size),
      personName(color, game),
    );
  showDialog("resign", () => [
    h("p", null, t("resign-who")),
    h("div.buttons", null, game.seats.map(button)),
  ]);
}
