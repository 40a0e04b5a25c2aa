// Keeps the address in step with the screen, so that reload, Back and shared links work.

import { attempt, send } from "./session.js";

/** @import { Command, Screen } from "./messages.js" */

/** The saved game under review, which its view does not name. */
let reviewed = "";
/** The next screen answers the address, so it adds no step to the browser's history. */
let following = true;

/** Opens what the address names, over a new link. */
export function enter() {
  following = true;
  const commands = commandsFor(location.hash);
  if (commands[0].type === "resume") send(...commands);
  else send({ type: "resume" }, ...commands);
}

/** Opens what the address names, after Back or Forward. */
export function follow() {
  following = true;
  send(...commandsFor(location.hash));
}

/** @param {string} [id] a saved game, or else the line on screen */
export function review(id) {
  attempt({ type: "review", id }, () => {
    reviewed = id ?? "";
  });
}

/**
 * @param {string} hash
 * @returns {Command[]}
 */
function commandsFor(hash) {
  const [, screen, id, link] = /^#\/(\w+)(?:\/([^?]*))?(?:\?(.*))?$/.exec(hash) ?? [];
  /** @type {Command} where a stale address ends up */
  const home = { type: "home" };
  switch (screen) {
    case "home":
      return [home];
    case "history":
      return [{ type: "history", page: 0 }];
    case "puzzles":
      return [{ type: "puzzles" }];
    case "puzzle":
      return [{ type: "puzzles" }, { type: "puzzle", id }];
    case "analysis":
      return [home, link ? { type: "open_link", link } : { type: "analyze" }];
    case "review":
      reviewed = id ?? "";
      return id ? [home, { type: "review", id }] : [home];
    default:
      return [{ type: "resume", id }];
  }
}

/** @param {Screen} screen */
function hashOf(screen) {
  switch (screen.type) {
    case "game":
    case "rps":
      return `#/game/${screen.id}`;
    case "puzzle":
      return `#/puzzle/${screen.puzzle.id}`;
    case "analysis":
      return `#/analysis?${screen.link}`;
    case "review":
      return `#/review/${reviewed}`;
    default:
      return `#/${screen.type}`;
  }
}

/** @param {Screen} screen */
export function showAddress(screen) {
  const hash = hashOf(screen);
  const section = (/** @type {string} */ address) => address.split(/[/?]/)[1];
  const sameStep = following || section(hash) === section(location.hash);
  following = false;
  if (hash === location.hash) return;
  try {
    history[sameStep ? "replaceState" : "pushState"](null, "", hash);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds, as when an arrow key is held.
  }
}
