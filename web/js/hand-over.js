// Handing the device to a child locks every tab of the browser. The hand-over is stored, and not
// just announced, so that it also reaches a tab that is asleep, discarded or not yet open.

import { recall, remember } from "./preferences.js";
import { redraw } from "./redraw.js";
import { attempt, IS_GUEST, session, waiting } from "./session.js";
import { closeDialog } from "./widgets/dialog.js";

/**
 * @import { View } from "./messages.js"
 * @typedef {{ child?: string, at?: number }} HandOver
 */

/** The browser's storage has the hand-over in force, and a tab's the last that it followed. */
const KEY = "sparring.hand-over.1";

/** @type {HandOver} */
let followed = recall(KEY, "sessionStorage");
/** @type {View | null} the tab's last view over this link */
let before = null;

/** The hand-over that this tab has yet to follow. Until it has, it shows nothing. */
export function pendingHandOver() {
  const { child, at } = /** @type {HandOver} */ (recall(KEY));
  return child && !IS_GUEST && at !== followed.at ? { child, at } : null;
}

/** A new link locks a child's profile again, which is no hand-over. */
export function forgetLastView() {
  before = null;
}

/** @param {View} view */
export function observeHandOver(view) {
  if (IS_GUEST) return;
  if (pendingHandOver()) {
    // A refusal is not answered with the same command at once.
    if (!view.refused || session.answered !== "restore_profile") followHandOver();
  } else if (isHandingOver(view)) {
    const handOver = { child: view.profile, at: Date.now() };
    markFollowed(handOver);
    remember(KEY, handOver);
  } else if (!view.child && !view.storage && followed.child) {
    // A parent has passed the gate and left the child's profile.
    markFollowed({});
    remember(KEY, {});
  }
  before = view;
}

/** Locks this tab if it has yet to, once all that it was asked to do is done. */
export function followHandOver() {
  const handOver = pendingHandOver();
  if (!handOver) return;
  redraw();
  if (!session.view || waiting()) return;
  if (session.view.child?.locked) return markFollowed(handOver);
  // What has been typed is saved first, in the profile that it was meant for.
  closeDialog();
  // Unlike `switch_profile`, this writes nothing: it works on a full disk, and other browsers
  // start as they did.
  attempt(
    { type: "restore_profile", id: handOver.child },
    () => markFollowed(handOver),
    ({ code }, { child, storage }) => {
      if (child?.locked) markFollowed(handOver);
      else if (code === "profile_deleted" && !storage) remember(KEY, {});
      return true;
    },
  );
}

/**
 * Whether someone has just locked this tab, and not another browser by changing the profile.
 * @param {View} view
 */
function isHandingOver({ child }) {
  if (!child?.locked || !before || before.child?.locked) return false;
  const { answered } = session;
  return before.child !== null || answered === "set_child" || answered === "switch_profile";
}

/** @param {HandOver} handOver */
function markFollowed(handOver) {
  followed = handOver;
  remember(KEY, handOver, "sessionStorage");
}
