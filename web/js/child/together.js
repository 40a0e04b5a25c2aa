// A child and someone else, at one screen.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, send } from "../session.js";
import { choice } from "../widgets/controls.js";
import { closeDialog, showDialog } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { token } from "../widgets/table.js";
import { bigButton } from "./parts.js";

const HANDICAPS = [0, 1, 2, 3, 4];

/**
 * @param {import("../messages.js").GameKind} game
 * @param {number} suggested the handicap that their last games call for
 * @param {string} [unfinished] the id of a game of theirs
 */
export function playTogether(game, suggested, unfinished) {
  const resume = () => attempt({ type: "resume", id: unfinished }, closeDialog);
  if (game !== "gomoku") {
    return unfinished ? resume() : send({ type: "new_game", setup: { game, opponent: "friend" } });
  }
  let handicap = suggested;
  const stones = (/** @type {number} */ count) => [
    h(
      "span.handful",
      null,
      Array.from({ length: count }, () => token("black", 11)),
    ),
    count,
  ];
  const begin = () =>
    attempt({ type: "new_game", setup: { game, opponent: "friend", handicap } }, closeDialog);
  showDialog("child-together", () => [
    choice("strip", t("handicap"), HANDICAPS, handicap, stones, (count) => {
      handicap = count;
    }),
    h(
      "p.remark",
      null,
      t(suggested > 0 ? "handicap-suggested" : "handicap-help", { stones: suggested }),
    ),
    h(
      "div.big-buttons",
      null,
      unfinished && bigButton(icon("people"), t("child-continue"), resume),
      bigButton(icon("play"), t("begin"), begin, { primary: true }),
    ),
  ]);
}
