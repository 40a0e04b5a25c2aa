// The line that the analysis board is on, with the variations that leave it.

import { h, valueFrom } from "../dom.js";
import { t } from "../i18n.js";
import { send, sends } from "../session.js";
import { confirmThen } from "../widgets/dialog.js";
import { remark } from "../widgets/table.js";

/** @import { AnalysisView, Branch } from "../messages.js" */

/** @param {AnalysisView} analysis */
export function moveTree(analysis) {
  const { path, at, comment } = analysis;
  const { branches } = path[at];
  const prune = () =>
    confirmThen("delete", t("variation-delete-question"), sends({ type: "delete_variation" }));
  const next = branches.map((branch) => moveButton(branch, at + 1));
  const line = path.slice(1).map((move, before) =>
    moveButton(move, before + 1, {
      class: path[before].branches.length > 1 && "fork",
      "aria-current": before + 1 === at,
    }),
  );
  return h(
    "section.card.stack",
    { key: "moves" },
    h(
      "div.heading",
      null,
      h("h2", null, t("moves")),
      at > 0 && h("button.quiet.small", { onclick: prune }, t("variation-delete")),
    ),
    analysis.game_count > 1 && gamePicker(analysis),
    comment && h("p.comment", null, comment),
    next.length > 1 && h("div.branches.moves", null, h("span.remark", null, t("variations")), next),
    line.length > 0 ? h("div.moves", null, line) : remark(t("analysis-empty")),
  );
}

/**
 * @param {Branch} move
 * @param {number} number
 * @param {import("../dom.js").Props} [props]
 */
function moveButton({ node, point }, number, props) {
  const onclick = sends({ type: "goto", node });
  return h("button.move", { onclick, ...props }, h("small", null, number), " ", point ?? t("pass"));
}

/**
 * A collection may hold thousands of games, too many for a menu.
 * @param {AnalysisView} analysis
 */
function gamePicker({ game_index, game_count }) {
  /** @param {Event} event */
  const onchange = (event) => {
    const number = Math.min(game_count, Math.max(1, Math.round(Number(valueFrom(event)))));
    send({ type: "select_game", index: number - 1 });
  };
  return h(
    "label.field",
    null,
    h("span", null, t("collection-game", { count: game_count })),
    h("input", {
      type: "number",
      min: 1,
      max: game_count,
      value: String(game_index + 1),
      onchange,
    }),
  );
}
