// The conversation with `play`: commands out, views in, and a new link whenever one breaks.

import { redraw } from "./redraw.js";

/**
 * @import { Command, File, Message, Notice, View } from "./messages.js"
 * @typedef {"server" | "token" | "worker" | "wasm"} Host
 * @typedef {{ onopen: () => void, onmessage: (message: Message) => void, onclose: (host: Host) => void }} LinkEvents
 * @typedef {(events: LinkEvents) => (command: Command) => void} Link
 *
 * @typedef {object} Listeners
 * @property {() => void} onopen
 * @property {(view: View) => void} onview
 * @property {(notice: Notice, view: View) => void} onnotice
 * @property {(file: File) => void} onfile
 * @property {() => void} ondropped a command will get no answer, as the link is down
 *
 * @typedef {object} Attempt
 * @property {Command} command
 * @property {(view: View, answer: Message | null) => void} [accepted] with any message that came before the view
 * @property {(notice: Notice, view: View) => boolean} [refused]
 * @property {() => void} [dropped]
 */

const RETRY_MS = { first: 250, longest: 3000 };

/** This tab was opened by an invitation, and has one seat of one game. */
export const IS_GUEST = /^\/guest\/[\da-f]{32}\/$/i.test(location.pathname);

export const session = {
  /** @type {View | null} */
  view: null,
  /** @type {Host | null} what cannot be reached, while the link is down */
  lost: null,
  /** @type {Command["type"] | null} the command that was answered last */
  answered: null,
  /** How many commands have gone over this link. */
  sent: 0,
};

/** @type {((command: Command) => void) | null} */
let transmit = null;
/** @type {Listeners} */
let listeners;
let batchEnd = 0;
/** @type {Message | null} what has come for the command that is answered next */
let answer = null;
/** @type {Map<number, Attempt>} by the `handled` of the view that will answer it */
const unanswered = new Map();

/**
 * @param {Link} link
 * @param {Listeners} page
 */
export function connect(link, page, retryMs = RETRY_MS.first) {
  listeners = page;
  let hasAnswered = false;
  const post = link({
    onopen() {
      transmit = post;
      session.sent = batchEnd = 0;
      listeners.onopen();
    },
    onmessage(message) {
      retryMs = RETRY_MS.first;
      hasAnswered = true;
      if (message.type === "file") listeners.onfile(message.file);
      else if (message.type === "view") receive(message.view);
      else answer = message;
    },
    onclose(host) {
      transmit = null;
      session.lost = host;
      const attempts = [...unanswered.values()];
      unanswered.clear();
      // The commands that open a link are sent again over the next.
      drop(attempts.filter((attempt) => hasAnswered || attempt.dropped));
      setTimeout(connect, retryMs, link, page, Math.min(2 * retryMs, RETRY_MS.longest));
      redraw();
    },
  });
}

/** @param {View} view */
function receive(view) {
  session.lost = null;
  const attempt = unanswered.get(view.handled);
  unanswered.delete(view.handled);
  if (attempt) session.answered = attempt.command.type;
  if (!view.refused) attempt?.accepted?.(view, answer);
  answer = null;
  const isDealtWith = view.refused && view.notice && attempt?.refused?.(view.notice, view);
  if (view.notice && !isDealtWith) listeners.onnotice(view.notice, view);
  if (view.handled < batchEnd) return;
  session.view = view;
  listeners.onview(view);
  redraw();
}

/** @param {Attempt[]} attempts */
function dispatch(attempts) {
  if (!transmit) return drop(attempts);
  for (const attempt of attempts) {
    unanswered.set(++session.sent, attempt);
    transmit(attempt.command);
  }
  if (attempts.length > 1) batchEnd = session.sent;
  redraw();
}

/** @param {Attempt[]} attempts */
function drop(attempts) {
  for (const { dropped } of attempts) dropped?.();
  // A new link catches up by itself.
  if (attempts.some(({ command }) => command.type !== "refresh")) listeners.ondropped();
}

/**
 * Of several commands, only the last one's view is drawn.
 * @param {Command[]} commands
 */
export function send(...commands) {
  dispatch(commands.map((command) => ({ command })));
}

/**
 * @param {Command} command
 * @param {Attempt["accepted"]} accepted
 * @param {Attempt["refused"]} [refused] returns whether it has told the person itself
 * @param {Attempt["dropped"]} [dropped] called if the link is down, or breaks before the answer
 */
export function attempt(command, accepted, refused, dropped) {
  dispatch([{ command, accepted, refused, dropped }]);
}

/**
 * A handler that sends `command`.
 * @param {Command} command
 */
export function sends(command) {
  return () => send(command);
}

/** Whether the link is down, or a command has yet to be answered. */
export function waiting() {
  return !transmit || unanswered.size > 0;
}

/** @param {number} command its number, as `session.sent` counts */
export function isUnanswered(command) {
  return unanswered.has(command);
}
