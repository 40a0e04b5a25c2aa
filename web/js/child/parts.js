// What a child's screens share.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { sends } from "../session.js";
import { speak } from "../sound.js";
import { icon } from "../widgets/icons.js";
import { characterName, face } from "./characters.js";

/**
 * @import { Child } from "../dom.js"
 * @import { GameKind, RoundResult } from "../messages.js"
 */

const LAST_CHARACTER = 5;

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
  return h("button.big", props, picture, label);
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
 * @param {number} character
 * @param {RoundResult} result
 */
export function afterwards(game, character, result) {
  const hasNext = result === "win" && character < LAST_CHARACTER;
  const next = sends({ type: "new_game", setup: { game, character: character + 1 } });
  return [
    bigButton(icon("again"), t("child-again"), sends({ type: "rematch" }), { primary: !hasNext }),
    hasNext &&
      bigButton(face(character + 1, "kind"), characterName(character + 1), next, { primary: true }),
  ];
}

/** @type {Record<RoundResult, import("./characters.js").Mood>} */
export const MOOD_AFTER = { win: "cheering", draw: "calm", loss: "kind" };
