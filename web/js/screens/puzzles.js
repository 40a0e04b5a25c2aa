// The list of puzzles.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { redraw } from "../redraw.js";
import { sends } from "../session.js";
import { examiningNote, learnPage } from "./learn.js";

/** @import { PuzzleSummary, PuzzlesView } from "../messages.js" */

const OWN = "own";
/** In the order of the course. */
const THEMES = `five block_four open_four block_three centre open_two open_three block_two twos
  double_three block_and_build double_four room four_three stop_fork save_fours which_end
  keep_the_move fours counter_four stop_attack threats foul_trap`.split(/\s+/);

/** Only an open group has its buttons drawn: there are over a thousand in all. */
const opened = new Set();

export function leave() {
  opened.clear();
}

/** @param {PuzzlesView} list */
export function draw({ puzzles, defences, examining }) {
  /** @type {Map<string, PuzzleSummary[]>} */
  const groups = new Map([OWN, ...THEMES].map((name) => [name, []]));
  for (const puzzle of [...puzzles, ...defences]) {
    const name = puzzle.own ? OWN : String(puzzle.theme);
    groups.set(name, [...(groups.get(name) ?? []), puzzle]);
  }
  return learnPage(
    "puzzles",
    h("button.primary", { onclick: sends({ type: "next_puzzle" }) }, t("puzzle-next")),
    h("p.remark", null, t("puzzles-help")),
    [...groups].map(([name, members]) => members.length > 0 && group(name, members)),
    examiningNote(examining),
  );
}

/**
 * @param {string} name
 * @param {PuzzleSummary[]} puzzles
 */
function group(name, puzzles) {
  const solved = puzzles.filter(({ solved }) => solved).length;
  /** @param {Event} event */
  const ontoggle = ({ target }) => {
    if (/** @type {HTMLDetailsElement} */ (target).open) opened.add(name);
    redraw();
  };
  const practise = sends({ type: "next_puzzle", theme: puzzles[0].theme });
  return h(
    "details.card.grade",
    { key: name, ontoggle },
    h(
      "summary",
      null,
      t(name === OWN ? "puzzles-own" : `theme-${name}`),
      h("span.bar", { style: { "--share": `${(100 * solved) / puzzles.length}%` } }),
      h("small", null, `${solved} / ${puzzles.length}`),
    ),
    opened.has(name) && [
      name !== OWN &&
        h("div.buttons", null, h("button", { onclick: practise }, t("puzzles-practise"))),
      h("div.numbers", null, puzzles.map(puzzleButton)),
    ],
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
