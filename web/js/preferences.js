// How this browser likes the page to look. Games and profiles are not kept here, only
// which profile this tab is using.

const KEY = "sparring.preferences.1";

const PROFILE_KEY = "sparring.profile";

const defaults = {
  /** @type {"auto" | import("./i18n.js").Language} */
  language: "auto",
  /** @type {"auto" | "light" | "dark"} */
  theme: "auto",
  coordinates: true,
  numbers: false,
  confirmTaps: true,
  sound: true,
  /** Whether the coach marks threats. */
  threats: true,
  /** @type {"course" | "lessons" | "puzzles" | "progress"} the list that Learn opens with */
  learnList: "course",
  /** @type {import("./messages.js").GameKind} */
  childGame: "gomoku",
  /** How many best lines the analysis board shows. */
  lines: 3,
  /** What the search for them may use, where the host has that much. */
  threads: 1,
  memoryMb: 16,
  /** For an empty analysis board, and for a record that does not say. */
  variant: { rule: /** @type {import("./messages.js").Rule} */ ("freestyle"), size: 15 },
};

/**
 * @typedef {typeof defaults} Preferences
 * @typedef {"localStorage" | "sessionStorage"} Area
 */

/** @type {Preferences} */
export const preferences = { ...defaults, ...recall(KEY) };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
  remember(KEY, Object.assign(preferences, changes));
}

/**
 * @param {string} key
 * @param {Area} [area]
 * @returns {object}
 */
export function recall(key, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} value
 * @param {Area} [area]
 */
export function remember(key, value, area = "localStorage") {
  try {
    window[area].setItem(key, JSON.stringify(value));
  } catch {
    // Where storage is refused, a choice lasts until the tab is closed.
  }
}

/** The profile that this tab was using before a reload. */
export function recallProfile() {
  return /** @type {{ id?: string }} */ (recall(PROFILE_KEY, "sessionStorage")).id;
}

/** @param {string} id */
export function rememberProfile(id) {
  remember(PROFILE_KEY, { id }, "sessionStorage");
}
