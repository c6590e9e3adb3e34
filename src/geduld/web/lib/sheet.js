// The frame of every screen that is read rather than played.

import { linkButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./texts.js";

/** Shows a sheet of paper under a bar that leads back to the games.
 * @param {string} title @param {import("./dom.js").Child[]} content */
export function sheet(title, ...content) {
  document.title = `${title} · Geduld`;
  const main = h("main", { class: "sheet paper" }, h("h1", {}, title), ...content);
  const back = linkButton(t("page.all_games"), "back", "/", "quiet");
  document.body.prepend(h("header", { class: "bar" }, back), main);
  return main;
}
