// A child's first screen: a game, and its animals or its map.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { sends } from "../session.js";
import { choice } from "../widgets/controls.js";
import { gameArt } from "../widgets/game-art.js";
import { icon } from "../widgets/icons.js";
import { unfinishedGames } from "../words.js";
import { characterName, face } from "./characters.js";
import { describeStep, map } from "./map.js";
import { bigButton } from "./parts.js";
import { playTogether } from "./together.js";

/** @import { Characters, GameKind, HomeView } from "../messages.js" */

/** @param {HomeView} home */
export function say({ course }) {
  if (preferences.childGame !== "gomoku") return t("child-choose");
  return course.next ? describeStep(course.next)[1] : t("child-finished");
}

/** @param {HomeView} home */
export function draw(home) {
  const { characters, course } = home;
  const games = characters.map(({ game }) => game);
  const chosen = characters.find(({ game }) => game === preferences.childGame) ?? characters[0];
  if (!chosen) return null;
  const waiting = unfinishedGames(home).filter(({ game }) => game === chosen.game);
  const isGomoku = chosen.game === "gomoku";
  const card = (/** @type {GameKind} */ game) => [
    gameArt(game),
    h("span.unseen", null, t(`game-${game}`)),
  ];
  const shared = waiting.find(({ character }) => character === null);
  const together = () => playTogether(chosen.game, home.handicap, shared?.id);
  const puzzles = [
    icon("puzzles"),
    course.puzzles_solved > 0 && h("span", null, course.puzzles_solved),
  ];
  return h(
    "div.child-home",
    null,
    h("h1.unseen", null, t("child-choose")),
    choice("cards.games", t("which-game"), games, chosen.game, card, (childGame) =>
      prefer({ childGame }),
    ),
    !isGomoku &&
      h(
        "div.characters",
        null,
        Array.from({ length: chosen.total }, (_, index) => characterButton(chosen, index, waiting)),
      ),
    h(
      "div.big-buttons.ways",
      null,
      isGomoku && bigButton(puzzles, t("learn-puzzles"), sends({ type: "next_puzzle" })),
      chosen.game !== "rps" && bigButton(icon("people"), t("child-together"), together),
      goOnButton(
        waiting.find(({ character }) => character !== null),
        isGomoku ? course.next : null,
      ),
    ),
    isGomoku && map(course),
  );
}

/**
 * @param {HomeView["earlier"][0] | undefined} unfinished
 * @param {import("../messages.js").Step | null} next
 */
function goOnButton(unfinished, next) {
  const primary = { primary: true };
  if (!unfinished) {
    const onclick = sends({ type: "next_step" });
    return (
      next && bigButton([describeStep(next)[0], icon("play")], t("child-onward"), onclick, primary)
    );
  }
  const { id, character } = unfinished;
  const picture = [face(character ?? 0), icon("play")];
  return bigButton(picture, t("child-continue"), sends({ type: "resume", id }), primary);
}

/**
 * @param {Characters} characters
 * @param {number} character
 * @param {HomeView["earlier"]} waiting
 */
function characterButton({ game, beaten }, character, waiting) {
  // A child who cannot read "Continue" taps the animal that they were playing.
  const unfinished = waiting.find((other) => other.game === game && other.character === character);
  const state = character < beaten ? "beaten" : character === beaten ? "next" : "closed";
  const name = characterName(character);
  return h(
    "button.character",
    {
      class: state,
      disabled: state === "closed",
      "aria-label": t("character-state", { name, state }),
      onclick: sends(
        unfinished
          ? { type: "resume", id: unfinished.id }
          : { type: "new_game", setup: { game, character } },
      ),
    },
    face(character, state === "beaten" ? "cheering" : "calm"),
    h("span", null, name),
    h("span.badge", null, icon(state === "beaten" ? "star" : state === "next" ? "play" : "lock")),
  );
}
