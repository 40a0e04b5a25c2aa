// The list of puzzles.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";

/** @import { PuzzleSummary, PuzzlesView } from "../messages.js" */

/** @param {PuzzleSummary} puzzle */
export function shelfName({ own, grade }) {
  return own ? t("puzzles-own") : t("puzzle-grade", { grade });
}

/** @param {PuzzlesView} list */
export function draw({ puzzles }) {
  const names = puzzles.map(shelfName);
  const shelves = [...new Set(names)].map((name) =>
    shelf(
      name,
      puzzles.filter((_, index) => names[index] === name),
    ),
  );
  return h(
    "div.column",
    null,
    h(
      "div.heading",
      null,
      h("h1", null, t("section-puzzles")),
      h("button.primary", { onclick: sends({ type: "puzzle" }) }, t("puzzle-next")),
    ),
    h("p.remark", null, t("puzzles-help")),
    shelves,
  );
}

/**
 * @param {string} name
 * @param {PuzzleSummary[]} puzzles
 */
function shelf(name, puzzles) {
  const solved = puzzles.filter(({ solved }) => solved).length;
  return h(
    "details.card.grade",
    { key: name },
    h(
      "summary",
      null,
      name,
      h("span.bar", { style: { "--share": `${(100 * solved) / puzzles.length}%` } }),
      h("small", null, `${solved} / ${puzzles.length}`),
    ),
    h("div.numbers", null, puzzles.map(puzzleButton)),
  );
}

/**
 * @param {PuzzleSummary} puzzle
 * @param {number} index
 */
function puzzleButton({ id, solved }, index) {
  const number = index + 1;
  const label = t(solved ? "puzzle-number-solved" : "puzzle-number", { number });
  const onclick = sends({ type: "puzzle", id });
  return h("button", { class: solved && "solved", "aria-label": label, onclick }, number);
}
