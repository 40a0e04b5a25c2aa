// Ties the session, the address, the screens and the browser's events together.

import { showProfiles } from "./dialogs/profiles.js";
import { openFile, openText } from "./dialogs/records.js";
import { saveFile } from "./dialogs/save-file.js";
import { patch } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { giveFeedback } from "./feedback.js";
import { frame } from "./frame.js";
import { followHandOver, forgetLastView, observeHandOver, pendingHandOver } from "./hand-over.js";
import { list, loadLanguage, t } from "./i18n.js";
import { preferences, rememberProfile } from "./preferences.js";
import { onRedraw, redraw } from "./redraw.js";
import { countWork, noteBackup } from "./reminders.js";
import { report } from "./reports.js";
import { enter, follow, showAddress } from "./router.js";
import { screenOf } from "./screens/index.js";
import { connect, IS_GUEST, send, session, waiting } from "./session.js";
import { speak, wakeSound } from "./sound.js";
import { isUnsavedElsewhere, noteUnsaved } from "./unsaved.js";
import { closeDialog, confirmThen, dialogIsOpen } from "./widgets/dialog.js";
import {
  dismissToast,
  dismissToastBefore,
  tell,
  tellMore,
  tellNotice,
  toastText,
} from "./widgets/toast.js";
import { studyName } from "./words.js";

/** @import { File, Notice, View } from "./messages.js" */

const dark = matchMedia("(prefers-color-scheme: dark)");
const element = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (document.querySelector(selector));

let announced = "";
let said = "";
/** The number of the command that the last notice followed. */
let lastNoticeAfter = -1;
/** @type {ReturnType<typeof screenOf> | null} */
let lastScreen = null;
let drawnScreen = "";
let lastProfile = "";
let wasLocked = false;
/** @type {string | undefined} the last message about an import or a deletion */
let outcome;

/** @param {import("./session.js").Link} link */
export async function start(link) {
  // A browser that is too old has been told so, in place of the page.
  if (!element("#page")) return;
  applyTheme();
  // The link opens while the texts load, but nothing is asked of it until they can be shown.
  const texts = loadLanguage();
  const onopen = () => {
    forgetLastView();
    texts.then(enter);
  };
  const ondropped = () => tell(t("command-dropped"), "problem");
  connect(link, { onopen, onview, onnotice, onfile, ondropped });
  await texts;
  onRedraw(draw);
  redraw();
  listen();
}

function draw() {
  applyTheme();
  document.title = t("app-name");
  if (pendingHandOver()) element("#announcements").replaceChildren();
  const focused = document.activeElement;
  patch(element("#page"), frame());
  const screen = session.view?.screen.type ?? "";
  const arrived = drawnScreen !== "" && screen !== drawnScreen;
  drawnScreen = screen;
  if (arrived) scrollTo(0, 0);
  if (arrived || !focused?.isConnected) refocus();
}

/** Gives the keyboard somewhere sensible to go on from, when what had the focus is gone. */
function refocus() {
  const within = document.querySelector("dialog") ?? element("main");
  const target = within.querySelector("[data-autofocus] [tabindex='0']") ?? within;
  /** @type {HTMLElement} */ (target).focus({ preventScroll: true });
}

function applyTheme() {
  const system = dark.matches ? "dark" : "light";
  const theme = preferences.theme === "auto" ? system : preferences.theme;
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  element("meta[name=theme-color]").setAttribute("content", paper);
}

/** Nobody loses on time while they are in another app, or the phone sleeps. */
function pauseClocks() {
  const screen = session.view?.screen;
  const isRunning =
    screen?.type === "game" && !screen.invitation && screen.seats.some((seat) => seat.clock_runs);
  if (isRunning && !session.lost) send({ type: "pause" });
}

/** @param {View} view */
function onview(view) {
  noteUnsaved(view.unsaved);
  observeHandOver(view);
  if (pendingHandOver()) return;
  const isLocked = Boolean(view.child?.locked);
  if (isLocked && outcome && outcome === toastText()) report(outcome);
  if (!waiting()) showAddress(view.screen);
  // While the store cannot be read, the profile may only be standing in for the real one.
  if (!IS_GUEST && (!view.storage || view.unsaved)) rememberProfile(view.profile);
  const screen = screenOf(view);
  if (screen !== lastScreen || view.profile !== lastProfile) dismissToastBefore(view.handled);
  lastProfile = view.profile;
  if (screen !== lastScreen) {
    lastScreen?.leave?.();
    countWork();
  }
  lastScreen = screen;
  screen.observe?.(view.screen, view);
  giveFeedback(view.screen);
  if (document.hidden && !waiting()) pauseClocks();
  const instruction = (view.child?.locked && screen.say?.(view.screen)) || "";
  if (instruction !== said) speak(instruction);
  said = instruction;

  const log = element("#announcements");
  if (isLocked && !wasLocked) {
    // Nothing that was meant for the parent stays behind.
    log.replaceChildren();
    closeDialog();
    dismissToast();
  }
  wasLocked = isLocked;
  const news = screen.announce?.(view.screen) ?? "";
  if (news && news !== announced) {
    log.append(Object.assign(document.createElement("p"), { textContent: news }));
    if (log.childElementCount > 4) log.firstElementChild?.remove();
  }
  announced = news;
}

/**
 * @param {Notice} notice
 * @param {View} view
 */
function onnotice(notice, view) {
  if (view.child?.locked && session.answered === "open_move_link") return tell(t("link-for-adult"));
  // A child who taps a taken point, or presses Back, needs no message about it.
  if (view.child?.locked && view.refused && notice.code !== "storage_failed") return;
  // Nobody chose the profile that is now in use, or the one that they want has only just arrived.
  const hasNewcomers = "updated_games" in notice && notice.profiles > 0 && view.profiles.length > 1;
  const mustAsk = notice.code === "profile_deleted" || hasNewcomers;
  if (mustAsk && !view.child?.locked) showProfiles();
  tellNotice(notice, view.handled === lastNoticeAfter);
  lastNoticeAfter = view.handled;
  if (!view.child?.locked && /^(finish_import|delete_|merge_)/.test(session.answered ?? ""))
    outcome = toastText();
}

/** The browser would replace these, and the file would not have the name that the page gives. */
const NOT_IN_FILE_NAMES = /[\\/:*?"<>|]/g;

/** @param {File} file */
function onfile({ name, text, base64, dropped }) {
  const bytes = base64 && Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const screen = session.view?.screen;
  const isBackup = name.endsWith(".json");
  const study = screen?.type === "analysis" && !isBackup && studyName(screen);
  const save = () => {
    const file = study ? name.replace(/^[^.]*/, () => study.replace(NOT_IN_FILE_NAMES, "_")) : name;
    const what = list(dropped.map((part) => t(`dropped-${part}`)));
    saveFile(file, bytes ? new Blob([bytes]) : text, isBackup ? noteBackup : undefined);
    if (what) tellMore(t("export-dropped", { what }));
    if (isBackup && isUnsavedElsewhere()) tellMore(t("backup-lacks-unsaved"));
  };
  if (dropped.includes("letters")) confirmThen("export", t("export-letters"), save);
  else save();
}

function listen() {
  dark.addEventListener("change", redraw);
  guardAgainstDoubleTaps();
  addEventListener("storage", () => {
    followHandOver();
    redraw();
  });
  addEventListener("click", wakeSound);
  addEventListener("keydown", wakeSound);
  addEventListener("popstate", () => {
    closeDialog();
    // A new link opens the address by itself.
    if (!session.lost) follow();
  });
  addEventListener("beforeunload", (event) => {
    if (session.view?.unsaved || hasTypedText()) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) pauseClocks();
    else send({ type: "refresh" });
  });
  addEventListener("keydown", (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!session.view || modified || event.defaultPrevented || !isForScreen(event)) return;
    screenOf(session.view).onkey?.(session.view.screen, event);
  });
  addEventListener("click", ({ detail }) => {
    // A radio button that was clicked would keep the arrow keys, which step through the moves.
    if (detail === 0 || !lastScreen?.onkey || dialogIsOpen()) return;
    setTimeout(() => document.activeElement?.matches("[type=radio]") && refocus());
  });
  addEventListener("paste", (event) => {
    if (session.view?.screen.type !== "analysis" || !isForScreen(event)) return;
    const file = event.clipboardData?.files[0];
    if (file) openFile(file);
    else openText(event.clipboardData?.getData("text") ?? "");
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (wasLocked || IS_GUEST || pendingHandOver()) return;
    // A comment that is being written belongs to the study that is open now.
    closeDialog();
    openFile(file);
  });
}

function hasTypedText() {
  return Boolean(document.querySelector("dialog")?.querySelector("textarea")?.value);
}

/** @param {Event} event */
function isForScreen({ target }) {
  const typing =
    target instanceof Element && target.matches("select, textarea, input:not([type=checkbox])");
  return !typing && !dialogIsOpen() && !pendingHandOver();
}
