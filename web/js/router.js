// Keeps the address in step with the screen, so that reload, Back and shared links work.

import { recallProfile } from "./preferences.js";
import { IS_GUEST, send } from "./session.js";
import { dismissToast } from "./widgets/toast.js";

/** @import { Command, Origin, Screen, Theme } from "./messages.js" */

/** The next screen answers the address, so it adds no step to the browser's history. */
let following = true;

/** Opens what the address names, over a new link, as the profile that this tab last had. */
export function enter() {
  if (IS_GUEST) return send({ type: "refresh" });
  following = true;
  const id = recallProfile();
  /** @type {Command[]} */
  const profile = id ? [{ type: "restore_profile", id }] : [];
  send(...profile, ...commandsFor(location.hash));
}

/** Opens what the address names, after Back or Forward. */
export function follow() {
  if (IS_GUEST) return;
  dismissToast();
  following = true;
  send(...commandsFor(location.hash));
}

/**
 * @param {string} hash
 * @returns {Command[]}
 */
function commandsFor(hash) {
  const [, screen, id, link] = /^#\/(\w+)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash) ?? [];
  /** @type {Command} where a stale address ends up */
  const home = { type: "home" };
  /** @type {Command[]} */
  const line = link ? [{ type: "open_link", link }] : [];
  switch (screen) {
    case "home":
      return [home];
    case "history":
      return [{ type: "history", page: Math.min(Number(/^\d+$/.exec(id) ?? 1) || 1, 1e6) - 1 }];
    case "lesson": {
      const [name, step] = (id ?? "").split("/");
      return [
        { type: "lessons" },
        { type: "lesson", id: name, step: Number(/^\d$/.exec(step) ?? 0) },
      ];
    }
    case "course":
    case "lessons":
    case "openings":
    case "progress":
    case "puzzles":
    case "studies":
      return [{ type: screen }];
    case "puzzle": {
      const [name, theme] = (id ?? "").split("/");
      const series = /** @type {Theme | undefined} */ (theme);
      return [{ type: "puzzles" }, { type: "puzzle", id: name, series }];
    }
    case "move":
      return [home, { type: "open_move_link", link: id ?? "" }];
    case "analysis":
      if (id) return [home, { type: "open_study", id, link }];
      return link ? [home, ...line] : [home, { type: "analyze" }];
    case "drill": {
      const color = id?.startsWith("white/") ? "white" : "black";
      const board = /^#\/drill\/\w+(\/analysis\b.*)/.exec(hash)?.[1];
      return board ? [...commandsFor(`#${board}`), { type: "drill", color }] : [home];
    }
    case "thinking":
      return id ? [home, { type: "thinking", id }] : [home];
    case "replay":
      return [home, { type: "analyze", id }, ...line];
    case "review":
      if (/^(analysis|replay)\b/.test(id)) {
        return [...commandsFor(hash.replace("/review", "")), { type: "review" }];
      }
      return id ? [home, { type: "review", id }] : [home];
    default:
      return [{ type: "resume", id }];
  }
}

/** @param {Origin} origin */
function boardAddress({ study, game, link }) {
  const path = game ? `replay/${game}` : study ? `analysis/${study}` : "analysis";
  return link ? `${path}?${link}` : path;
}

/** @param {Screen} screen */
function addressOf(screen) {
  switch (screen.type) {
    case "game":
    case "rps":
      return `game/${screen.id}`;
    case "history":
      return screen.page > 0 ? `history/${screen.page + 1}` : "history";
    case "thinking":
      return `thinking/${screen.game}`;
    case "puzzle":
      return ["puzzle", screen.puzzle.id, screen.series].filter(Boolean).join("/");
    case "lesson":
      return `lesson/${screen.lesson.id}/${screen.step}`;
    case "analysis":
      return boardAddress(screen.origin);
    case "drill":
      return `drill/${screen.you}/${boardAddress(screen.origin)}`;
    case "review": {
      const { game, link } = screen.origin;
      return `review/${game && !link ? game : boardAddress(screen.origin)}`;
    }
    default:
      return screen.type;
  }
}

/**
 * Within a section Back skips what came between, but it does return to a study that was left, and
 * from one of the explorer's games to the board that listed it.
 * @param {string} from
 * @param {string} to
 */
function isSameStep(from, to) {
  const [before, after] = [from, to].map((hash) => hash.split("?")[0].split("/"));
  const leavesStudy = before[1] === "analysis" && before[2] && before[2] !== after[2];
  const source = new URLSearchParams(from.split("?")[1]).get("source");
  const opensSource = after[2] === source && before[2] !== source;
  return before[1] === after[1] && !leavesStudy && !opensSource;
}

/** @param {Screen} screen */
export function showAddress(screen) {
  // A guest's link is their whole address.
  if (IS_GUEST) return;
  const hash = `#/${addressOf(screen)}`;
  const replaces = following || isSameStep(location.hash, hash);
  following = false;
  if (hash === location.hash) return;
  try {
    history[replaces ? "replaceState" : "pushState"](null, "", hash);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds, as when an arrow key is held.
  }
}
