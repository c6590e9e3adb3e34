// Lets a game without choices run by itself.

import { button } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { tempo } from "../lib/settings.js";
import { t } from "../lib/texts.js";

/** The button that starts and pauses it. @param {import("./table.js").Table} table */
export function runButton(table) {
  let running = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let next;
  const control = button("", null, () => run(!running), {
    class: "button quiet",
    "data-action": "run",
  });

  /** @param {boolean} on */
  function run(on) {
    const move = table.session.state?.scene.legal[0];
    running = on && Boolean(move);
    clearTimeout(next);
    fill(
      control,
      icon(running ? "pause" : "play"),
      h("span", {}, t(running ? "table.pause" : "table.run")),
    );
    if (running && move && !table.session.busy) table.play(move);
  }

  table.felt.addEventListener("settled", () => {
    clearTimeout(next);
    if (running) next = setTimeout(() => run(true), 300 * tempo());
  });
  table.addEventListener("step", () => run(false));
  table.session.on("lost", () => run(false));
  table.session.on("refused", () => run(false));
  run(false);
  return control;
}
