// A profile's ratings and games.

import { sideName } from "../board/board.js";
import { showRecordExport } from "../dialogs/records.js";
import { h } from "../dom.js";
import { dateAndTime, t } from "../i18n.js";
import { send, sends } from "../session.js";
import { iconButton, stepper } from "../widgets/controls.js";
import { confirmThen } from "../widgets/dialog.js";
import { ratingCard } from "../widgets/rating.js";
import { describeGame, howItOpened, opponentName, variantName } from "../words.js";
import { tallyCard } from "./surprise.js";

/** @import { GameSummary, HistoryView, RatingHistory } from "../messages.js" */

/** @param {HistoryView} history */
export function draw({ ratings, games, unreadable, page, pages, total, guesses }) {
  const turnTo = (/** @type {number} */ page) => send({ type: "history", page });
  const rated = ratings.filter(({ points }) => points.length > 0);
  return h(
    "div.column",
    null,
    h(
      "div.heading",
      null,
      h("h1", null, t("section-history")),
      h("p.remark", null, t("game-count", { total })),
    ),
    rated.length > 0 && h("div.ratings", null, rated.map(gameRating)),
    guesses && tallyCard(guesses),
    pages > 1 && stepper(page, pages - 1, turnTo, 1),
    total > 0
      ? h("ul.card.games", null, games.map(row), unreadable.map(unreadableRow))
      : h(
          "div.card.vacant",
          null,
          h("p", null, t("history-empty")),
          h("button.primary", { onclick: sends({ type: "home" }) }, t("new-game")),
        ),
  );
}

/** @param {RatingHistory} history */
function gameRating({ game, start, points, provisional }) {
  const values = [start, ...points.map(({ rating }) => rating)];
  const title = t("rating-of", { game: t(`game-${game}`) });
  return ratingCard(title, values, "rating-graph", provisional && t("rating-provisional"));
}

/** @param {GameSummary} game */
function outcome({ result, two_people, size }) {
  if (!result || !two_people || result === "draw") return t(`result-${result ?? "open"}`);
  return t("result-side", { side: sideName(result === "win" ? "black" : "white", size ?? 3) });
}

/** @param {GameSummary} game */
function trueOpponent({ opponent, surprise }) {
  const name = opponentName(opponent);
  return surprise && opponent !== "surprise" ? t("surprise-was", { name }) : name;
}

/** @param {GameSummary} game */
function row(game) {
  return h(
    "li",
    { key: game.id },
    h("span.result", { class: game.two_people ? null : game.result }, outcome(game)),
    h(
      "p",
      null,
      h("strong", null, [variantName(game), ...howItOpened(game)].join(" · ")),
      h(
        "small",
        null,
        describeGame(game, trueOpponent(game)),
        game.assisted && ` · ${t("assisted")}`,
      ),
      h("small", null, dateAndTime(game.started), game.is_copy && ` · ${t("game-copy")}`),
    ),
    h("div.actions", null, actions(game)),
  );
}

/** @param {string} id */
function unreadableRow(id) {
  const words = h("p", null, h("small", null, t("game-unreadable")));
  return h("li", { key: id }, words, h("div.actions", null, deleteButton(id)));
}

/** @param {string} id */
function deleteButton(id) {
  return iconButton("remove", t("delete"), () =>
    confirmThen("delete", t("game-delete-question"), sends({ type: "delete_game", id })),
  );
}

/** @param {GameSummary} game */
function actions({ id, result, game, moves, opponent }) {
  const onBoard = game !== "rps";
  /** @type {(label: string, onclick: () => void) => import("../dom.js").Child} */
  const button = (label, onclick) => h("button.small", { onclick }, t(label));
  return [
    onBoard && result
      ? [
          // The last link may still have to be sent.
          opponent === "link"
            ? button("view", sends({ type: "resume", id }))
            : button("replay", sends({ type: "analyze", id })),
          moves > 0 && button("review", sends({ type: "review", id })),
        ]
      : button(result ? "view" : "continue", sends({ type: "resume", id })),
    onBoard && iconButton("save", t("export"), () => showRecordExport(id)),
    deleteButton(id),
  ];
}
