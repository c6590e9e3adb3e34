// Small things that the screens of shared tables have in common.

import { choice } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/texts.js";

/** @type {WeakMap<Element, string>} */
const drawnFor = new WeakMap();

/**
 * Fills an element anew only if `facts` have changed, since news from the others may come at any
 * moment, also between a finger's touch and its release. The focus stays on its `data-action`.
 * @param {Element} element @param {unknown} facts @param {() => import("../lib/dom.js").Child[]} build
 */
export function redraw(element, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFor.get(element) === key) return false;
  drawnFor.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, ...build());
  if (!focused) return true;
  const same = element.querySelector(`[data-action="${focused.getAttribute("data-action")}"]`);
  /** @type {HTMLElement | null} */ (same ?? element.querySelector("button"))?.focus();
  return true;
}

/** Radio buttons whose heading and labels are the texts `key` and `key.VALUE`.
 * @param {string} key @param {string[]} values @param {string} chosen @param {(value: string) => unknown} [onChange] */
export function oneOf(key, values, chosen, onChange) {
  /** @type {[string, string][]} */
  const options = values.map((value) => [value, t(`${key}.${value}`)]);
  return choice(t(key), key, options, chosen, onChange);
}

export const levels = ["easy", "club", "expert"];
export const paces = ["slow", "steady", "brisk", "instant"];

/** What this browser last chose at a shared table. Storage may be switched off.
 * @param {string} key @param {string} [value] */
export function remembered(key, value) {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function nameField() {
  const input = h("input", {
    type: "text",
    name: "name",
    required: true,
    maxlength: 24,
    dir: "auto",
    autocomplete: "given-name",
    value: remembered("name"),
  });
  input.addEventListener("input", () => remembered("name", input.value));
  return { input, field: h("label", { class: "field" }, t("room.your_name"), input) };
}

/** With a true minus sign. @param {number} points @param {string} [plus] */
export function signed(points, plus = "+") {
  return `${points > 0 ? plus : points < 0 ? "−" : ""}${Math.abs(points)}`;
}
