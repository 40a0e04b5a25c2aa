import { h } from "../dom.js";

/**
 * @param {string} label
 * @param {string} action
 * @param {string} initial
 * @param {(name: string) => void} submit
 */
export function nameForm(label, action, initial, submit) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
  };
  const input = h("input", { type: "text", name: "name", autocomplete: "off", value: initial });
  return h(
    "form.inline",
    { onsubmit },
    h("label.field", null, h("span", null, label), input),
    h("button", null, action),
  );
}
