// Gomoku: the network's first impression as a heat map, and what the search then prefers.

import { sceneOf } from "../../board/scene.js";
import { h } from "../../dom.js";
import { percent, t } from "../../i18n.js";
import { table } from "../../widgets/table.js";
import { standing } from "../../words.js";

/**
 * @import { BestLine, Impression, ThinkingView } from "../../messages.js"
 * @import { Mark } from "../../board/drawing.js"
 */

/** Fainter points than this would only tint the board. */
const LEAST_CHANCE = 0.005;
const ROWS = 5;

/**
 * @param {ThinkingView} view
 * @param {import("../../dom.js").Child} heading
 * @param {import("../../dom.js").Child} moves
 */
export function impression({ board, impression: found }, heading, moves) {
  return table(
    heading,
    {
      ...sceneOf(board, ...(found ? marks(found) : [])),
      placing: null,
      keysOnRequest: true,
      onchoose() {},
    },
    moves,
    h("p.standing", null, standing(board)),
    found
      ? [
          h("div.comparison", null, glance(found), search(found)),
          h("p.remark", null, conclusion(found)),
        ]
      : h("p.remark", null, t("thinking")),
    h("p.remark", null, t("impression-help")),
  );
}

/**
 * @param {Impression} found
 * @returns {Mark[]}
 */
function marks({ policy, lines }) {
  /** @type {Mark[]} */
  const heat = policy
    .filter(({ chance }) => chance >= LEAST_CHANCE)
    .map(({ point, chance }) => ({
      point,
      kind: "heat",
      strength: Math.sqrt(chance / policy[0].chance),
      spoken: percent(chance),
    }));
  /** @type {Mark[]} */
  const ranked = lines.map(({ point }, index) => ({
    point,
    kind: "rank",
    label: String(index + 1),
    spoken: t("impression-rank", { rank: index + 1 }),
  }));
  return [...heat, ...ranked];
}

/**
 * @param {string} name
 * @param {string} help
 * @param {[string, string][]} rows
 */
function list(name, help, rows) {
  const items = rows.map(([point, figure]) => h("li", null, h("strong", null, point), figure));
  return h(
    "section.card",
    { class: name },
    h("h2", null, t(`impression-${name}`)),
    h("small", null, help),
    h("ol", null, items),
  );
}

/** @param {Impression} found */
function glance({ policy }) {
  const top = policy.slice(0, ROWS);
  return list(
    "glance",
    t("impression-glance-help"),
    top.map(({ point, chance }) => [point, percent(chance)]),
  );
}

/** @param {Impression} found */
function search({ lines, nodes }) {
  /** @param {BestLine} line */
  const worth = ({ mate_in, win_chance }) =>
    mate_in === null
      ? percent(win_chance)
      : t("value-label", { result: mate_in > 0 ? "win" : "loss", distance: Math.abs(mate_in) });
  return list(
    "search",
    t("impression-search-help", { nodes }),
    lines.map((line) => [line.point, worth(line)]),
  );
}

/** @param {Impression} found */
function conclusion({ policy, lines: [best], searching }) {
  if (searching || !best || policy.length === 0) return "";
  const place = policy.findIndex(
    ({ point }) => point === best.point || best.equivalents.includes(point),
  );
  return t(place === 0 ? "impression-agrees" : "impression-differs", {
    point: best.point,
    first: policy[0].point,
  });
}
