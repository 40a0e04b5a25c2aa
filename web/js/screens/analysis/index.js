// The analysis board.

import { sideName } from "../board/board.js";
import { ghostsOf, marksOn, sceneOf, valueMarks } from "../board/scene.js";
import { showPlayOn } from "../dialogs/play-on.js";
import { showExport, showOpen } from "../dialogs/records.js";
import { h } from "../dom.js";
import { percent, t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { redraw } from "../redraw.js";
import { send, sends, waiting } from "../session.js";
import { choice, iconButton, stepper, steps, tool } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { remark, table, token } from "../widgets/table.js";
import { lastMove, ruling, standing, variantName } from "../words.js";
import { moveTree } from "./analysis-tree.js";
import { showRename } from "./studies.js";

/**
 * @import { AnalysisView, BestLine, Color, Solution, View } from "../messages.js"
 * @import { Mark } from "../board/drawing.js"
 * @typedef {Color | "erase"} Brush
 */

const COLORS = /** @type {const} */ (["black", "white"]);

/** @type {Brush | null} what a click does while stones are being set up */
let brush = null;
/** @type {number | null} the rank of the best line that is shown on the board */
let previewed = null;

/** @param {AnalysisView} analysis */
const goTo = (analysis) => (/** @type {number} */ index) =>
  send({ type: "goto", node: analysis.path[index].node });

/**
 * @param {AnalysisView} analysis
 * @param {KeyboardEvent} event
 */
export function onkey(analysis, event) {
  steps(event, analysis.at, analysis.path.length - 1, goTo(analysis));
}

export function leave() {
  brush = previewed = null;
}

/**
 * @param {AnalysisView} analysis
 * @param {View} view
 */
export function observe({ lines, line_count }, { discreet, refused }) {
  if (lines.length === 0) previewed = null;
  // A new board starts without lines. After a refusal, asking again might only repeat it.
  if (line_count !== preferences.lines && !discreet && !refused && !waiting()) {
    askForLines(preferences.lines);
  }
}

/** @param {number} count */
function askForLines(count) {
  prefer({ lines: count });
  send({ type: "lines", count });
}

/** @param {AnalysisView} analysis */
export function announce({ board, solution }) {
  return solution ? solutionText(solution) : `${lastMove(board)} ${standing(board)}`;
}

/** @param {AnalysisView} analysis */
export function draw(analysis) {
  const { board, black_name, white_name } = analysis;
  const names = (black_name || white_name) && `${black_name || "?"} – ${white_name || "?"}`;
  const caption = [t("section-analysis"), variantName(board), names].filter(Boolean).join(" · ");
  return table(
    [
      h("h1.caption", null, caption),
      h("p.standing", null, !board.ending && token(board.turn, board.size), standing(board)),
    ],
    boardOf(analysis),
    brush
      ? setUpPanel(analysis, brush)
      : [
          stepper(analysis.at, analysis.path.length - 1, goTo(analysis)),
          tools(analysis),
          studyBar(analysis),
          remark(ruling(board)),
          !board.ending && enginePanel(analysis),
          moveTree(analysis),
        ],
  );
}

/**
 * @param {AnalysisView} analysis
 * @returns {import("../board/board.js").Board}
 */
function boardOf(analysis) {
  const { board, solution, lines } = analysis;
  if (brush) {
    const color = brush === "erase" ? null : brush;
    /** @param {string} point */
    const onchoose = (point) => {
      const again = board.stones.some((stone) => stone.point === point && stone.color === color);
      send({ type: "set_stone", point, color: again ? null : color });
    };
    return { ...sceneOf(board), placing: color ?? board.turn, atOnce: true, onchoose };
  }
  const shown = lines[previewed ?? -1]?.pv ?? (solution?.type === "win" ? solution.line : []);
  return {
    ...sceneOf(board, ...(shown.length > 0 ? [] : suggestions(analysis))),
    ghosts: ghostsOf(shown, board.turn, board),
    placing: board.ending ? null : board.turn,
    keysOnRequest: true,
    onchoose: (point) => send({ type: "play", point }),
  };
}

/**
 * @param {AnalysisView} analysis
 * @returns {Mark[]}
 */
function suggestions({ values, lines, path, at }) {
  if (values) return valueMarks(values);
  const { branches } = path[at];
  const forks = branches.length > 1 ? branches.map(({ point }) => point) : [];
  /** @type {Mark[]} */
  const best = lines.map((line, rank) => ({
    point: line.point,
    kind: rank === 0 ? "best" : "candidate",
    label: String(Math.round(line.win_chance * 100)),
    spoken: t("win-chance", { chance: percent(line.win_chance) }),
  }));
  return [...marksOn(forks, "branch", t("variation")), ...best];
}

/** @param {Brush | null} next */
function pickUp(next) {
  brush = next;
  redraw();
}

/** @param {AnalysisView} analysis */
function studyBar({ name, origin: { study } }) {
  const shown = name || t("study-unnamed");
  return h(
    "div.study",
    null,
    study
      ? [
          h("p", null, h("strong", null, shown), h("small", null, t("study-saved"))),
          iconButton("edit", t("rename-named", { name: shown }), () => showRename(study, name)),
        ]
      : h("p", null, h("small", null, t("study-unsaved"))),
    h("button.small", { onclick: sends({ type: "studies" }) }, icon("studies"), t("studies")),
  );
}

/** @param {AnalysisView} analysis */
function tools(analysis) {
  const { board, path } = analysis;
  return h(
    "div.tools",
    null,
    tool("open", t("open"), () => showOpen(board)),
    tool("edit", t("set-up"), () => pickUp("black")),
    tool("play", t("play-on"), showPlayOn, !board.ending),
    tool("review", t("review"), sends({ type: "review" }), path.length > 1),
    tool("save", t("export"), () => showExport(analysis)),
  );
}

/**
 * @param {AnalysisView} analysis
 * @param {Brush} current
 */
function setUpPanel({ board }, current) {
  const name = (/** @type {Brush} */ tip) =>
    tip === "erase" ? t("erase") : sideName(tip, board.size);
  const clear = sends({ type: "new_board", rule: board.rule, size: board.size });
  const setTurn = (/** @type {Color} */ color) => send({ type: "set_turn", color });
  return h(
    "section.card.stack",
    { key: "set-up" },
    choice("strip", t("set-up-brush"), [...COLORS, "erase"], current, name, pickUp),
    choice("strip", t("set-up-turn"), COLORS, board.turn, name, setTurn),
    remark(t("set-up-help")),
    h(
      "div.buttons",
      null,
      board.game === "gomoku" && h("button", { onclick: clear }, t("set-up-clear")),
      h("button.primary", { onclick: () => pickUp(null) }, t("done")),
    ),
  );
}

/** @param {AnalysisView} analysis */
function enginePanel({ board, lines, line_count, depth, nodes, searching, solution, values }) {
  const command = solution?.type === "searching" ? "stop" : "solve";
  const effort = t("search-effort", { side: sideName(board.turn, board.size), depth, nodes });
  return h(
    "section.card.stack",
    { key: "engine" },
    choice(
      "strip",
      t("best-lines"),
      [0, 1, 3, 5],
      line_count,
      (count) => count || t("off"),
      askForLines,
    ),
    lines.length > 0 && h("ol.lines", null, lines.map(lineButton)),
    values
      ? remark(t("values-help"))
      : line_count > 0 && h("p.remark.effort", null, effort, searching && h("span.pondering")),
    board.game === "gomoku" && h("button", { onclick: sends({ type: command }) }, t(command)),
    solution && h("p.solution", null, solutionText(solution)),
  );
}

/**
 * @param {BestLine} line
 * @param {number} rank
 */
function lineButton({ point, win_chance, mate_in, pv }, rank) {
  const preview = (/** @type {number | null} */ shown) => () => {
    previewed = shown;
    redraw();
  };
  const [show, hide] = [preview(rank), preview(null)];
  const onclick = sends({ type: "play", point });
  const mate = mate_in && t(mate_in > 0 ? "wins-in" : "loses-in", { moves: Math.abs(mate_in) });
  return h(
    "li",
    null,
    h(
      "button.quiet",
      { onclick, onpointermove: show, onfocus: show, onpointerleave: hide, onblur: hide },
      h("strong", null, mate || percent(win_chance)),
      h("span", null, pv.join(" ")),
    ),
  );
}

/** @param {Solution} solution */
function solutionText(solution) {
  if (solution.type !== "win") return t(`solution-${solution.type}`);
  const line = solution.line.join(" ");
  return t(solution.fours_only ? "solution-fours" : "solution-threats", { line });
}
