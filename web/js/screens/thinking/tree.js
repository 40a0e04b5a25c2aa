// Tic-tac-toe's game tree. It is unfolded along one line, which a search can be stepped along.

import { sideName } from "../../board/board.js";
import { drawing } from "../../board/drawing.js";
import { h } from "../../dom.js";
import { percent, t } from "../../i18n.js";
import { redraw } from "../../redraw.js";
import { attempt, waiting } from "../../session.js";
import { choice } from "../../widgets/controls.js";
import { reveal } from "../../widgets/table.js";
import { other } from "../../words.js";

/** @import { BoardView, Color, RoundResult, TreeMove, TreeView } from "../../messages.js" */

const READERS = /** @type {const} */ (["master", "placebo"]);

/** @type {(typeof READERS)[number]} */
let reader = "master";
/** @type {"entered" | "valued" | null} while stepping: how far the search is with the path's last move */
let stage = null;
let spoken = "";

export function leave() {
  stage = null;
}

export function announce() {
  return stage ? spoken : "";
}

/** @param {TreeView} view */
const chosenMoves = ({ path, levels }) =>
  path.flatMap((point, depth) => levels[depth].filter((move) => move.point === point));

/**
 * @param {string[]} path
 * @param {typeof stage} next
 */
function unfold(path, next) {
  attempt({ type: "unfold", path }, () => {
    stage = next;
  });
}

/**
 * One step of alpha-beta: down into a move, on to its next sibling, or back up with a value.
 * @param {TreeView} view
 */
function step({ path, levels }) {
  if (waiting()) return;
  /** @type {(line: string[], move: TreeMove) => void} */
  const enter = (line, move) =>
    unfold([...line, move.point], move.nodes === 1 ? "valued" : "entered");
  if (!stage || path.length === 0) return enter([], levels[0][0]);
  if (stage === "entered") return enter(path, levels[path.length][0]);
  const [above, siblings] = [path.slice(0, -1), levels[path.length - 1]];
  const next = siblings[siblings.findIndex(({ point }) => point === path.at(-1)) + 1];
  if (next?.visit) enter(above, next);
  else unfold(above, above.length > 0 ? "valued" : null);
}

/**
 * @param {RoundResult} value
 * @param {Color} mover
 */
const winnerOf = (value, mover) =>
  value === "draw" ? null : value === "win" ? mover : other(mover);

/**
 * @param {TreeMove} move
 * @param {Color} mover
 * @param {"waiting" | "known"} state
 * @returns {{ short: string, long: string, look: string }}
 */
function verdict({ visit, value, placebo }, mover, state) {
  if (state === "waiting") return { short: "?", long: t("tree-waiting"), look: "waiting" };
  if (reader === "placebo") {
    const chance = percent(placebo.careless_chance);
    const outlook = !placebo.cannot_lose ? "risk" : placebo.wins_if_awake ? "sure" : "open";
    return {
      short: chance,
      long: t("tree-prospect", { outlook, chance }),
      look: placebo.chosen ? "picked" : outlook,
    };
  }
  // Where alpha-beta stops early it learns only a bound, which stepping shows as it is.
  const bound = stage && (visit?.at_most ? "most" : visit?.at_least && "least");
  if (bound) {
    const long = t("tree-bound", { bound, side: sideName(mover, 3) });
    return { short: bound === "most" ? "≤" : "≥", long, look: "drawn" };
  }
  const winner = winnerOf(value, mover);
  const short = winner ? sideName(winner, 3) : "=";
  const result = winner ? t("side-wins", { side: short }) : t("drawn");
  if (!visit)
    return { short: stage ? "–" : short, long: t("tree-skipped", { result }), look: "skipped" };
  return { short, long: t("tree-exact", { result }), look: winner ? `won-by-${winner}` : "drawn" };
}

/**
 * @param {TreeView} view
 * @param {BoardView} board
 * @param {number} depth
 */
function level(view, board, depth) {
  const { path, levels } = view;
  const moves = levels[depth];
  const colorAt = (/** @type {number} */ ply) => (ply % 2 ? other(board.turn) : board.turn);
  const mover = colorAt(depth);
  const stones = [
    ...board.stones,
    ...path.slice(0, depth).map((point, ply) => ({ point, color: colorAt(ply) })),
  ];
  const current = moves.findIndex(({ point }) => point === path[depth]);
  const isValued = stage === "valued" && depth >= path.length - 1;
  /** @type {(move: TreeMove, index: number) => "waiting" | "known"} */
  const stateOf = (move, index) => {
    if (!stage || index < current || (isValued && (current < 0 || index === current)))
      return "known";
    // That the rest are skipped is known as soon as the move before them has its value.
    return isValued && !move.visit && !moves[current + 1].visit ? "known" : "waiting";
  };
  const verdicts = moves.map((move, index) => verdict(move, mover, stateOf(move, index)));
  const node = (/** @type {TreeMove} */ { point }, /** @type {number} */ index) => {
    const { short, long, look } = verdicts[index];
    const line = [...path.slice(0, depth), ...(index === current && !stage ? [] : [point])];
    return h(
      "button.node",
      {
        key: point,
        class: look,
        "aria-expanded": index === current,
        "aria-label": `${point}: ${long}`,
        onclick: () => unfold(line, null),
      },
      drawing({
        size: 3,
        stones: [...stones, { point, color: mover }],
        marks: [{ point, kind: "heat", strength: 0.35 }],
      }),
      short,
      h("span.point", null, point),
    );
  };
  const side = sideName(mover, 3);
  const title =
    reader === "master"
      ? t("tree-turn", { side })
      : t(mover === view.placebo ? "tree-turn-placebo" : "tree-turn-person", { side });
  return h(
    "section.level",
    { key: depth, mounted: (element) => depth > 0 && reveal(element) },
    h("h2", null, title),
    h("div.nodes", null, moves.map(node)),
    current >= 0 &&
      h(
        "p.remark",
        null,
        `${path[depth]}: ${verdicts[current].long} `,
        !stage && reader === "master" && counts([moves[current]], 0),
      ),
  );
}

/**
 * @param {TreeMove[]} moves
 * @param {number} own the positions above them that count too
 */
function counts(moves, own) {
  const all = moves.reduce((sum, { nodes }) => sum + nodes, own);
  const visited = moves.reduce((sum, { visit }) => sum + (visit?.nodes ?? 0), own);
  return t("tree-counts", { all, visited, skipped: all - visited });
}

/** @param {TreeView} view */
function narration(view) {
  const chosen = chosenMoves(view);
  const last = chosen.at(-1);
  if (!stage || !last) return "";
  const earlier = chosen.flatMap((move, depth) =>
    view.levels[depth].slice(0, view.levels[depth].indexOf(move)),
  );
  const below = stage === "valued" ? (last.visit?.nodes ?? 1) - 1 : 0;
  const visited = earlier.reduce(
    (sum, { visit }) => sum + (visit?.nodes ?? 0),
    1 + chosen.length + below,
  );
  const siblings = view.levels[chosen.length - 1];
  const skipped = siblings.slice(siblings.indexOf(last) + 1);
  const event = stage === "entered" ? "tries" : last.nodes === 1 ? "ends" : "rises";
  const cuts = stage === "valued" && skipped.length > 0 && !skipped[0].visit;
  const parts = [
    t(`tree-${event}`, { point: last.point }),
    cuts && t("tree-cuts", { count: skipped.length }),
    t("tree-so-far", { visited }),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * @param {TreeView} view
 * @param {BoardView} board
 */
export function tree(view, board) {
  spoken = narration(view);
  const read = (/** @type {typeof reader} */ chosen) => {
    [reader, stage] = [chosen, null];
  };
  const finish = () => {
    stage = "valued";
    redraw();
  };
  return [
    choice("strip", t("tree-reader"), READERS, reader, (name) => t(`opponent-${name}`), read),
    h(
      "p.remark",
      null,
      t(`tree-${reader}-help`),
      " ",
      reader === "master" && counts(view.levels[0], 1),
    ),
    view.levels.map((_, depth) => level(view, board, depth)),
    reader === "master" &&
      h(
        "div.card.stack.search-steps",
        null,
        spoken && h("p", null, spoken),
        h(
          "div.buttons",
          null,
          stage && h("button", { key: "stop", onclick: () => unfold([], null) }, t("stop")),
          stage &&
            h(
              "button",
              { key: "over", onclick: finish, "aria-disabled": stage !== "entered" },
              t("tree-step-over"),
            ),
          h(
            "button.primary",
            { key: "step", onclick: () => step(view) },
            t(stage ? "tree-step" : "tree-step-begin"),
          ),
        ),
      ),
  ];
}
