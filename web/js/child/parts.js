// What a child's screens share.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { speak } from "../sound.js";
import { icon } from "../widgets/icons.js";
import { characterName, face } from "./characters.js";

/**
 * @import { Child } from "../dom.js"
 * @import { AdviceView, GameKind, PuzzleState, RoundResult } from "../messages.js"
 */

const LAST_CHARACTER = 5;
export const TEACHER = 3;
/** @type {Record<PuzzleState["type"], import("./characters.js").Mood>} */
const TEACHERS_MOODS = { your_move: "calm", thinking: "calm", wrong: "kind", solved: "cheering" };

/**
 * A character and what it says. Tapping the words says them again.
 * @param {number} character
 * @param {import("./characters.js").Mood} mood
 * @param {string} words
 * @param {Child} [picture]
 */
export function speaker(character, mood, words, picture) {
  return h(
    "div.speaker",
    null,
    h("h1", null, face(character, mood), h("span.unseen", null, characterName(character))),
    h("button.bubble", { onclick: () => speak(words) }, picture, h("span.headline", null, words)),
  );
}

/**
 * @param {Child} picture
 * @param {string} label
 * @param {() => void} onclick
 * @param {{ enabled?: boolean, primary?: boolean }} [look]
 */
export function bigButton(picture, label, onclick, { enabled = true, primary = false } = {}) {
  const props = {
    key: label,
    class: primary && "primary",
    "aria-disabled": !enabled,
    onclick: () => enabled && onclick(),
  };
  return h("button.big", props, picture, h("span.label", null, label));
}

/**
 * @param {PuzzleState["type"]} state
 * @param {string} words
 * @param {Child} picture
 */
export function teacher(state, words, picture) {
  return speaker(TEACHER, TEACHERS_MOODS[state], words, picture);
}

/**
 * The idea alone is only words, so a child's hint begins with the stones.
 * @param {AdviceView | null} advice
 * @param {boolean} enabled
 */
export function hintButton(advice, enabled) {
  return bigButton(icon("hint"), t("hint"), sends({ type: "advise", step: advice ? 3 : 2 }), {
    enabled,
  });
}

export function stars(count = 3) {
  return h(
    "span.stars",
    null,
    Array.from({ length: count }, () => icon("star")),
  );
}

/**
 * The ways on from a finished game.
 * @param {GameKind} game
 * @param {number | null} character absent if two people played
 * @param {RoundResult} result
 */
export function afterwards(game, character, result) {
  const again = (/** @type {boolean} */ primary) =>
    bigButton(icon("again"), t("child-again"), sends({ type: "rematch" }), { primary });
  if (character === null) return again(true);
  // The map shows what was found, and where the path goes on.
  const toMap = bigButton(icon("play"), t("child-onward"), sends({ type: "home" }), {
    primary: true,
  });
  if (game === "gomoku") return result === "win" ? [again(false), toMap] : again(true);
  const hasNext = result === "win" && character < LAST_CHARACTER;
  const next = sends({ type: "new_game", setup: { game, character: character + 1 } });
  return [
    again(!hasNext),
    hasNext &&
      bigButton(face(character + 1, "kind"), characterName(character + 1), next, { primary: true }),
  ];
}

/** @type {Record<RoundResult, import("./characters.js").Mood>} */
export const MOOD_AFTER = { win: "cheering", draw: "calm", loss: "kind" };
