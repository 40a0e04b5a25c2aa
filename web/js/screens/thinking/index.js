// "How it thinks", for the two board games.

import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { send, sends } from "../../session.js";
import { stepper, steps } from "../../widgets/controls.js";
import { impression } from "./impression.js";
import { leave, tree } from "./tree.js";

export { announce } from "./tree.js";
export { leave };

/** @import { ThinkingView } from "../../messages.js" */

/** @param {number} node */
function goTo(node) {
  leave();
  send({ type: "goto", node });
}

/**
 * @param {ThinkingView} view
 * @param {KeyboardEvent} event
 */
export function onkey(view, event) {
  steps(event, view.at, view.total, goTo);
}

/** @param {ThinkingView} view */
export function draw(view) {
  const back = h(
    "button.small",
    { onclick: sends({ type: "resume", id: view.game }) },
    t("retry-leave"),
  );
  const heading = h("div.heading", null, h("h1.standing", null, t("how-it-thinks")), back);
  const moves = view.total > 0 && stepper(view.at, view.total, goTo);
  return view.tree
    ? h("div.column", null, heading, moves, tree(view.tree, view.board))
    : impression(view, heading, moves);
}
