// What a player has learned, and what they most often miss.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { ratingCard } from "../widgets/rating.js";
import { examiningNote, learnPage } from "./learn.js";

/** @import { ProgressView, Weakness } from "../messages.js" */

/** More than these would be a list of faults, and not advice. */
const WEAKNESSES_SHOWN = 4;

/** @param {ProgressView} progress */
export function draw(progress) {
  const { games, examining, weaknesses, lessons, lessons_done, puzzles_solved } = progress;
  const ratings = progress.puzzle_ratings;
  const figure = (/** @type {string | number} */ value, /** @type {string} */ label) =>
    h("p.card", null, h("strong", null, value), h("small", null, t(label)));
  const shown = weaknesses.slice(0, WEAKNESSES_SHOWN);
  const isEmpty = shown.length === 0 && examining === 0;
  return learnPage(
    "progress",
    h(
      "div.figures",
      null,
      figure(`${lessons_done} / ${lessons}`, "progress-lessons"),
      figure(puzzles_solved, "progress-puzzles"),
    ),
    ratings.length > 0 &&
      h(
        "div.ratings",
        null,
        ratingCard(t("puzzle-rating"), ratings, "puzzle-rating-graph", t("puzzle-rating-help")),
      ),
    h("h2", null, t("progress-misses")),
    shown.length > 0 && [
      h("p.remark", null, sources(progress)),
      h(
        "ol.stack",
        null,
        shown.map((weakness) => row(weakness, shown[0].count)),
      ),
    ],
    examiningNote(examining),
    isEmpty &&
      h(
        "div.card.vacant",
        null,
        h("p", null, t(games > 0 ? "progress-clean" : "progress-empty")),
        h("button.primary", { onclick: sends({ type: "home" }) }, t("new-game")),
      ),
  );
}

/** @param {ProgressView} progress */
function sources({ games, puzzles_failed: count }) {
  const parts = [
    games > 0 && t("progress-games", { games }),
    count > 0 && t("progress-failed", { count }),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {Weakness} weakness
 * @param {number} most
 */
function row({ theme, count, lesson, has_puzzles }, most) {
  return h(
    "li.card.weakness",
    { key: theme },
    h(
      "div.heading",
      null,
      h("h3", null, t(`theme-${theme}`)),
      h("small", null, t("progress-times", { count })),
    ),
    h("span.bar", { style: { "--share": `${(100 * count) / most}%` } }),
    h(
      "div.buttons",
      null,
      lesson &&
        h(
          "button",
          { onclick: sends({ type: "lesson", id: lesson, step: 0 }) },
          t("progress-lesson"),
        ),
      has_puzzles &&
        h("button", { onclick: sends({ type: "next_puzzle", theme }) }, t("puzzles-practise")),
    ),
  );
}
