// The review of a game.

import { sideName } from "../board/board.js";
import { parsePoint } from "../board/geometry.js";
import { ghostsOf, marksOn, sceneOf } from "../board/scene.js";
import { h } from "../dom.js";
import { percent, t } from "../i18n.js";
import { send, sends } from "../session.js";
import { lineChart } from "../widgets/chart.js";
import { stepper, steps } from "../widgets/controls.js";
import { remark, status, table, token } from "../widgets/table.js";
import { lastMove, other, variantName } from "../words.js";

/** @import { Color, Reason, ReviewedMove, ReviewView, Verdict } from "../messages.js" */

const goTo = (/** @type {number} */ node) => send({ type: "goto", node });
const isError = (/** @type {Verdict} */ verdict) => verdict !== "best" && verdict !== "good";

/**
 * @param {ReviewView} review
 * @param {KeyboardEvent} event
 */
export function onkey(review, event) {
  steps(event, review.at, review.total, goTo);
}

/** @param {ReviewView} review */
export function announce(review) {
  return review.moves.length > 0 ? [lastMove(review.board), ...comment(review)].join(" ") : "";
}

/**
 * The move under discussion: the second try if there is one, or else the move just played.
 * @param {ReviewView} review
 * @returns {{ verdict: Verdict, reason: Reason | null, color: Color, best?: string | null } | undefined}
 */
function judged({ attempt, moves, at, board }) {
  if (!attempt) return moves[at - 1];
  const color = board.stones.find(({ point }) => point === board.last)?.color ?? board.turn;
  return attempt.type === "judged" ? { ...attempt, color } : undefined;
}

/** @param {ReviewView} review */
export function draw(review) {
  const { board, at, total, done } = review;
  const progress = h("progress", { max: total, value: done, "aria-label": t("review") });
  return table(
    h("h1.caption", null, `${t("review")} · ${variantName(board)}`),
    boardOf(review),
    stepper(at, total, goTo),
    review.moves.length === total
      ? [verdictPanel(review), chancePanel(review)]
      : status(t("review-progress", { done, total }), progress),
    h("button", { onclick: sends({ type: "analyze" }) }, t("review-analyze")),
  );
}

/**
 * @param {ReviewView} review
 * @returns {import("../board/board.js").Board}
 */
function boardOf(review) {
  const { board } = review;
  const move = judged(review);
  const reason = move?.reason;
  const line = reason && "line" in reason ? reason.line : [];
  const better = move && isError(move.verdict) && line.length === 0 ? [move.best ?? null] : [];
  const key = reason && "point" in reason ? [reason.point] : better;
  const attacker = move && (reason?.code === "missed_win" ? move.color : other(move.color));
  return {
    ...sceneOf(
      board,
      ...marksOn(reason && "stones" in reason ? reason.stones : [], "fault", t("review-marked")),
      ...marksOn(key, "hint", t("review-key-point")),
    ),
    ghosts: attacker ? ghostsOf(line, attacker, board) : [],
    placing: review.attempt?.type === "waiting" ? board.turn : null,
    keysOnRequest: !review.attempt,
    onchoose: (point) => send({ type: "play", point }),
  };
}

/**
 * A headline and its explanation.
 * @param {ReviewView} review
 * @returns {[string, string]}
 */
function comment(review) {
  const { attempt, board, turning_points, you } = review;
  const side = sideName(board.turn, board.size);
  if (attempt?.type === "waiting") return [t("retry-prompt", { side }), ""];
  if (attempt?.type === "judging") return [t("thinking"), ""];
  const move = judged(review);
  if (!move) return [t("review-start"), t("review-summary", { count: turning_points.length })];
  const mover = you
    ? t(move.color === you ? "you" : "the-computer")
    : sideName(move.color, board.size);
  const facts = { point: board.last ?? t("pass"), verdict: t(`verdict-${move.verdict}`) };
  return [t("review-verdict", facts), move.reason ? explain(move.reason, mover) : ""];
}

/**
 * @param {Reason} reason
 * @param {string} mover
 */
function explain(reason, mover) {
  const id = `reason-${reason.code}`;
  if ("line" in reason) {
    return t(id, { mover, kind: reason.fours_only ? "fours" : "threats", point: reason.line[0] });
  }
  return t(id, "stones" in reason ? { ...reason, mover, stones: span(reason.stones) } : reason);
}

/**
 * A row of stones by its ends, such as `h8–j8`.
 * @param {string[]} stones
 */
function span(stones) {
  const sorted = [...stones].sort((one, another) => {
    const [a, b] = [parsePoint(one), parsePoint(another)];
    return a.column - b.column || a.row - b.row;
  });
  return `${sorted[0]}–${sorted.at(-1)}`;
}

/** @param {ReviewView} review */
function verdictPanel(review) {
  const { attempt, at, turning_points } = review;
  const move = judged(review);
  const [headline, why] = comment(review);
  const next = turning_points.find((number) => number > at);
  const ms = review.move_ms[at - 1];
  const [first] = turning_points;
  const number = attempt ? at + 1 : at;
  const retry = h(
    "button.primary",
    { onclick: sends({ type: "try_again", number }) },
    t("try-again"),
  );
  return status(
    headline,
    remark(why),
    !attempt &&
      typeof ms === "number" &&
      remark(t("move-time", { seconds: (ms / 1000).toFixed(1) })),
    h(
      "div.buttons",
      null,
      move && isError(move.verdict) && retry,
      attempt && h("button", { onclick: () => goTo(number) }, t("retry-leave")),
      !attempt && next && h("button", { onclick: () => goTo(next) }, t("review-next")),
      !attempt &&
        !next &&
        first !== at &&
        first &&
        h("button", { onclick: () => goTo(first) }, t("review-first")),
    ),
  );
}

/** @param {ReviewView} review */
function chancePanel(review) {
  const { moves, you, at, turning_points, board } = review;
  const chances = moves.map(({ black_chance }) =>
    you === "white" ? 1 - black_chance : black_chance,
  );
  const values = [0.5, ...chances];
  const title = you ? t("chance-yours") : t("chance-of", { side: sideName("black", board.size) });
  const errors = moves
    .map((move, index) => ({ ...move, number: index + 1 }))
    .filter(({ verdict, number }) => isError(verdict) || turning_points.includes(number));
  return h(
    "section.card.stack",
    null,
    h("div.heading", null, h("h2", null, title), at > 0 && h("strong", null, percent(values[at]))),
    lineChart({
      description: title,
      values,
      range: [0, 1],
      baseline: 0.5,
      tick: percent,
      dots: errors.map(({ number, verdict }) => ({ index: number, kind: verdict })),
      selected: at,
      onselect: goTo,
    }),
    errors.length > 0 &&
      h(
        "ul.errors",
        null,
        errors.map((move) => errorRow(move, review)),
      ),
  );
}

/**
 * @param {ReviewedMove & { number: number }} move
 * @param {ReviewView} review
 */
function errorRow({ number, color, point, verdict }, { at, board }) {
  const onclick = () => {
    goTo(number);
    // On a phone, the list is a screen away from the board.
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  };
  return h(
    "li",
    null,
    h(
      "button.quiet",
      { onclick, "aria-current": number === at },
      token(color, board.size),
      h("span.unseen", null, sideName(color, board.size)),
      `${number}. ${point ?? t("pass")}`,
      h("span.result", { class: verdict }, t(`verdict-${verdict}`)),
    ),
  );
}
