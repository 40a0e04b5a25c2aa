// The panels that stand in for the rest while a click on the board does something other than play.

import { sideName } from "../../board/board.js";
import { h, valueFrom } from "../../dom.js";
import { t } from "../../i18n.js";
import { send, sends } from "../../session.js";
import { choice } from "../../widgets/controls.js";
import { remark } from "../../widgets/table.js";
import { change, state } from "./state.js";

/**
 * @import { AnalysisView, Color } from "../../messages.js"
 * @import { Child } from "../../dom.js"
 * @import { Brush, Pen } from "./state.js"
 */

const COLORS = /** @type {const} */ (["black", "white"]);
/** @type {Record<Pen, string>} */
const PENS = { label: "A", circle: "○", triangle: "△", square: "□", cross: "✕", erase: "⌫" };

/** @param {AnalysisView} analysis */
export function modePanel(analysis) {
  const { pointer } = state;
  if (pointer.mode === "set-up") return setUp(analysis, pointer.brush);
  if (pointer.mode === "mark") return mark(pointer.pen);
  if (pointer.mode !== "exclude") return null;
  const clear = h("button", { onclick: sends({ type: "exclude", points: [] }) }, t("exclude-none"));
  return panel([remark(t("exclude-help"))], clear);
}

/**
 * @param {Child[]} content
 * @param {Child} [button]
 */
function panel(content, button) {
  const onclick = () => change({ pointer: { mode: "play" } });
  const buttons = h("div.buttons", null, button, h("button.primary", { onclick }, t("done")));
  return h("section.card.stack", { key: state.pointer.mode }, content, buttons);
}

/**
 * @param {AnalysisView} analysis
 * @param {Brush} current
 */
function setUp({ board }, current) {
  const name = (/** @type {Brush} */ brush) =>
    brush === "erase" ? t("erase") : sideName(brush, board.size);
  const pickUp = (/** @type {Brush} */ brush) => change({ pointer: { mode: "set-up", brush } });
  const clear = sends({ type: "new_board", rule: board.rule, size: board.size });
  const setTurn = (/** @type {Color} */ color) => send({ type: "set_turn", color });
  return panel(
    [
      choice("strip", t("set-up-brush"), [...COLORS, "erase"], current, name, pickUp),
      choice("strip", t("set-up-turn"), COLORS, board.turn, name, setTurn),
      remark(t("set-up-help")),
    ],
    board.game === "gomoku" && h("button", { onclick: clear }, t("set-up-clear")),
  );
}

/** @param {Pen} current */
function mark(current) {
  const pens = /** @type {Pen[]} */ (Object.keys(PENS));
  const picture = (/** @type {Pen} */ pen) => [
    h("span", { "aria-hidden": true }, PENS[pen]),
    h("span.unseen", null, t(`pen-${pen}`)),
  ];
  const pickUp = (/** @type {Pen} */ pen) => change({ pointer: { mode: "mark", pen } });
  const oninput = (/** @type {Event} */ event) => change({ label: valueFrom(event) });
  const text = h("input", { type: "text", maxlength: 40, value: state.label, oninput });
  return panel([
    choice("strip", t("pen"), pens, current, picture, pickUp),
    current === "label" && h("label.field", null, h("span", null, t("label-text")), text),
    remark(t("mark-help")),
  ]);
}
