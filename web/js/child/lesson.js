// A lesson, for a child.

import { boardControl } from "../board/board.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { canMove } from "../screens/exercise.js";
import { lessonBoard, lessonWords, onward, stepDots } from "../screens/lesson.js";
import { sends } from "../session.js";
import { icon } from "../widgets/icons.js";
import { bigButton, hintButton, stars, teacher } from "./parts.js";

export { leave, observe } from "../screens/lesson.js";

/** @import { LessonView } from "../messages.js" */

/** @param {LessonView} view */
export function say(view) {
  const [headline, detail] = lessonWords(view);
  return detail || headline;
}

export const announce = say;

/** @param {LessonView} view */
export function draw(view) {
  const { exercise, step, steps } = view;
  const isSolved = exercise?.state.type === "solved";
  const next = onward(view);
  return h(
    "div.child-table",
    null,
    teacher(
      exercise?.state.type ?? "your_move",
      say(view),
      isSolved && stars(step === steps ? 3 : 1),
    ),
    boardControl(lessonBoard(view)),
    h(
      "div.stack",
      null,
      stepDots(view),
      h(
        "div.big-buttons",
        null,
        exercise && !isSolved
          ? hintButton(exercise.advice, canMove(exercise))
          : bigButton(
              icon("play"),
              step === 0 ? next.label : t("lesson-onward"),
              sends(next.command),
              { primary: true },
            ),
      ),
    ),
  );
}
