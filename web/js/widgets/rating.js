import { h } from "../dom.js";
import { t } from "../i18n.js";
import { lineChart } from "./chart.js";

/**
 * A rating, and its graph.
 * @param {string} title
 * @param {number[]} values where it began, and then after each game or puzzle
 * @param {string} description the id of what a screen reader says instead of the graph
 * @param {string | false} note
 */
export function ratingCard(title, values, description, note) {
  const low = Math.floor(Math.min(...values) / 100 - 0.1) * 100;
  const high = Math.ceil(Math.max(...values) / 100 + 0.1) * 100;
  const latest = values.length - 1;
  const facts = { count: latest, first: String(values[0]), last: String(values[latest]) };
  return h(
    "section.card",
    null,
    h("div.heading", null, h("h2", null, title), h("strong.rating", null, values[latest])),
    lineChart({
      description: t(description, facts),
      values,
      range: [low, high],
      baseline: low,
      tick: String,
      span: 8,
      dots: [{ index: latest, kind: "latest" }],
    }),
    note && h("p.remark", null, note),
  );
}
