// What a puzzle shares with the positions of a lesson.

import { sideName } from "../board/board.js";
import { marksOn, sceneOf } from "../board/scene.js";
import { adviceMarks, adviceText, nextStep } from "../coaching.js";
import { t } from "../i18n.js";
import { send, sends } from "../session.js";
import { tool } from "../widgets/controls.js";
import { steppedLine } from "../widgets/line.js";
import { other } from "../words.js";

/** @import { PuzzleView } from "../messages.js" */

/** @param {PuzzleView} view */
export function canMove({ state }) {
  return state.type === "your_move" || state.type === "wrong";
}

/** @param {PuzzleView} view */
export function task({ goal, you, board }) {
  const [side, rival] = [you, other(you)].map((color) => sideName(color, board.size));
  if (goal.type === "use") return t(`goal-${goal.theme}`);
  return t(`goal-${goal.type}`, { side, rival, moves: movesOf(goal) });
}

/**
 * A headline and its explanation, neither of which names a point.
 * @param {PuzzleView} view
 */
export function exerciseWords(view) {
  const { state, advice, refutation, goal, board, you } = view;
  if (state.type === "solved")
    return [t("puzzle-solved"), goal.type === "use" ? t(`why-${goal.theme}`) : ""];
  if (!refutation) return [task(view), advice ? adviceText(advice) : ""];
  const facts = { rival: sideName(other(you), board.size), moves: movesOf(goal) };
  const code = refutation.explanation?.reason.code ?? "other";
  const lacksIdea = refutation.flaw === "no_shape" && goal.type === "use";
  const flaw = t(lacksIdea ? `misses-${goal.theme}` : `flaw-${refutation.flaw}`, {
    ...facts,
    code,
  });
  return [t("puzzle-wrong"), `${flaw} ${t("puzzle-try-another")}`];
}

/** @param {PuzzleView} view */
export function refutationLine({ refutation, you, board }) {
  const line = refutation?.line ?? [];
  return steppedLine(line, you, board, { replacesLast: false, shown: line.length });
}

/**
 * @param {PuzzleView} view
 * @returns {import("../board/board.js").Board}
 */
export function exerciseBoard(view) {
  const { board, advice, refutation, you } = view;
  const threat = marksOn(refutation?.explanation?.stones ?? [], "fault", t("review-marked"));
  return {
    ...sceneOf(board, ...threat, ...adviceMarks(advice)),
    ...refutationLine(view).scene,
    unfolds: true,
    placing: canMove(view) ? you : null,
    onchoose: (point) => send({ type: "play", point }),
  };
}

/** @param {PuzzleView} view */
export function hintTool(view) {
  const { step, label, isLeft } = nextStep(view.advice);
  return tool("hint", label, sends({ type: "advise", step }), canMove(view) && isLeft);
}

/** @param {PuzzleView["goal"]} goal */
function movesOf(goal) {
  return goal?.type === "win" ? goal.moves : 1;
}
