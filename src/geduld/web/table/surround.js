// What lies round the cards at every table: the header, the rules, the strips and the tools.

import { button, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { gameName, t } from "../lib/texts.js";
import { rulesPanel } from "./rules-panel.js";

/**
 * @typedef {object} Parts
 * @property {string} game
 * @property {import("../lib/dom.js").Child} subtitle
 * @property {[label: string, href: string]} [back] The list of games, if left out.
 * @property {HTMLElement} gauges
 * @property {() => void} [menu] Opens it.
 * @property {HTMLElement} cards
 * @property {HTMLElement} strips
 * @property {HTMLElement} tools
 * @property {import("./shortcuts.js").Shortcuts} shortcuts
 */

/** The whole table's element. @param {Parts} parts */
export function surround({ game, subtitle, back, gauges, menu, cards, strips, tools, shortcuts }) {
  const { panel, opener } = rulesPanel(game);
  const [backLabel, backHref] = back ?? [t("table.games"), "/"];
  shortcuts.add("r", t("page.rules"), () => opener.click());
  const menuAttributes = { class: "button quiet narrowing", "data-action": "menu" };
  const header = h(
    "header",
    { class: "bar" },
    linkButton(backLabel, "back", backHref, "quiet narrowing"),
    h("h1", {}, h("span", {}, gameName(game)), subtitle),
    gauges,
    opener,
    menu && button(t("table.menu"), "menu", menu, menuAttributes),
  );
  return h("div", { class: "table" }, header, h("main", {}, cards, strips), panel, tools);
}
