import { h } from "../dom.js";

const WIDTH = 320;
const HEIGHT = 110;
const PLOT = { left: 34, right: WIDTH - 8, top: 8, bottom: HEIGHT - 8 };

/**
 * @typedef {object} Chart
 * @property {string} description what a screen reader says instead
 * @property {number[]} values
 * @property {[number, number]} range the lowest and highest value that fit
 * @property {number} baseline where the filled area starts
 * @property {(value: number) => string} tick
 * @property {number} [span] the fewest values to leave room for
 * @property {{ index: number, kind: string }[]} [dots]
 * @property {number} [selected]
 * @property {(index: number) => void} [onselect]
 */

/** @param {Chart} chart */
export function lineChart(chart) {
  const { values, baseline, onselect, selected } = chart;
  const [low, high] = chart.range;
  const step = (PLOT.right - PLOT.left) / Math.max(1, values.length - 1, (chart.span ?? 0) - 1);
  const x = (/** @type {number} */ index) => PLOT.left + index * step;
  const y = (/** @type {number} */ value) =>
    PLOT.bottom - ((value - low) / (high - low)) * (PLOT.bottom - PLOT.top);
  const trace = values.map((value, index) => `${x(index).toFixed(1)} ${y(value).toFixed(1)}`);

  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const across = ((event.clientX - box.left) / box.width) * WIDTH;
    // A turning point is easier to hit than the moves beside it.
    const dot = chart.dots?.find(({ index }) => Math.abs(x(index) - across) < 5);
    const index = dot?.index ?? Math.round((across - PLOT.left) / step);
    onselect?.(Math.max(0, Math.min(values.length - 1, index)));
  };

  return h(
    "svg.chart",
    {
      class: onselect && "selectable",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": chart.description,
      onclick,
    },
    [...new Set([low, baseline, high])].map((value) => [
      h("path.rule", { d: `M${PLOT.left} ${y(value)}H${PLOT.right}` }),
      h("text", { x: PLOT.left - 5, y: y(value) }, chart.tick(value)),
    ]),
    values.length > 0 && [
      h("path.area", { d: `M${PLOT.left} ${y(baseline)}L${trace.join("L")}V${y(baseline)}z` }),
      h("path.trace", { d: `M${trace.join("L")}h0` }),
    ],
    selected !== undefined && h("path.cursor", { d: `M${x(selected)} 2V${HEIGHT - 2}` }),
    chart.dots?.map(({ index, kind }) =>
      h("circle.dot", { class: kind, cx: x(index), cy: y(values[index]), r: 3.5 }),
    ),
  );
}
