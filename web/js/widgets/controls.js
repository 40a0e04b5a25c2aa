import { h, valueFrom } from "../dom.js";
import { t } from "../i18n.js";
import { prefer, preferences } from "../preferences.js";
import { redraw } from "../redraw.js";
import { icon } from "./icons.js";

/**
 * @import { Child } from "../dom.js"
 * @import { IconName } from "./icons.js"
 */

/**
 * A disabled button would drop the keyboard's focus, so these only say that they are disabled.
 * @param {() => void} onclick
 * @param {boolean} enabled
 */
const pressable = (onclick, enabled) => ({
  type: "button",
  "aria-disabled": !enabled,
  onclick: () => enabled && onclick(),
});

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(name, label, onclick, enabled = true) {
  const props = { "aria-label": label, title: label, ...pressable(onclick, enabled) };
  return h("button.quiet.square", props, icon(name));
}

/**
 * A button with an icon over its label, for a row of tools.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onclick
 */
export function tool(name, label, onclick, enabled = true) {
  return h("button.tool", pressable(onclick, enabled), icon(name), label);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 * @param {string} [help]
 */
export function toggle(label, checked, change, help) {
  const onchange = () => {
    change(!checked);
    redraw();
  };
  return h(
    "label.toggle",
    { key: label },
    h("span", null, label, help && h("small", null, help)),
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
  );
}

/** @param {"coordinates" | "numbers" | "confirmTaps" | "sound" | "threats"} name */
export function preferenceToggle(name) {
  return toggle(t(`prefer-${name}`), preferences[name], (on) => prefer({ [name]: on }));
}

/**
 * Radio buttons, drawn as one strip or as cards.
 * @template {string | number} T
 * @param {"strip" | "cards" | "cards.games" | "cards.list"} look
 * @param {string} legend
 * @param {readonly T[]} options
 * @param {T} chosen
 * @param {(option: T) => Child} label
 * @param {(option: T) => void} choose
 */
export function choice(look, legend, options, chosen, label, choose) {
  const radio = (/** @type {T} */ value) => {
    const onchange = () => {
      choose(value);
      redraw();
    };
    const input = h("input", { type: "radio", name: legend, checked: value === chosen, onchange });
    return h("label", { key: value, class: value === chosen && "chosen" }, input, label(value));
  };
  return h(
    `fieldset.${look}`,
    { key: legend },
    h("legend", null, legend),
    h("div", null, options.map(radio)),
  );
}

/**
 * @template T
 * @param {string} name
 * @param {readonly T[]} options
 * @param {T} chosen
 * @param {(option: T) => string} label
 * @param {(option: T) => void} choose
 * @param {boolean} [isTall] whether the name goes above, to leave room for long options
 */
export function menu(name, options, chosen, label, choose, isTall = false) {
  /** @param {Event} event */
  const onchange = (event) => {
    choose(options[Number(valueFrom(event))]);
    redraw();
  };
  return h(
    "label.field",
    { key: name, class: isTall && "tall" },
    h("span", null, name),
    h(
      "select",
      { value: String(options.indexOf(chosen)), disabled: options.length < 2, onchange },
      options.map((option, index) => h("option", { value: String(index) }, label(option))),
    ),
  );
}

/**
 * Buttons to step through moves or pages.
 * @param {number} at
 * @param {number} last
 * @param {(index: number) => void} go
 * @param {number} [first] what index 0 is called
 */
export function stepper(at, last, go, first = 0) {
  return h(
    "div.stepper",
    null,
    iconButton("first", t("step-first"), () => go(0), at > 0),
    iconButton("previous", t("step-previous"), () => go(at - 1), at > 0),
    h("span", null, `${at + first} / ${last + first}`),
    iconButton("next", t("step-next"), () => go(at + 1), at < last),
    iconButton("last", t("step-last"), () => go(last), at < last),
  );
}

/**
 * The same by the arrow keys, Home and End.
 * @param {KeyboardEvent} event
 * @param {number} at
 * @param {number} last
 * @param {(index: number) => void} go
 */
export function steps(event, at, last, go) {
  const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
  if (index === undefined || index < 0 || index > last) return;
  event.preventDefault();
  go(index);
}
