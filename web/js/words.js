// Names and sentences that several screens share.

import { sideName } from "./board/board.js";
import { language, t } from "./i18n.js";

/** @import { BoardView, Color, GameKind, GameSummary, OpeningName, ProfileName, Rule } from "./messages.js" */

/** @param {ProfileName} profile */
export function profileName({ name, unnamed }) {
  return unnamed ? t("profile-unnamed", { number: unnamed }) : name;
}

/** @param {import("./messages.js").View} view */
export function ownName({ profiles, profile }) {
  const own = profiles.find(({ id }) => id === profile);
  return own ? profileName(own) : "";
}

/**
 * Whether the side to move has yet to place a stone.
 * @param {import("./messages.js").GameView} game
 */
export function isBeginning({ board }) {
  return !board.ending && board.stones.length < 2;
}

/** @param {string | null} opponent absent when discreet */
export function opponentName(opponent) {
  const [kind, level] = (opponent ?? "computer").split(":");
  return t(`opponent-${kind}`, { level });
}

/** How a record of our own names the computer. */
const COMPUTER = /^Sparring (master|adaptive|placebo|level:\d+)$/;

/**
 * The players that a record names, or nothing if it names neither.
 * @param {string} black
 * @param {string} white
 */
export function playersLine(black, white) {
  if (!black && !white) return "";
  const isOurs = COMPUTER.test(black) || COMPUTER.test(white);
  const unnamed = isOurs ? t("profile-unnamed", { number: 1 }) : "?";
  return [black, white].map((name) => playerName(name) || unnamed).join(" – ");
}

/** @param {string} name a study of a game is first named after its players */
export function studyName(name) {
  return name.split(" – ").map(playerName).join(" – ");
}

/** @param {string} name as a record has it */
function playerName(name) {
  const opponent = COMPUTER.exec(name)?.[1];
  return opponent ? opponentName(opponent) : name;
}

/** @param {{ game: GameKind, rule: Rule | null, size: number | null }} variant */
export function variantName({ game, rule, size }) {
  if (game !== "gomoku" || !rule || !size) return t(`game-${game}`);
  return t("variant", { rule, size });
}

/** @param {OpeningName} opening */
export function openingName({ code, chinese, romanized }) {
  return t("opening-name", { code, name: language.locale === "en" ? romanized : chinese });
}

/** @param {Pick<GameSummary, "rule" | "opening" | "opening_rule">} game */
export function howItOpened({ rule, opening, opening_rule }) {
  const parts = [
    opening_rule !== "free" && t(`opening-rule-${opening_rule}`),
    rule === "renju" && opening && openingName(opening),
  ];
  return parts.filter(Boolean);
}

/** @param {GameSummary} game */
export function describeGame({ game, two_people, opponent, moves }) {
  const length = t(game === "rps" ? "round-count" : "move-count", { count: moves });
  return `${opponentName(two_people ? "friend" : opponent)} · ${length}`;
}

/**
 * @param {Color} color
 * @returns {Color}
 */
export function other(color) {
  return color === "black" ? "white" : "black";
}

/** @param {BoardView} board */
export function lastMove({ last, stones, size }) {
  const stone = stones.find(({ point }) => point === last);
  return stone ? t("played", { side: sideName(stone.color, size), point: stone.point }) : "";
}

/**
 * How the game ended, or whose turn it is.
 * @param {BoardView} board
 */
export function standing({ ending, turn, size }) {
  if (!ending) return t("to-move", { side: sideName(turn, size) });
  if (ending.type === "draw") return t("drawn");
  return t("side-wins", { side: sideName(winner(ending), size) });
}

/** @param {Exclude<import("./messages.js").Ending, { type: "draw" }>} ending */
export function winner(ending) {
  return ending.type === "foul" ? "white" : ending.winner;
}

/**
 * What the rules have to say about this position, if anything.
 * @param {BoardView} board
 */
export function ruling({ ending, overline, forbidden, size }) {
  if (ending?.type === "foul") return t("lost-by-foul", ending);
  if (ending?.type === "resigned" || ending?.type === "flagged")
    return t(ending.type, { side: sideName(other(ending.winner), size) });
  if (overline.length > 0) return t("overline-no-win", { count: overline.length });
  return forbidden.length > 0 ? t("fouls-marked") : "";
}
