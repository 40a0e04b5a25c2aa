// A match of rock-paper-scissors.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, IS_GUEST, send, sends, session, waiting } from "../session.js";
import { lineChart } from "../widgets/chart.js";
import { tool } from "../widgets/controls.js";
import { confirmThen } from "../widgets/dialog.js";
import { hand } from "../widgets/hand.js";
import { aftermath, remark, signed, status } from "../widgets/table.js";
import { shownOpponent } from "../words.js";
import { invitationButton, invitationText, observeInvitation, proposalButtons } from "./remote.js";
import { markov } from "./rps-markov.js";
import { fairPlay, noteOwnThrow, observe as observeProof, stamp } from "./rps-proof.js";
import { reading, THROWS } from "./rps-reading.js";

/** @import { RpsView, Throw } from "../messages.js" */

/** @param {RpsView} match */
export function observe(match) {
  if (match.invitation) observeInvitation(match);
  else observeProof(match);
}

/** @param {Throw} chosen */
function play(chosen) {
  // A throw is only fair once the commitment for its round is on the screen.
  const screen = session.view?.screen;
  if (screen?.type !== "rps" || waiting()) return;
  if (screen.commitment) attempt({ type: "throw", throw: chosen }, noteOwnThrow);
  else if (screen.invitation && !screen.thrown) send({ type: "throw", throw: chosen });
}

/**
 * @param {RpsView} match
 * @param {KeyboardEvent} event
 */
export function onkey(match, { key, repeat }) {
  const typed = key.normalize("NFKC").toLowerCase();
  const chosen = THROWS.find((name, index) => typed === name[0] || typed === String(index + 1));
  if (chosen && !repeat && !match.result) play(chosen);
}

/** @param {RpsView} match */
export function announce(match) {
  const { last, result } = match;
  if (!last) return "";
  const throws = { yours: t(`throw-${last.yours}`), theirs: t(`throw-${last.theirs}`) };
  const parts = [t("rps-throws", throws), roundText(match), score(match)];
  const next = result ? resultText(match) : match.decider ? t("decider") : "";
  return [...parts, next].join(" ");
}

/** @param {RpsView} match */
const score = ({ wins, draws, losses }) => t("rps-score", { wins, draws, losses });

/** @param {RpsView} match */
export function draw(match) {
  const length = match.first_to ? t("first-to", { wins: match.first_to }) : t("endless");
  const round = !match.result && t("round", { round: match.round });
  const question = t(match.first_to ? "end-match-question" : "end-endless-question");
  const end = () => confirmThen("end-match", question, sends({ type: "resign" }));
  // How Sparring reads the person would be taken for their own bot's thinking.
  const { invitation } = match;
  const isOurs = match.opponent !== "bot" && !invitation;
  const panels = [scoreChart(match), isOurs && reading(match)];
  const isAtLimit = match.result && match.round > match.round_limit;
  const limit = isAtLimit && remark(t("rps-limit", { limit: match.round_limit }));
  const news = remark(invitationText(invitation));
  return h(
    "div.rps",
    null,
    h(
      "div.stack",
      null,
      h("h1.caption", null, [t("game-rps"), length, round].filter(Boolean).join(" · ")),
      arena(match),
      match.result
        ? status(resultText(match), limit, news, proposalButtons(invitation) || aftermath(match))
        : [throwButtons(match.thrown), news],
      !invitation && stamp(match),
      h(
        "div.tools",
        null,
        tool("resign", t("end-match"), end, !match.result),
        !IS_GUEST && tool("add", t("new-game"), sends({ type: "home" })),
      ),
      invitationButton(invitation),
    ),
    h(
      "div.stack",
      null,
      match.reading?.markov ? [markov(match), ...panels] : [...panels, isOurs && markov(match)],
      !invitation && fairPlay(match),
    ),
  );
}

/** @param {Throw | null} [thrown] the person's, while a friend has yet to throw */
export function throwButtons(thrown) {
  /** @type {(name: Throw, index: number) => import("../dom.js").Child} */
  const button = (name, index) =>
    h(
      "button",
      {
        class: name === thrown && "next",
        "aria-disabled": Boolean(thrown) && name !== thrown,
        "aria-keyshortcuts": `${index + 1} ${name[0]}`,
        onclick: () => play(name),
      },
      hand(name),
      t(`throw-${name}`),
      h("kbd", { "aria-hidden": true }, index + 1),
    );
  return h("div.throws", null, THROWS.map(button));
}

/** @param {RpsView} match */
function resultText({ result, invitation }) {
  return t(invitation && result === "loss" ? "friend-wins" : `match-${result}`);
}

/** @param {RpsView} match */
function roundText({ last, thrown, is_awaited, invitation }) {
  if (thrown) return t("friend-to-throw");
  if (is_awaited) return t("friend-has-thrown");
  if (invitation && last?.result === "loss") return t("friend-wins-round");
  return t(last ? `round-${last.result}` : invitation ? "friend-throw" : "rps-prompt");
}

/** @param {RpsView} match */
function arena(match) {
  const { last } = match;
  /** @type {(side: string, name: string, points: number, shape?: Throw) => import("../dom.js").Child} */
  const corner = (side, name, points, shape) =>
    h(
      `div.${side}`,
      null,
      h("p", null, h("span", null, name), h("strong", null, points)),
      h(
        "div.fist",
        { key: match.round, role: "img", "aria-label": t(shape ? `throw-${shape}` : "rps-ready") },
        hand(shape ?? "rock"),
      ),
    );
  return h(
    "div.card.arena",
    { class: last?.result ?? "fresh" },
    corner("yours", t("you"), match.wins, last?.yours),
    corner("theirs", shownOpponent(match), match.losses, last?.theirs),
    h("p.verdict", null, roundText(match)),
    h("p.remark.tally", null, match.decider ? t("decider") : score(match)),
  );
}

/** @param {RpsView} match */
function scoreChart(match) {
  const fromStart = match.lead.length === match.wins + match.draws + match.losses;
  const values = fromStart ? [0, ...match.lead] : match.lead;
  const reach = Math.max(3, ...values.map(Math.abs));
  return h(
    "section.card",
    null,
    h("h2", null, t("rps-lead")),
    lineChart({
      description: score(match),
      values,
      range: [-reach, reach],
      baseline: 0,
      tick: signed,
      span: 12,
    }),
  );
}
