// The first screen: which game, and which opponent.

import { sideName } from "../board/board.js";
import { showChildSetup } from "../child/parent.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { recall, remember } from "../preferences.js";
import { send, sends, session } from "../session.js";
import { CLOCKS, clockName, clockNamed } from "../widgets/clock.js";
import { choice, menu, toggle } from "../widgets/controls.js";
import { gameArt } from "../widgets/game-art.js";
import { LEVELS, variantFields } from "../widgets/variant.js";
import { describeGame, shownOpponent, unfinishedGames, variantName } from "../words.js";
import { nextStepOffer } from "./course.js";
import { showPaste } from "./remote.js";

/** @import { Color, GameKind, GameSummary, HomeView, OpeningRule, Rule, Setup } from "../messages.js" */

const KEY = "sparring.setup.1";
const GAMES = /** @type {const} */ (["gomoku", "tictactoe", "rps"]);
const HANDICAPS = [0, 1, 2, 3, 4];
const COLORS = /** @type {const} */ (["black", "white"]);

const wish = {
  game: /** @type {GameKind} */ ("gomoku"),
  opponent: "adaptive",
  level: 3,
  color: /** @type {Color} */ ("black"),
  rule: /** @type {Rule} */ ("freestyle"),
  size: 15,
  openingRule: /** @type {OpeningRule} */ ("free"),
  clock: "",
  coach: false,
  /** Whether a friend is on another device. */
  isApart: false,
  firstTo: 10,
  seconds: 1,
  ...recall(KEY),
};

/**
 * @template {keyof typeof wish} K
 * @param {K} name
 * @returns {(value: (typeof wish)[K]) => void}
 */
const set = (name) => (value) => {
  wish[name] = value;
};

/** Every other choice is remembered. This one would tell the next person to see the screen. */
let wantsPlacebo = false;
/** Since this screen was opened. What that choice unfolds is then brought into sight. */
let opponentWasChosen = false;
/** It goes along to the openings, where the game is started. */
let practisesWithPlacebo = false;

/** @type {number | null} it begins afresh at what the last games suggest */
let chosenHandicap = null;

export function leave() {
  wantsPlacebo = false;
  chosenHandicap = null;
  opponentWasChosen = false;
}

/** @param {string} name */
function chooseOpponent(name) {
  opponentWasChosen = true;
  wantsPlacebo = name === "placebo";
  if (!wantsPlacebo) wish.opponent = name;
}

const isServer = () => session.view?.hosting.type !== "none";

/** Where a friend sits: `friend` at this screen, `guest` of the server, or at the end of a `link`. */
function friend() {
  if (opponent() !== "friend") return null;
  if (wish.game !== "rps" && !wish.isApart) return "friend";
  return isServer() ? "guest" : "link";
}

function suggestedHandicap() {
  const screen = session.view?.screen;
  return screen?.type === "home" ? screen.handicap : 0;
}

function handicap() {
  return friend() && wish.game === "gomoku" ? (chosenHandicap ?? suggestedHandicap()) : 0;
}

function opponents() {
  const own = session.view?.bots.includes(wish.game) ? ["bot"] : [];
  return wish.game === "rps"
    ? [
        ...own,
        "adaptive",
        "placebo",
        "master",
        "level",
        "markov",
        ...(isServer() ? ["friend"] : []),
      ]
    : [...own, "adaptive", "placebo", "surprise", "master", "level", "friend"];
}

function opponent() {
  if (wantsPlacebo) return "placebo";
  return opponents().includes(wish.opponent) ? wish.opponent : "adaptive";
}

/** Those that the board has room for. A bot, or a handicap, goes with the free opening alone. */
function openingRules() {
  const all = session.view?.choices.opening_rules ?? [];
  return opponent() === "bot" || handicap() > 0
    ? all.slice(0, 1)
    : all.filter((it) => it.smallest <= wish.size);
}

/** The one that was chosen, or else none. */
function openingRule() {
  const [free, ...others] = openingRules();
  return others.find(({ rule }) => rule === wish.openingRule) ?? free;
}

/** @returns {Setup} */
function setup(chosen = opponent()) {
  const { game, color, rule, size, coach } = wish;
  const name = chosen === "level" ? `level:${wish.level}` : (friend() ?? chosen);
  const against = { opponent: name, second_chances: true };
  if (game === "rps") return { game, ...against, first_to: wish.firstTo || null };
  const sides = name === "friend" ? {} : { ...against, color };
  if (game === "tictactoe") return { game, ...sides, coach };
  const clock = clockNamed(wish.clock);
  const time_ms = name === "master" && !clock ? wish.seconds * 1000 : null;
  return {
    game,
    ...sides,
    rule,
    size,
    opening_rule: openingRule().rule,
    clock,
    time_ms,
    coach,
    handicap: handicap(),
  };
}

/**
 * The same for a named opening, under an opening rule that allows it.
 * @returns {Setup}
 */
export function practice() {
  const opening_rule = openingRule().allows_practice ? openingRule().rule : "free";
  const usual = setup(practisesWithPlacebo ? "placebo" : opponent());
  // A link holds no position to begin from.
  const against = usual.opponent === "link" ? null : usual.opponent;
  return {
    ...usual,
    game: "gomoku",
    opponent: against,
    rule: "renju",
    size: 15,
    opening_rule,
    handicap: 0,
  };
}

export function endPractice() {
  practisesWithPlacebo = false;
}

/** @param {SubmitEvent} event */
function begin(event) {
  event.preventDefault();
  send({ type: "new_game", setup: setup() });
}

/** @param {HomeView} home */
export function draw(home) {
  const placebo = opponent() === "placebo";
  const [latest, ...earlier] = unfinishedGames(home);
  const forChild = h(
    "button",
    { type: "button", onclick: () => showChildSetup("new", "placebo") },
    t("child-add"),
  );
  const note = placebo && wish.game === "rps" && h("p.remark", null, t("rps-placebo-note"));
  return h(
    "form.home",
    { onsubmit: begin, onchange: () => remember(KEY, wish) },
    h("h1.unseen", null, t("section-play")),
    latest && resumeOffer(latest),
    earlier.length > 0 &&
      h(
        "details",
        { key: "earlier" },
        h("summary", null, t("unfinished-more", { count: earlier.length })),
        h("div.stack", null, earlier.map(resumeOffer)),
      ),
    home.newcomer ? lessonOffer() : nextStepOffer(home.course),
    choice("cards.games", t("which-game"), GAMES, wish.game, gameCard, set("game")),
    choice("cards", t("which-opponent"), opponents(), opponent(), opponentCard, chooseOpponent),
    opponent() === "level" && choice("strip", t("level"), LEVELS, wish.level, String, set("level")),
    friend() && friendCard(),
    placebo &&
      h(
        "div.card.stack",
        { key: "placebo" },
        h("p.remark", null, t("placebo-secret")),
        note,
        h("p.remark", null, t("child-offer")),
        forChild,
      ),
    summary() &&
      h(
        "details.card.options",
        null,
        h("summary", null, t("options"), h("small", null, summary())),
        h("div.stack", null, options()),
      ),
    h(
      "div.begin",
      null,
      h("button.primary", null, t(friend() === "guest" ? "invite-begin" : "begin")),
    ),
  );
}

function friendCard() {
  const place = (/** @type {string} */ where) => t(`friend-${where}`);
  const [here, apart] = ["here", isServer() ? "guest" : "link"];
  const choosePlace = (/** @type {string} */ where) => set("isApart")(where === apart);
  const chooseHandicap = (/** @type {number} */ stones) => {
    chosenHandicap = stones;
  };
  const isLocal = friend() === "guest" && session.view?.hosting.type === "local";
  const advice = t(suggestedHandicap() > 0 ? "handicap-suggested" : "handicap-help", {
    stones: suggestedHandicap(),
  });
  return h(
    "div.card.stack",
    {
      key: "friend",
      mounted: (card) => opponentWasChosen && card.scrollIntoView({ block: "center" }),
    },
    wish.game !== "rps" &&
      choice(
        "strip",
        t("friend-where"),
        [here, apart],
        wish.isApart ? apart : here,
        place,
        choosePlace,
      ),
    friend() !== "friend" &&
      h("p.remark", null, t(isLocal ? "notice-not_shared" : `friend-${apart}-help`)),
    friend() === "link" && h("button", { type: "button", onclick: showPaste }, t("link-paste")),
    wish.game === "gomoku" && [
      choice("strip", t("handicap"), HANDICAPS, handicap(), String, chooseHandicap),
      h("p.remark", null, advice),
    ],
  );
}

function lessonOffer() {
  return h(
    "div.card.resume",
    { key: "lesson" },
    h("p", null, h("strong", null, t("lesson-offer"))),
    h(
      "button",
      { type: "button", onclick: sends({ type: "next_step" }) },
      t("lesson-offer-accept"),
    ),
  );
}

/** @param {GameKind} game */
function gameCard(game) {
  return [gameArt(game), h("strong", null, t(`game-${game}`))];
}

/** @param {string} name */
function opponentCard(name) {
  // No policy that never wins can lose to everyone who moves second at tic-tac-toe.
  const mayDraw = name === "placebo" && wish.game === "tictactoe" && wish.color === "white";
  const about = mayDraw ? "about-placebo-second" : `about-${name}`;
  return [
    h("strong", null, t(name === "level" ? "pick-level" : `opponent-${name}`)),
    h("small", null, t(about)),
  ];
}

/** @param {GameSummary} game */
function resumeOffer(game) {
  const facts = h(
    "small",
    null,
    `${variantName(game)} · ${describeGame(game, shownOpponent(game))}`,
  );
  const onclick = sends({ type: "resume", id: game.id });
  return h(
    "div.card.resume",
    null,
    h("p", null, h("strong", null, t("unfinished-game")), facts),
    h("button", { type: "button", onclick }, t("continue")),
  );
}

function showOpenings() {
  practisesWithPlacebo = wantsPlacebo;
  send({ type: "openings" });
}

/** @param {OpeningRule} rule */
const ruleName = (rule) => t(`opening-rule-${rule}`);

/** @param {number} wins */
const matchLength = (wins) => (wins ? t("first-to", { wins }) : t("endless"));

/** @param {Color} color */
function seat(color) {
  const maySwap = wish.game === "gomoku" && openingRule().may_swap;
  if (maySwap) return t(`opening-seat-${color}`);
  return t(`seat-${color}`, { side: sideName(color, wish.game === "gomoku" ? wish.size : 3) });
}

function summary() {
  if (wish.game === "rps") return matchLength(wish.firstTo);
  const variant =
    wish.game === "gomoku"
      ? [
          variantName(wish),
          openingRule().rule !== "free" && ruleName(openingRule().rule),
          friend() !== "link" && wish.clock,
        ]
      : [];
  const parts = [
    ...variant,
    friend() !== "friend" && seat(wish.color),
    wish.coach && mayBeCoached() && t("coach"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Against someone on another device, help would be unfair. */
const mayBeCoached = () => !friend() || friend() === "friend";

/** The coach offers a move back only while the computer can wait. */
function mayTakeBack() {
  return opponent() !== "friend" && !(wish.game === "gomoku" && wish.clock);
}

function options() {
  if (wish.game === "rps") {
    return menu(
      t("match-length"),
      [3, 5, 10, 20, 50, 0],
      wish.firstTo,
      matchLength,
      set("firstTo"),
    );
  }
  const seconds = (/** @type {number} */ count) => t("seconds", { count });
  return [
    friend() !== "friend" && choice("strip", t("seat"), COLORS, wish.color, seat, set("color")),
    mayBeCoached() &&
      toggle(
        t("coach"),
        wish.coach,
        set("coach"),
        t(mayTakeBack() ? "coach-help" : "coach-help-plain"),
      ),
    wish.game === "gomoku" && [
      variantFields(wish),
      menu(
        t("opening-rule"),
        openingRules().map(({ rule }) => rule),
        openingRule().rule,
        ruleName,
        set("openingRule"),
      ),
      openingRule().rule !== "free" &&
        h("p.remark", null, t(`opening-rule-${openingRule().rule}-help`)),
      friend() !== "link" && menu(t("clock"), CLOCKS, wish.clock, clockName, set("clock")),
      opponent() === "master" &&
        !wish.clock &&
        menu(t("thinking-time"), [1, 3, 10, 30], wish.seconds, seconds, set("seconds")),
      wish.rule === "renju" &&
        h("button", { type: "button", onclick: showOpenings }, t("openings-open")),
    ],
  ];
}
