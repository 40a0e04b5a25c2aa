// What a game with someone on another device adds: the invitation, proposals, and links to pass.

import { copyText } from "../dialogs/save-file.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { attempt, IS_GUEST, sends, session } from "../session.js";
import { closeDialog, dialogIsOpen, showDialog } from "../widgets/dialog.js";
import { remark } from "../widgets/table.js";
import { dismissToast, tell } from "../widgets/toast.js";

/** @import { GameView, InvitationView, RpsView } from "../messages.js" */

/** The last token whose dialog opened by itself. */
let offered = "";
let isInviting = false;

export function drawEnded() {
  return h(
    "div.card.vacant",
    null,
    h("h1", null, t("invitation-ended")),
    remark(t("invitation-ask")),
  );
}

/**
 * Shows a new invitation at once, and puts it away when the guest comes.
 * @param {GameView | RpsView} game
 */
export function observeInvitation({ invitation }) {
  const token = invitation?.token;
  if (token && !invitation.is_accepted && token !== offered && !dialogIsOpen()) {
    offered = token;
    showInvitation(true);
  }
  if (isInviting && invitation?.is_accepted) {
    closeDialog();
    tell(t("guest-arrived"));
  }
}

/** @param {boolean} closesOnArrival */
function showInvitation(closesOnArrival) {
  const content = () => {
    const { screen, hosting } = session.view ?? {};
    const token = screen && "invitation" in screen && screen.invitation?.token;
    if (hosting?.type !== "shared") return remark(t("notice-not_shared"));
    const renew = h("button", { onclick: sends({ type: "invite" }) }, t("invite-again"));
    if (!token) return [remark(t("invitation-withdrawn")), renew];
    return [
      remark(t("invite-help")),
      h("img.qr", { src: `qr/${token}`, alt: t("invite-code"), width: 200, height: 200 }),
      ...sharing(
        `${hosting.address}${token}/`,
        h("button", { onclick: sends({ type: "withdraw" }) }, t("withdraw")),
      ),
    ];
  };
  showDialog("invite", content, () => {
    isInviting = false;
  });
  isInviting = closesOnArrival;
}

/**
 * @param {string} url
 * @param {import("../dom.js").Child} [more] a further button
 */
function sharing(url, more) {
  const share = () =>
    navigator.share({ url }).catch(({ name }) => name === "AbortError" || copyText(url));
  const canShare = "share" in navigator;
  return [
    h(
      "div.field.tall",
      null,
      h("input", { type: "text", readonly: true, "aria-label": t("move-link"), value: url }),
    ),
    h(
      "div.buttons",
      null,
      more,
      h("button", { class: !canShare && "primary", onclick: () => copyText(url) }, t("copy")),
      canShare && h("button.primary", { onclick: share }, t("share")),
    ),
  ];
}

/**
 * What there is to say of the other seat, if anything.
 * @param {InvitationView | null} invitation
 */
export function invitationText(invitation) {
  if (!invitation) return "";
  const { token, is_accepted, asked, declined, to_answer } = invitation;
  if (to_answer) return t(`proposal-${to_answer}`);
  if (asked) return t("proposal-waiting");
  if (declined) return t("proposal-declined");
  if (!IS_GUEST && !token) return t("invitation-withdrawn");
  return is_accepted ? "" : t("guest-awaited");
}

/** @param {InvitationView | null} invitation */
export function proposalButtons(invitation) {
  const answer = (/** @type {boolean} */ accept) => sends({ type: "answer", accept });
  return (
    invitation?.to_answer &&
    h(
      "div.buttons",
      { key: invitation.to_answer },
      h("button", { onclick: answer(false) }, t("proposal-decline")),
      h("button.primary", { onclick: answer(true) }, t("proposal-accept")),
    )
  );
}

/** @param {InvitationView | null} invitation */
export function invitationButton(invitation) {
  if (!invitation || IS_GUEST) return null;
  return h("button.small", { onclick: () => showInvitation(!invitation.is_accepted) }, t("invite"));
}

/** @param {GameView} game */
export function linkButtons({ link, waiting }) {
  if (!link) return null;
  const url = new URL(`#/move/${link}`, location.href);
  url.search = "";
  const show = () => showDialog("link-send", () => [remark(t("link-help")), sharing(url.href)]);
  return h(
    "div.buttons",
    { key: "link" },
    waiting && h("button", { onclick: showPaste }, t("link-paste")),
    h("button.primary", { onclick: show }, t("link-send")),
  );
}

/** A messenger may open a link in a browser of its own, which has none of this one's games. */
export function showPaste() {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const text = String(
      new FormData(/** @type {HTMLFormElement} */ (event.target)).get("move-link"),
    );
    const link = /#\/move\/(\S*)/.exec(text)?.[1] ?? text;
    attempt({ type: "open_move_link", link }, () => {
      closeDialog();
      dismissToast();
    });
  };
  const field = h("input", {
    type: "text",
    name: "move-link",
    autocomplete: "off",
    autofocus: true,
  });
  showDialog("link-paste", () =>
    h(
      "form.inline",
      { onsubmit },
      h("label.field", null, h("span", null, t("move-link")), field),
      h("button.primary", null, t("link-open")),
    ),
  );
}
