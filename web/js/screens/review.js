// The review of a game.

import { sideName } from "../board/board.js";
import { marksOn, sceneOf } from "../board/scene.js";
import { reasonText } from "../coaching.js";
import { showPlayOn } from "../dialogs/play-on.js";
import { h } from "../dom.js";
import { percent, t } from "../i18n.js";
import { praiseMarks } from "../praise.js";
import { recall, remember } from "../preferences.js";
import { send, sends } from "../session.js";
import { lineChart } from "../widgets/chart.js";
import { stepper, steps } from "../widgets/controls.js";
import { steppedLine } from "../widgets/line.js";
import { remark, reveal, status, table, token } from "../widgets/table.js";
import { lastMove, variantName } from "../words.js";
import { meritsText, moverName, storyText } from "./review-story.js";

/** @import { ReviewRow, ReviewView, Verdict } from "../messages.js" */

const goTo = (/** @type {number} */ node) => send({ type: "goto", node });
const isError = (/** @type {Verdict} */ verdict) => verdict !== "best" && verdict !== "good";

const PLACE_KEY = "sparring.review.1";
/** Whether the place that the tab had before a reload has been looked for. */
let hasReturned = false;

/** @param {ReviewView} review */
export function observe({ origin, total, at, is_beginning, moves }) {
  const of = JSON.stringify([origin.game, origin.study, total]);
  const before = /** @type {{ of?: string, at?: number }} */ (recall(PLACE_KEY, "sessionStorage"));
  if (!hasReturned && is_beginning && before.of === of && before.at !== undefined) goTo(before.at);
  else if (moves.length > 0) remember(PLACE_KEY, is_beginning ? {} : { of, at }, "sessionStorage");
  hasReturned = true;
}

export function leave() {
  remember(PLACE_KEY, {}, "sessionStorage");
}

/**
 * @param {ReviewView} review
 * @param {KeyboardEvent} event
 */
export function onkey(review, event) {
  steps(event, review.at, review.total, goTo);
}

/** @param {ReviewView} review */
export function announce(review) {
  if (review.is_beginning) return `${storyText(review)} ${meritsText(review)}`.trim();
  return review.moves.length > 0 ? [lastMove(review.board), ...comment(review)].join(" ") : "";
}

/**
 * The move under discussion: the second try if there is one, or else the move just played.
 * @param {ReviewView} review
 */
function judged({ attempt, tried, moves, at, is_beginning }) {
  if (is_beginning) return null;
  return attempt ? tried : moves[at - 1];
}

/** @param {ReviewView} review */
function lineOf(review) {
  const move = judged(review);
  const start = { replacesLast: move?.point !== null, shown: 0 };
  return steppedLine(move?.explanation?.line ?? [], move?.color ?? "black", review.board, start);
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
      ? [review.is_beginning ? storyPanel(review) : verdictPanel(review), chancePanel(review)]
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
  const { stones = [], line = [] } = move?.explanation ?? {};
  const { scene, shown } = lineOf(review);
  // The line starts with the better move, or else with the move itself and the answer to it.
  const key =
    line.find((point) => point !== move?.point) ??
    (move && isError(move.verdict) ? move.best : null);
  return {
    ...sceneOf(
      board,
      ...marksOn(
        stones.filter((point) => point !== key),
        "fault",
        t("review-marked"),
      ),
      ...marksOn(shown === 0 ? [key] : [], "hint", t("review-key-point")),
      ...(review.is_beginning ? praiseMarks({ praise: review.story?.win ?? null }) : []),
    ),
    ...scene,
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
  const { attempt, board, turning_points } = review;
  const side = sideName(board.turn, board.size);
  if (attempt?.type === "waiting") return [t("retry-prompt", { side }), ""];
  if (attempt?.type === "judging") return [t("thinking"), ""];
  const move = judged(review);
  if (!move) return [t("review-start"), t("review-summary", { count: turning_points.length })];
  const judgement = move.verdict === "good" && move.was_hopeless ? "hopeless" : move.verdict;
  const verdict = !attempt && review.at <= review.opening_moves ? "opening" : judgement;
  const facts = { point: board.last ?? t("pass"), verdict: t(`verdict-${verdict}`) };
  const why = move.reason && reasonText(move.reason, moverName(move.color, review));
  const context = why && move.was_hopeless && t("review-was-hard");
  return [t("review-verdict", facts), [why, context].filter(Boolean).join(" ")];
}

/** @param {ReviewView} review */
function storyPanel(review) {
  const { main_mistake: main, you } = review;
  const label = t(you ? "review-main" : "review-first");
  return h(
    "div.status",
    { key: "story" },
    h("p.story", null, storyText(review), " ", h("strong", null, meritsText(review))),
    main
      ? h("div.buttons", null, h("button.primary", { onclick: () => goTo(main) }, label))
      : remark(t("review-clean")),
  );
}

/** @param {ReviewView} review */
function verdictPanel(review) {
  const { attempt, at, turning_points } = review;
  const move = judged(review);
  const [headline, why] = comment(review);
  const ms = review.move_ms[at - 1];
  const tour = review.you ? review.own_mistakes : turning_points;
  const next = tour.includes(at)
    ? tour[tour.indexOf(at) + 1]
    : (tour.find((number) => number > at) ?? tour[0]);
  const decides = !attempt && at === review.deciding_move;
  const number = attempt ? at + 1 : at;
  const retry = h(
    "button.primary",
    { onclick: sends({ type: "try_again", number }) },
    t("try-again"),
  );
  return status(
    headline,
    h("p.remark", null, decides && h("strong.deciding", null, t("review-deciding"), " "), why),
    h(
      "div.buttons",
      null,
      move && isError(move.verdict) && retry,
      review.tried &&
        !review.board.ending &&
        h("button", { onclick: () => showPlayOn() }, t("play-on")),
      attempt && h("button", { onclick: () => goTo(number) }, t("retry-leave")),
      !attempt && next && h("button", { onclick: () => goTo(next) }, t("review-next")),
    ),
    lineOf(review).control,
    !attempt &&
      typeof ms === "number" &&
      remark(t("move-time", { seconds: (ms / 1000).toFixed(1) })),
  );
}

/** @param {ReviewView} review */
function chancePanel(review) {
  const { moves, you, at, turning_points, board, tried, start_chance } = review;
  const own = (/** @type {number} */ chance) => (you === "white" ? 1 - chance : chance);
  const values = [start_chance ?? 0.5, ...moves.map(({ black_chance }) => black_chance)].map(own);
  const title = you ? t("chance-yours") : t("chance-of", { side: sideName("black", board.size) });
  const errors = moves
    .map((move, index) => ({ ...move, number: index + 1 }))
    .filter(({ verdict, number }) => isError(verdict) || turning_points.includes(number));
  const rowsOf = (/** @type {number[]} */ numbers) =>
    numbers.map((number) => ({ ...moves[number - 1], number }));
  /** @type {(heading: string, rows: typeof errors) => import("../dom.js").Child} */
  const errorList = (heading, rows) =>
    rows.length > 0 &&
    h(
      "section.card.stack",
      { key: heading },
      h("h2", null, t(heading)),
      h(
        "ul.errors",
        null,
        rows.map((move) => errorRow(move, review)),
      ),
    );
  return [
    errorList("review-yours", rowsOf(review.own_mistakes)),
    h(
      "section.card.stack",
      null,
      h(
        "div.heading",
        null,
        h("h2", null, title),
        h("strong", null, percent(tried ? own(tried.black_chance) : values[at])),
      ),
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
    ),
    !you && errorList("review-all", rowsOf(review.other_mistakes)),
    you &&
      review.deep_mistakes.length + review.other_mistakes.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, t("review-more")),
        h(
          "div.stack",
          null,
          errorList("review-deep", rowsOf(review.deep_mistakes)),
          errorList("review-theirs", rowsOf(review.other_mistakes)),
        ),
      ),
  ];
}

/**
 * @param {ReviewRow & { number: number }} move
 * @param {ReviewView} review
 */
function errorRow({ number, color, point, verdict, explanation }, { at, board }) {
  const onclick = () => {
    goTo(number);
    // On a phone, the list is a screen away from the board.
    reveal(document.querySelector(".board"));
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
      explanation && h("small", null, t(`theme-${explanation.theme}`)),
      h("span.result", { class: verdict }, t(`verdict-${verdict}`)),
    ),
  );
}
