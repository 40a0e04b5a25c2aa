// The second half of a double tap must not press whatever has taken the first button's place,
// nor a tap whatever appeared while the finger was on its way.

import { appearedAt } from "./dom.js";

const DOUBLE_TAP_MS = 450;
/** A child drums on one spot. Such a run of taps counts as one, for this long at most. */
const RUN_MS = 2000;
const FINGER_PIXELS = 24;
/** Nobody sees a thing and taps it in less time than this. */
const REACTION_MS = 300;

/** @type {{ control: Element | null, text?: string | null, event: MouseEvent, isTouch: boolean } | null} */
let last = null;
let isTouch = false;
let lastTapAt = 0;
let pressedAt = 0;

export function guardAgainstDoubleTaps() {
  addEventListener(
    "pointerdown",
    (event) => {
      isTouch = event.pointerType === "touch";
      pressedAt = event.timeStamp;
    },
    true,
  );
  addEventListener("click", check, true);
}

/**
 * Whether a finger has landed on a button or a dialog that it cannot have aimed at.
 * @param {MouseEvent} event
 */
export function hasJustAppeared({ target }) {
  // The button that confirms a stone is expected, since the person's own tap brings it.
  const landing = /** @type {Element} */ (target).closest("button:not(.confirm), dialog");
  return isTouch && landing !== null && pressedAt - appearedAt(landing) < REACTION_MS;
}

/** @param {MouseEvent} event */
function check(event) {
  const isFromKeyboard = event.detail === 0;
  if (isFromKeyboard || isPassedOn(event)) return;
  // The points of one board count as one control: tapping twice there is how a stone is placed.
  const control = /** @type {Element} */ (event.target).closest("button, label, summary, .cells");
  const text = control?.textContent;
  const isSame = control === last?.control && text === last.text;
  // Adults throw in quick runs on purpose, but a child would miss the first round's result.
  const isChildsThrow = control?.matches(".child .throws button");
  // Where one tap is enough, a second would take the mark away again, or use up the next label.
  const isEditAgain = control?.matches("[data-at-once]") && event.target === last?.event.target;
  const mayRepeat = isSame && !isChildsThrow && !isEditAgain;
  if (hasJustAppeared(event) || (last?.control && repeats(event) && !mayRepeat)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { control, text, event, isTouch };
  }
  lastTapAt = event.timeStamp;
}

/**
 * Whether a label is passing the last click on to its field. The time alone cannot tell, as
 * browsers round it, and so may give both halves of a double click the same.
 * @param {MouseEvent} event
 */
function isPassedOn({ target, timeStamp }) {
  if (!(last?.control instanceof HTMLLabelElement)) return false;
  return target === last.control.control && timeStamp === last.event.timeStamp;
}

/**
 * Not every phone counts taps as it counts clicks.
 * @param {MouseEvent} event
 */
function repeats({ detail, timeStamp, clientX, clientY }) {
  if (!isTouch || !last?.isTouch) return !isTouch && detail > 1;
  const distance = Math.hypot(clientX - last.event.clientX, clientY - last.event.clientY);
  const isInRun =
    timeStamp - lastTapAt < DOUBLE_TAP_MS && timeStamp - last.event.timeStamp < RUN_MS;
  return isInRun && distance < FINGER_PIXELS;
}
