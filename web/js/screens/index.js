import * as analysis from "./analysis/index.js";
import * as game from "./game.js";
import * as history from "./history.js";
import * as home from "./home.js";
import * as openings from "./openings.js";
import * as puzzle from "./puzzle.js";
import * as puzzles from "./puzzles.js";
import * as review from "./review.js";
import * as rps from "./rps.js";
import * as studies from "./studies.js";

/** @import { Screen, View } from "../messages.js" */

/**
 * @template S
 * @typedef {object} ScreenModule
 * @property {(screen: S, view: View) => import("../dom.js").Child} draw
 * @property {(screen: S) => string} [announce] spoken whenever it changes
 * @property {(screen: S, view: View) => void} [observe] sees every view before it is drawn
 * @property {() => void} [leave] drops what the page itself held for the screen
 * @property {(screen: S, event: KeyboardEvent) => void} [onkey]
 */

/** @type {{ [S in Screen as S["type"]]: ScreenModule<S> }} */
const SCREENS = { analysis, game, history, home, openings, puzzle, puzzles, review, rps, studies };

/** @param {View} view */
export function screenOf(view) {
  return /** @type {ScreenModule<Screen>} */ (SCREENS[view.screen.type]);
}
