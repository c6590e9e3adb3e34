// What lies over the cards: lights on legal places, the eyes for a look, a rank called out.

import { cardFace } from "../cards/face.js";
import { button } from "../lib/controls.js";
import { fill, h, svg } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { capitalised, language, t } from "../lib/texts.js";
import { cardHeight } from "./spread.js";

/** @import {Cloth} from "./cloth.js" */
/** @import {Spot} from "./types.js" */

export class Marks {
  /** @type {Map<string, Set<HTMLElement | undefined>>} */
  #lit = new Map();
  #eyes = h("div", { class: "overlay" });
  #passing = h("div", { class: "overlay", "aria-hidden": "true" });
  #chain = svg("svg", { class: "overlay chain", "aria-hidden": "true" });

  #arrow = svg("svg", { class: "overlay arrow", "aria-hidden": "true" });
  /** @type {Spot[]} */
  #arrowEnds = [];

  /** @param {Cloth} cloth */
  constructor(cloth) {
    this.cloth = cloth;
    cloth.element.append(this.#chain, this.#arrow, this.#eyes, this.#passing);
  }

  /** Gives a class to just these cards and places. @param {string} name @param {Spot[]} spots */
  light(name, spots) {
    const lit = new Set(spots.map((spot) => this.cloth.elementAt(spot)));
    for (const element of [...(this.#lit.get(name) ?? []), ...lit]) {
      element?.classList.toggle(name, lit.has(element));
    }
    this.#lit.set(name, lit);
  }

  /** Joins cards by a line, in order. @param {Spot[]} spots */
  join(spots) {
    const { size } = this.cloth.arrangement;
    const middles = spots
      .map((spot) => this.#corner(spot))
      .map(({ x, y }) => [x + size / 2, y + size * 0.85]);
    this.light("marked", spots);
    fill(this.#chain, svg("polyline", { points: middles.join(" ") }));
  }

  /** An arrow from a card to its place; without ends, the last one where the cards lie now.
   * @param {Spot[]} [ends] */
  arrow(ends = this.#arrowEnds) {
    this.#arrowEnds = ends;
    if (!ends.length) return fill(this.#arrow);
    const { size } = this.cloth.arrangement;
    const [from, to] = ends.map((spot) => this.#corner(spot));
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [tip, head] = [Math.hypot(dx, dy) - size * 0.1, size * 0.26];
    const d = `M0 0H${tip}M${tip - head} ${-head}L${tip} 0L${tip - head} ${head}`;
    const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
    const transform = `translate(${from.x + size / 2} ${from.y + size * 0.8}) rotate(${turn})`;
    fill(this.#arrow, svg("path", { d, transform }));
  }

  /** An eye above each card that may be looked at. @param {Spot[]} spots @param {(spot: Spot) => void} onLook */
  offerLooks(spots, onLook) {
    const eyes = spots.map((spot) => {
      const label = t("felt.look", { card: this.cloth.piles[spot.pile][spot.place + 1] ?? "" });
      const eye = button(label, "eye", () => onLook(spot), {
        class: "eye",
        "data-look": spot.pile,
        title: label,
      });
      const { x, y } = this.#corner({ pile: spot.pile, place: spot.place + 1 });
      // It sits on the lower half of the pile, where it hides no index.
      const bottom =
        this.#corner(this.cloth.top(spot.pile)).y + this.cloth.arrangement.size * cardHeight;
      return at(eye, x + this.cloth.arrangement.size / 2, Math.max(y, bottom));
    });
    fill(this.#eyes, ...eyes);
  }

  /** Shows the card that lies under another, until the next touch. @param {Spot} spot @param {string} card */
  reveal(spot, card) {
    const { size, compact } = this.cloth.arrangement;
    const { x, y } = this.#corner(spot);
    const shown = h(
      "div",
      { class: "revealed", "data-card": card },
      cardFace(card, { compact, language }),
    );
    const aside = x + size * 1.5 < this.cloth.element.clientWidth ? 0.35 : -0.35;
    fill(this.#passing, at(shown, x + size * aside, y));
    announce(capitalised(t("felt.underneath", { card })));
  }

  /** @param {Spot} spot @param {number} rank */
  call(spot, rank) {
    const { size } = this.cloth.arrangement;
    const { x, y } = this.#corner(spot);
    const bubble = h("div", { class: "call" }, capitalised(t(`rank.${rank}`)));
    this.light("marked", [spot]);
    fill(this.#passing, at(bubble, x + size / 2, y + size * 0.85));
  }

  clearPassing() {
    fill(this.#passing);
  }

  /** @param {Spot} spot */
  #corner({ pile, place }) {
    const lie = this.cloth.arrangement.piles[pile];
    return lie.poses[place] ?? lie;
  }
}

/** @param {HTMLElement} element @param {number} x @param {number} y */
function at(element, x, y) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  return element;
}
