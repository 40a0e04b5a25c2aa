// The conversation with `play`: commands out, views in, and a new link whenever one breaks.

import { redraw } from "./redraw.js";

/**
 * @import { Command, File, Message, Notice, View } from "./messages.js"
 * @typedef {"server" | "worker" | "wasm"} Host
 * @typedef {{ onopen: () => void, onmessage: (message: Message) => void, onclose: (host: Host) => void }} LinkEvents
 * @typedef {(events: LinkEvents) => (command: Command) => void} Link
 * @typedef {{ onopen: () => void, onview: (view: View) => void, onnotice: (notice: Notice, view: View) => void, onfile: (file: File) => void }} Listeners
 */

const RETRY_MS = { first: 250, longest: 3000 };

export const session = {
  /** @type {View | null} */
  view: null,
  /** @type {Host | null} what cannot be reached, while the link is down */
  lost: null,
};

/** @type {((command: Command) => void) | null} */
let transmit = null;
let sent = 0;
let handled = 0;
let batchEnd = 0;
/** @type {Map<number, { accepted: (view: View) => void, refused?: (notice: Notice, view: View) => boolean }>} */
const attempts = new Map();

/**
 * @param {Link} link
 * @param {Listeners} listeners
 */
export function connect(link, listeners, retryMs = RETRY_MS.first) {
  const post = link({
    onopen() {
      transmit = post;
      sent = handled = batchEnd = 0;
      attempts.clear();
      listeners.onopen();
    },
    onmessage(message) {
      retryMs = RETRY_MS.first;
      if (message.type === "file") listeners.onfile(message.file);
      else receive(message.view, listeners);
    },
    onclose(host) {
      transmit = null;
      session.lost = host;
      setTimeout(connect, retryMs, link, listeners, Math.min(2 * retryMs, RETRY_MS.longest));
      redraw();
    },
  });
}

/**
 * @param {View} view
 * @param {Listeners} listeners
 */
function receive(view, listeners) {
  session.lost = null;
  handled = view.handled;
  const attempted = attempts.get(handled);
  attempts.delete(handled);
  if (!view.refused) attempted?.accepted(view);
  const isDealtWith = view.refused && view.notice && attempted?.refused?.(view.notice, view);
  if (view.notice && !isDealtWith) listeners.onnotice(view.notice, view);
  if (handled < batchEnd) return;
  session.view = view;
  listeners.onview(view);
  redraw();
}

/**
 * Of several commands, only the last one's view is drawn.
 * @param {Command[]} commands
 */
export function send(...commands) {
  if (!transmit) return;
  for (const command of commands) transmit(command);
  sent += commands.length;
  if (commands.length > 1) batchEnd = sent;
  redraw();
}

/**
 * @param {Command} command
 * @param {(view: View) => void} accepted called unless it is refused
 * @param {(notice: Notice, view: View) => boolean} [refused] returns whether it has told the person itself
 */
export function attempt(command, accepted, refused) {
  attempts.set(sent + 1, { accepted, refused });
  send(command);
}

/**
 * A handler that sends `command`.
 * @param {Command} command
 */
export function sends(command) {
  return () => send(command);
}

/** Whether a command has yet to be answered. */
export function waiting() {
  return !transmit || handled < sent;
}
