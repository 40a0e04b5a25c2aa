// One puzzle.

import { sideName } from "../board/board.js";
import { marksOn, sceneOf } from "../board/scene.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { send, sends } from "../session.js";
import { tool } from "../widgets/controls.js";
import { remark, status, table, token } from "../widgets/table.js";
import { lastMove, ruling, variantName } from "../words.js";
import { shelfName } from "./puzzles.js";

/** @import { PuzzleView } from "../messages.js" */

/** @param {PuzzleView} view */
export function announce(view) {
  return `${lastMove(view.board)} ${t(`puzzle-${view.state.type}`, view.state)} ${detail(view)}`;
}

/** @param {PuzzleView} view */
function detail({ hint, board, state, puzzle }) {
  if (hint) return t("hint-found", { point: hint });
  if (state.type === "wrong") return t("puzzle-wrong-help");
  if (state.type === "solved") return "";
  return ruling(board) || t("puzzle-length", { moves: puzzle.moves });
}

/** @param {PuzzleView} view */
export function draw(view) {
  const { puzzle, board, you, state, hint } = view;
  const open = state.type === "your_move" || state.type === "wrong";
  const wrong = marksOn(state.type === "wrong" ? [state.point] : [], "foul");
  const task = t("puzzle-task", { side: sideName(you, board.size) });
  const next = h("button.primary", { onclick: sends({ type: "puzzle" }) }, t("puzzle-next"));
  return table(
    [
      h("h1.caption", null, `${shelfName(puzzle)} · ${variantName(board)}`),
      h("p.standing", null, token(you, board.size), task),
    ],
    {
      ...sceneOf(board, ...wrong, ...marksOn([hint], "hint", t("hint"))),
      placing: open ? you : null,
      onchoose: (point) => send({ type: "play", point }),
    },
    status(
      t(`puzzle-${state.type}`, state),
      remark(detail(view)),
      state.type === "solved" && h("div.buttons", null, next),
    ),
    h(
      "div.tools",
      null,
      tool("hint", t("hint"), sends({ type: "hint" }), open),
      tool("undo", t("puzzle-restart"), sends({ type: "puzzle", id: puzzle.id })),
      tool("analysis", t("section-analysis"), sends({ type: "analyze" })),
      tool("puzzles", t("puzzles-all"), sends({ type: "puzzles" })),
    ),
  );
}
