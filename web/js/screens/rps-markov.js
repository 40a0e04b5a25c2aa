// How `markov` thinks: its whole table, the row in use, and the draw behind its last throw.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { hand } from "../widgets/hand.js";
import { THROWS } from "./rps-reading.js";

/** @import { MarkovDraw, MarkovRow, RpsView, Throw } from "../messages.js" */

/** @param {RpsView} match */
export function markov({ reading, last }) {
  if (!reading) return null;
  if (!reading.markov) {
    const onclick = sends({ type: "new_game", setup: { game: "rps", opponent: "markov" } });
    const offer = h(
      "div.stack",
      null,
      h("p.remark", null, t("markov-offer")),
      h("button", { onclick }, t("markov-play")),
    );
    return h("details.card", null, h("summary", null, t("how-it-thinks")), offer);
  }
  const { rows, draw } = reading.markov;
  const heads = THROWS.map((name) => h("th", { scope: "col" }, t(`throw-${name}`)));
  return h(
    "section.card.stack.markov",
    null,
    h("h2", null, t("how-it-thinks")),
    draw && reading.counts && last && lottery(draw, reading.counts, last.theirs),
    h("p.remark", null, t("markov-help")),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, h("th", { scope: "col" }, t("markov-after")), heads)),
      h("tbody", null, rows.map(row)),
    ),
  );
}

/** @param {MarkovRow} row */
function row({ after, counts, in_use }) {
  const total = counts[0] + counts[1] + counts[2];
  const [yours, theirs] = (after ?? []).map((name) => t(`throw-${name}`));
  const round = after
    ? h("span", { role: "img", "aria-label": t("rps-throws", { yours, theirs }) }, after.map(hand))
    : t("markov-start");
  const cell = (/** @type {number} */ count) =>
    h("td", { style: { "--share": `${(100 * count) / total}%` } }, count);
  return h("tr", { "aria-current": in_use }, h("th", { scope: "row" }, round), counts.map(cell));
}

/**
 * @param {MarkovDraw} draw
 * @param {number[]} counts
 * @param {Throw} thrown
 */
function lottery({ ticket, prediction }, counts, thrown) {
  const tickets = counts[0] + counts[1] + counts[2];
  const shares = THROWS.map((name, index) =>
    h(
      "span",
      { class: name === prediction && "drawn", style: { flex: counts[index] } },
      hand(name),
    ),
  );
  const facts = {
    ticket: ticket + 1,
    tickets,
    prediction: t(`throw-${prediction}`),
    thrown: t(`throw-${thrown}`),
  };
  return [
    h("div.lottery", { style: { "--ticket": `${(100 * (ticket + 0.5)) / tickets}%` } }, shares),
    h("p", null, t("markov-draw", facts)),
  ];
}
