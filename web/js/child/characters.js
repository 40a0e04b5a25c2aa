// The animals that a child plays against. Each is a head of its own around the same face.

import { h } from "../dom.js";
import { t } from "../i18n.js";

/** @typedef {"calm" | "thinking" | "worried" | "eager" | "cheering" | "kind"} Mood */

/** @type {(d: string, fill: string) => import("../dom.js").Child} */
const shape = (d, fill) => h("path", { d, fill });
/** @type {(cx: number, cy: number, rx: number, ry: number, fill: string, turn?: number) => import("../dom.js").Child} */
const oval = (cx, cy, rx, ry, fill, turn = 0) =>
  h("ellipse", { cx, cy, rx, ry, fill, transform: `rotate(${turn} ${cx} ${cy})` });
const line = (/** @type {string} */ d) => h("path.line", { d });
/** The left half of something, and its mirror image. */
const pair = (/** @type {import("../dom.js").Child[]} */ ...left) => [
  left,
  h("g", { transform: "matrix(-1 0 0 1 100 0)" }, left),
];
const head = (/** @type {string} */ fill) => oval(50, 59, 38, 34, fill);
const nose = (/** @type {string} */ fill) => shape("M45.5 63.5h9Q53 69 50 69t-4.5-5.5z", fill);

const INK = "#33261c";

const HEADS = {
  chick: () => [
    [oval(50, 20, 4.5, 11, "#f7bd27"), pair(oval(42, 23, 4, 9, "#f7bd27", -32))],
    head("#ffd84d"),
    shape("M43 63q7-6 14 0-3 6-7 6t-7-6z", "#f2802a"),
  ],
  rabbit: () => [
    pair(oval(35, 22, 9.5, 21, "#e9ddf3", -10), oval(35, 22, 4.5, 14, "#f7a8c0", -10)),
    head("#e9ddf3"),
    oval(50, 73, 17, 13, "#fffafd"),
    nose("#ee7fa2"),
  ],
  cat: () => [
    pair(shape("M15 47 15 12 43 28z", "#8fa7bd"), shape("M20 35V21l12 7z", "#f7b6c4")),
    head("#9db5ca"),
    shape("M47.5 25h5L50 40zM38 27l4.5-1.2L42 37zM62 27l-4.5-1.2L58 37z", "#6d879f"),
    oval(50, 73, 17, 13, "#f4f7fa"),
    nose("#ee7fa2"),
    pair(line("M19 66 4 63M19 72 5 75")),
  ],
  panda: () => [
    pair(oval(21, 30, 13, 13, "#3d3b40")),
    head("#ebe8df"),
    oval(50, 58, 36, 32, "#fffefa"),
    pair(oval(34, 56, 11, 14, "#3d3b40", 24), oval(35, 55, 7.5, 7.5, "#ffffff")),
    nose(INK),
  ],
  fox: () => [
    pair(shape("M13 50 12 7l33 21z", "#e8742a"), shape("M18 34V18l14 10z", "#5b3420")),
    head("#f58a3c"),
    shape("M12 60q24-3 38 8 14-11 38-8c-1 19-17 33-38 33S13 79 12 60z", "#fff6ea"),
    nose(INK),
  ],
  dragon: () => [
    pair(
      shape("M27 35Q17 20 22 6q7 14 18 21z", "#f6c445"),
      shape("M17 46 2 44l7 10-7 8 12 4z", "#e5583c"),
    ),
    shape("M41 28l4-13 5 7 5-7 4 13z", "#e5583c"),
    head("#5cc08d"),
    oval(50, 74, 22, 15, "#c9f0d2"),
    pair(oval(44, 66, 2, 1.5, "#2f7d58")),
  ],
};
const NAMES = /** @type {(keyof typeof HEADS)[]} */ (Object.keys(HEADS));

/** @type {(x: number, right?: number, up?: number) => import("../dom.js").Child} */
const eye = (x, right = 0, up = 0) => [
  oval(x + right, 55 - up, 4.2, 5, INK),
  oval(x + right + 1.4, 53 - up, 1.5, 1.5, "#ffffff"),
];
const smilingEye = (/** @type {number} */ x) => line(`M${x - 5} 57q5-8 10 0`);
const SMILE = "M42 74q8 8 16 0";
const laugh = () => [
  shape("M39 73h22q-1 13-11 13T39 73z", "#7c2a22"),
  oval(50, 82.5, 5.5, 3.2, "#f58f8f"),
];

/** @type {Record<Mood, () => import("../dom.js").Child>} */
const FACES = {
  calm: () => [eye(35), eye(65), line(SMILE)],
  thinking: () => [eye(35, 2, 2), eye(65, 2, 2), line("M46 77q5-2 10-1"), line("M60 42q6-4 12 0")],
  worried: () => [
    [eye(35), eye(65), pair(line("M28 45q7 0 12-5"))],
    oval(50, 78, 4, 5, "#7c2a22"),
    shape("M84 28q7 10 0 13-7-3 0-13z", "#6cc3f0"),
  ],
  eager: () => [eye(35), eye(65), pair(line("M29 42q6-4 11 0")), line("M40 74q12 10 21-2")],
  cheering: () => [smilingEye(35), smilingEye(65), laugh()],
  kind: () => [eye(35), smilingEye(65), line(SMILE)],
};

/** @param {number} index */
export function characterName(index) {
  return t(`character-${NAMES[index % NAMES.length]}`);
}

/**
 * Its habit at Gomoku, and the idea that beats it.
 * @param {number} index
 */
export function secretOf(index) {
  return t(`habit-of-${NAMES[index % NAMES.length]}`, { name: characterName(index) });
}

/**
 * @param {number} index
 * @param {Mood} mood
 */
export function face(index, mood = "calm") {
  const name = NAMES[index % NAMES.length];
  return h(
    "svg.face",
    { key: name + mood, class: mood, viewBox: "0 0 100 96", "aria-hidden": true },
    HEADS[name](),
    h("g", { opacity: 0.45 }, pair(oval(24, 71, 6, 4, "#ff7d7d"))),
    FACES[mood](),
  );
}
