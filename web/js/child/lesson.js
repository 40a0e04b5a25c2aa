// A lesson, for a child.

import { boardControl } from "../board/board.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { canMove } from "../screens/exercise.js";
import { lessonBoard, lessonWords, onward, stepDots } from "../screens/lesson.js";
import { sends } from "../session.js";
import { icon } from "../widgets/icons.js";
import { bigButton, speaker, stars } from "./parts.js";

export { leave, observe } from "../screens/lesson.js";

/** @import { LessonView } from "../messages.js" */

const TEACHER = 3;
/** @type {Record<import("../messages.js").PuzzleState["type"], import("./characters.js").Mood>} */
const MOODS = { your_move: "calm", thinking: "calm", wrong: "kind", solved: "cheering" };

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
  const hint = sends({ type: "advise", step: exercise?.advice ? 3 : 2 });
  return h(
    "div.child-table",
    null,
    speaker(
      TEACHER,
      MOODS[exercise?.state.type ?? "your_move"],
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
        bigButton(icon("learn"), t("child-lessons"), sends({ type: "lessons" })),
        exercise && !isSolved
          ? bigButton(icon("hint"), t("hint"), hint, { enabled: canMove(exercise) })
          : bigButton(icon("play"), next.label, sends(next.command), { primary: true }),
      ),
    ),
  );
}
