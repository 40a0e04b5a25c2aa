// A puzzle, for a child.

import { boardControl } from "../board/board.js";
import { LARGEST_FOR_ONE_TAP } from "../board/geometry.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { canMove, exerciseBoard, exerciseWords } from "../screens/exercise.js";
import { sends } from "../session.js";
import { practiceDots } from "../widgets/dots.js";
import { icon } from "../widgets/icons.js";
import { bigButton, hintButton, stars, teacher } from "./parts.js";

/** @import { PuzzleView } from "../messages.js" */

/** @param {PuzzleView} view */
export function say(view) {
  const [headline, detail] = exerciseWords(view);
  return detail || headline;
}

export const announce = say;

/** @param {PuzzleView} view */
export function draw(view) {
  const { state, series, practice, board } = view;
  const isSolved = state.type === "solved";
  const another = sends({ type: "next_puzzle", theme: series });
  const isSecure = practice !== null && practice.score === practice.needed;
  const onward = isSecure ? sends({ type: "next_step", stage: series }) : another;
  return h(
    "div.child-table",
    null,
    teacher(state.type, say(view), isSolved && stars(1)),
    boardControl({
      ...exerciseBoard(view),
      coordinates: false,
      numbers: false,
      atOnce: board.size <= LARGEST_FOR_ONE_TAP,
    }),
    h(
      "div.stack",
      null,
      practice && practiceDots(practice),
      h(
        "div.big-buttons",
        null,
        isSolved
          ? bigButton(icon("play"), t("lesson-onward"), onward, { primary: true })
          : [
              bigButton(icon("next"), t("puzzle-skip"), another),
              hintButton(view.advice, canMove(view)),
            ],
      ),
    ),
  );
}
