import { drawing } from "../board/drawing.js";
import { h } from "../dom.js";
import { hand } from "./hand.js";

/** @type {(points: string) => import("../board/drawing.js").Stone[]} */
const alternating = (points) =>
  points.split(" ").map((point, index) => ({ point, color: index % 2 ? "white" : "black" }));

/**
 * A small picture of a game.
 * @param {import("../messages.js").GameKind} game
 */
export function gameArt(game) {
  if (game === "rps")
    return h("span.art.hands", null, hand("rock"), hand("paper"), hand("scissors"));
  const scene =
    game === "gomoku"
      ? { size: 5, stones: alternating("c3 c4 d4 b3 b2 d2") }
      : { size: 3, stones: alternating("b2 a3 c3 a1 c1") };
  return h("span.art", null, drawing(scene));
}
