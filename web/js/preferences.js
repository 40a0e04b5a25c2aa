// How this browser likes the page to look. Games and profiles are not kept here.

const KEY = "sparring.preferences.1";

const defaults = {
  /** @type {"auto" | "en" | "zh"} */
  language: "auto",
  /** @type {"auto" | "light" | "dark"} */
  theme: "auto",
  coordinates: true,
  numbers: false,
  confirmTaps: true,
  /** How many best lines the analysis board shows. */
  lines: 3,
};

/** @typedef {typeof defaults} Preferences */

/** @type {Preferences} */
export const preferences = { ...defaults, ...recall(KEY) };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  remember(KEY, Object.assign(preferences, changes));
}

/**
 * @param {string} key
 * @returns {object}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Where storage is refused, a choice lasts until the tab is closed.
  }
}
