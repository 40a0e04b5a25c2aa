import * as childGame from "../child/game.js";
import * as childHome from "../child/home.js";
import * as childLesson from "../child/lesson.js";
import * as parent from "../child/parent.js";
import * as childPuzzle from "../child/puzzle.js";
import * as childRps from "../child/rps.js";
import * as analysis from "./analysis/index.js";
import * as course from "./course.js";
import * as drill from "./drill.js";
import * as game from "./game/index.js";
import * as history from "./history.js";
import * as home from "./home.js";
import * as lesson from "./lesson.js";
import * as lessons from "./lessons.js";
import * as openings from "./openings.js";
import * as progress from "./progress.js";
import * as puzzle from "./puzzle.js";
import * as puzzles from "./puzzles.js";
import * as remote from "./remote.js";
import * as review from "./review.js";
import * as rps from "./rps.js";
import * as studies from "./studies.js";
import * as thinking from "./thinking/index.js";

/** @import { Screen, View } from "../messages.js" */

/**
 * @template S
 * @typedef {object} ScreenModule
 * @property {(screen: S, view: View) => import("../dom.js").Child} draw
 * @property {(screen: S) => string} [announce] spoken whenever it changes
 * @property {(screen: S) => string} [say] read aloud to a child whenever it changes
 * @property {(screen: S, view: View) => void} [observe] sees every view before it is drawn
 * @property {() => void} [leave] drops what the page itself held for the screen
 * @property {(screen: S, event: KeyboardEvent) => void} [onkey]
 */

/** @type {{ [S in Screen as S["type"]]: ScreenModule<S> }} */
const SCREENS = {
  analysis,
  course,
  drill,
  game,
  history,
  home,
  lesson,
  lessons,
  openings,
  progress,
  puzzle,
  puzzles,
  review,
  rps,
  studies,
  thinking,
};
/** @type {Partial<typeof SCREENS>} */
const FOR_CHILD = {
  game: childGame,
  home: childHome,
  lesson: childLesson,
  puzzle: childPuzzle,
  rps: childRps,
};
/** @type {Partial<typeof SCREENS>} */
const FOR_PARENT = { home: parent };

/** @param {View} view */
export function screenOf({ screen: { type }, child, hosting }) {
  if (hosting.type === "guest" && type === "home") return { draw: remote.drawEnded };
  const special = child && (child.locked ? FOR_CHILD : FOR_PARENT)[type];
  return /** @type {ScreenModule<Screen>} */ (special ?? SCREENS[type]);
}
