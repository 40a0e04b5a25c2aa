// What an opening rule asks of a player: in words, on the board and as buttons.

import { sideName } from "../board/board.js";
import { range } from "../board/geometry.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";

/** @import { GameView, OpeningStep } from "../messages.js" */

/**
 * @param {GameView} game
 * @param {OpeningStep} step
 */
export function stepHeadline({ two_people, seats }, step) {
  const task = t(`step-${step.type}`, { left: "left" in step ? step.left : 0 });
  const number = seats.findIndex((seat) => seat.to_act) + 1;
  return two_people ? t("step-of", { player: t("player-number", { number }), task }) : task;
}

/**
 * @param {GameView} game
 * @param {OpeningStep} step
 */
export function stepDetail({ board, may_swap, named }, step) {
  const side = sideName(board.turn, board.size);
  if (step.type === "choose") {
    return named ? t("step-choose-named", { count: named }) : t("step-choose-help", { side });
  }
  if (step.type !== "place") return t(`step-${step.type}-help`);
  const { zone } = step;
  const where = zone && (zone.from === zone.to ? "point" : zone.inside ? "inside" : "outside");
  const parts = [
    t("step-place-help", { side }),
    zone && t(`zone-${where}`, { from: zone.from, to: zone.to }),
    may_swap && t("step-keep-even"),
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {OpeningStep} step */
export function stepButtons(step) {
  if (step.type === "name") {
    const button = (/** @type {number} */ index) =>
      h("button", { onclick: sends({ type: "name_offers", count: index + 1 }) }, index + 1);
    return h("div.numbers", null, range(step.most).map(button));
  }
  if (step.type !== "choose") return null;
  const buttons = step.choices.map((choice) =>
    h("button", { onclick: sends({ type: "choose", choice }) }, t(`choice-${choice}`)),
  );
  return h("div.buttons", null, buttons);
}

/** @param {OpeningStep | null} step */
export function stepOnBoard(step) {
  const offers = step && "offers" in step ? step.offers : [];
  /** @type {import("../board/drawing.js").Mark[]} */
  const marks = offers.map((point, index) => ({
    point,
    kind: "offer",
    label: String.fromCharCode(65 + index),
    spoken: t("offered"),
  }));
  return { marks, zone: step?.type === "place" ? step.zone : null };
}
