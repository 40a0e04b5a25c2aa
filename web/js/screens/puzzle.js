// One puzzle.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { tool } from "../widgets/controls.js";
import { practiceDots } from "../widgets/dots.js";
import { remark, status, table, token } from "../widgets/table.js";
import { lastMove, ruling, variantName } from "../words.js";
import { exerciseBoard, exerciseWords, hintTool, refutationLine, task } from "./exercise.js";

/** @import { PuzzleView } from "../messages.js" */

/** @param {PuzzleView} view */
export function announce(view) {
  return [lastMove(view.board), ...exerciseWords(view)].join(" ");
}

/** @param {PuzzleView} view */
export function draw(view) {
  const { puzzle, board, you, state, series, practice } = view;
  const isSolved = state.type === "solved";
  // The theme would give the answer away, unless the person chose it.
  const theme = isSolved ? puzzle.theme : series;
  const caption = [
    t(puzzle.own ? "puzzles-own" : "puzzle"),
    theme && t(`theme-${theme}`),
    variantName(board),
  ];
  const next = sends({ type: "next_puzzle", theme: series });
  const isSecure = practice !== null && practice.score === practice.needed;
  const onward = [
    h("button", { class: !isSecure && "primary", onclick: next }, t("puzzle-next")),
    isSecure &&
      h(
        "button.primary",
        { onclick: sends({ type: "next_step", stage: series }) },
        t("course-onward"),
      ),
  ];
  return table(
    [
      h(
        "div.heading",
        null,
        h("h1.caption", null, caption.filter(Boolean).join(" · ")),
        practice && practiceDots(practice),
      ),
      h("p.standing", null, token(you, board.size), task(view)),
    ],
    exerciseBoard(view),
    status(
      t(`puzzle-${state.type}`),
      remark(exerciseWords(view)[1] || (isSolved ? "" : ruling(board))),
      refutationLine(view).control,
      isSolved && puzzle.failed && remark(t("puzzle-returns")),
      isSolved && h("div.buttons", null, onward),
    ),
    h(
      "div.tools",
      null,
      hintTool(view),
      tool("undo", t("puzzle-restart"), sends({ type: "puzzle", id: puzzle.id })),
      tool("next", t("puzzle-skip"), next),
      tool("analysis", t("section-analysis"), sends({ type: "analyze" })),
      tool("puzzles", t("puzzles-all"), sends({ type: "puzzles" })),
    ),
  );
}
