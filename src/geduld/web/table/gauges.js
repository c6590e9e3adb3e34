// Moves, time, score, passes left and cards in the stock.

import { fill, h } from "../lib/dom.js";
import { clockTime, t } from "../lib/texts.js";

export class Gauges {
  element = h("div", { class: "gauges" });
  #clock = h("b");
  #time = { seconds: 0, runs: 0, since: 0 };

  /** @param {boolean} hasStock */
  constructor(hasStock) {
    this.hasStock = hasStock;
    setInterval(() => this.#tick(), 500);
  }

  /** @param {import("./session.js").State} state */
  show({ scene, moves, seconds, clockRuns }) {
    this.#time = { seconds, runs: clockRuns, since: performance.now() };
    this.#tick();
    /** @param {string} name @param {unknown} value */
    const gauge = (name, value) =>
      value != null &&
      h(
        "span",
        { "data-gauge": name },
        `${t(`gauge.${name}`)} `,
        value instanceof Node ? value : h("b", {}, String(value)),
      );
    fill(
      this.element,
      ...scene.remarks.map((remark) => h("span", { class: "remark" }, remark)),
      gauge("moves", moves),
      gauge("time", this.#clock),
      gauge("score", scene.score),
      gauge("passes", scene.passes),
      gauge("stock", this.hasStock ? scene.piles.s.length : null),
    );
  }

  #tick() {
    const { seconds, runs, since } = this.#time;
    this.#clock.textContent = clockTime(
      seconds + Math.min((performance.now() - since) / 1000, runs),
    );
  }
}
