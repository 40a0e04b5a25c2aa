// Names and sentences that several screens share.

import { sideName } from "./board/board.js";
import { day, language, list, t } from "./i18n.js";

/** @import { BoardView, Color, GameKind, GameSummary, ImportCounts, NamePart, OpeningName, ProfileName, Rule } from "./messages.js" */

/** @param {ProfileName} profile */
export function profileName({ name, unnamed }) {
  return unnamed ? t("profile-unnamed", { number: unnamed }) : name;
}

/** @param {Pick<import("./messages.js").Activity, "games" | "last_played">} activity */
export function activityText({ games: count, last_played }) {
  const games = count > 0 ? t("count-games", { count }) : t("activity-none");
  return last_played === null ? games : t("activity", { games, day: day(last_played) });
}

/**
 * What an import adds and what it brings up to date, each as a list, or as nothing.
 * @param {Partial<ImportCounts>} counts
 */
export function importedThings({ profiles, games, studies, updated_games, updated_studies }) {
  /** @param {Record<string, number | undefined>} counts */
  const listed = (counts) =>
    list(
      Object.entries(counts).flatMap(([kind, count]) =>
        count ? t(`count-${kind}`, { count }) : [],
      ),
    );
  return {
    added: listed({ profiles, games, studies }),
    updated: listed({ games: updated_games, studies: updated_studies }),
  };
}

/** @param {import("./messages.js").View} view */
export function ownName({ profiles, profile }) {
  const own = profiles.find(({ id }) => id === profile);
  return own ? profileName(own) : "";
}

/**
 * The last one first.
 * @param {import("./messages.js").HomeView} home
 */
export function unfinishedGames({ unfinished, earlier }) {
  return unfinished ? [unfinished, ...earlier] : earlier;
}

/**
 * Whether the side to move has yet to place a stone.
 * @param {import("./messages.js").GameView} game
 */
export function isBeginning({ board, handicap }) {
  return !board.ending && board.stones.length < handicap + 2;
}

/**
 * Whether the computer is waiting for the person to take their move back, or to keep it.
 * @param {import("./messages.js").GameView} game
 */
export function isOfferedBack({ look_again }) {
  return Boolean(look_again?.is_offered);
}

/**
 * The stone that a tap on the board would put down, if any.
 * @param {import("./messages.js").GameView} game
 */
export function placing(game) {
  if (!game.can_play) return null;
  return isOfferedBack(game) ? game.you : game.board.turn;
}

/** @param {string | null} opponent absent in front of a child's gate */
export function opponentName(opponent) {
  const [kind, level] = (opponent ?? "computer").split(":");
  return t(`opponent-${kind}`, { level });
}

/**
 * Its name where a friend may see it: anywhere but in History.
 * @param {{ opponent: string | null, secret: boolean }} game
 */
export function shownOpponent({ opponent, secret }) {
  return opponentName(secret ? null : opponent);
}

/**
 * The players that a record names, or nothing if it names neither.
 * @param {NamePart[]} players
 */
export function playersLine(players) {
  if (players.every(({ text }) => !text)) return "";
  const isOurs = players.some(({ opponent }) => opponent);
  const unnamed = isOurs ? t("profile-unnamed", { number: 1 }) : "?";
  // The analysis board is one tap from a game, and so must not name the placebo either.
  const name = (/** @type {NamePart} */ player) =>
    player.opponent === "placebo" ? opponentName(null) : partName(player);
  return players.map((player) => name(player) || unnamed).join(" – ");
}

/** @param {{ name_parts: NamePart[] }} study one of a game is first named after its players */
export function studyName({ name_parts }) {
  return name_parts.map(partName).join(" – ");
}

/** @param {NamePart} part */
function partName({ text, opponent }) {
  return opponent ? opponentName(opponent) : text;
}

/** @param {{ game: GameKind, rule: Rule | null, size: number | null }} variant */
export function variantName({ game, rule, size }) {
  if (game !== "gomoku" || !rule || !size) return t(`game-${game}`);
  return t("variant", { rule, size });
}

/** @param {OpeningName} opening */
export function openingName(opening) {
  return t("opening-name", { code: opening.code, name: opening[language.script] });
}

/** @param {Pick<GameSummary, "rule" | "opening" | "opening_rule">} game */
export function howItOpened({ rule, opening, opening_rule }) {
  const parts = [
    opening_rule !== "free" && t(`opening-rule-${opening_rule}`),
    rule === "renju" && opening && openingName(opening),
  ];
  return parts.filter(Boolean);
}

/**
 * @param {GameSummary} game
 * @param {string} opponent its name
 */
export function describeGame({ game, two_people, moves }, opponent) {
  const length = t(game === "rps" ? "round-count" : "move-count", { count: moves });
  return `${two_people ? opponentName("friend") : opponent} · ${length}`;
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
