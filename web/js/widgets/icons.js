import { h } from "../dom.js";

// Strokes on a 24 by 24 grid.
const PATHS = {
  play: "M7 4.5v15L19.5 12z",
  puzzles: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01",
  analysis: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  history: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 2",
  profile: "M12 4a4 4 0 1 0 .01 0M4.5 20c1-3.5 4-5 7.5-5s6.5 1.5 7.5 5",
  people:
    "M8.5 5a3 3 0 1 0 .01 0M2.5 19c.7-3.5 3-5 6-5s5.3 1.5 6 5M17.5 8.5a2.3 2.3 0 1 0 .01 0M17 15.5c2.5 0 4 1.2 4.5 3.5",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 .01 0M8 14.5a2.5 2.5 0 1 0 .01 0",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  resign: "M6 21V4h12l-3 4.5 3 4.5H6",
  add: "M12 5v14M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  open: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5",
  save: "M12 4v11M7.5 10.5 12 15l4.5-4.5M4 15v5h16v-5",
  edit: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  studies: "M4 5h16M4 12h16M4 19h10",
  comment: "M4 5h16v11h-9l-5 4v-4H4z",
  mark: "m6 19 6-14 6 14M8.5 14h7",
  more: "M5 12h.01M12 12h.01M19 12h.01M5 11.5v1M12 11.5v1M19 11.5v1",
  home: "M3 11.5 12 4l9 7.5M5.5 10v10h4.5v-6h4v6h4.5V10",
  learn: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.3 1.2 6.3L12 17.1l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  again: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7M18 2.5V7h-4.5",
  sound: "M4 9.5v5h4l5 4v-13l-5 4zM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11",
  muted: "M4 9.5v5h4l5 4v-13l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  stop: "M7 7h10v10H7z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
