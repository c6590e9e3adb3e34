// Draws piles and cards, and animates the difference from what was drawn last.

import { suitSign } from "../cards/face.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { settings, tempo } from "../lib/settings.js";
import { counted, pileName, t } from "../lib/texts.js";
import { arrange } from "./arrange.js";
import { matchCards } from "./match.js";
import { readableStrip } from "./spread.js";

/** @import {CardView} from "./card.js" */
/** @import {Arrangement, Box, Layout, Lie, Piles, Spot} from "./types.js" */
/** @typedef {{card: string | null, pile: string, moved: boolean}} Change */

export const glideTime = 260;

export class Cloth {
  /** @type {Piles} */
  piles = {};
  /** @type {Record<string, CardView[]>} */
  cards = {};
  /** @type {Record<string, HTMLElement>} */
  pileElements = {};
  /** @type {Arrangement} */
  arrangement = { size: 0, compact: false, piles: {}, zones: [] };
  /** False where the layouts already suit the player's hand. */
  mirrors = true;
  won = false;
  /** Which of the backs a pile's cards have. @type {(pile: string) => number} */
  backOf = () => 0;
  /** A pile's spoken name. @type {(pile: string) => string} */
  nameOf;
  /** @type {Map<string, string>} */
  #drawn = new Map();
  #zones = h("div", { class: "zones" });

  /** @param {HTMLElement} element @param {string} game @param {Layout[]} layouts */
  constructor(element, game, layouts) {
    this.element = element;
    this.layouts = layouts;
    this.nameOf = (pile) => pileName(game, pile);
    element.append(this.#zones);
  }

  /** @param {Piles} piles @param {boolean} [animated] @returns {Change[]} */
  draw(piles, animated = true) {
    const wishes = {
      large: settings.large,
      leftHanded: this.mirrors && settings.hand === "left",
      usualHeight: this.element.parentElement?.clientHeight,
    };
    const { clientWidth, clientHeight } = this.element;
    this.piles = piles;
    const finale = this.won && this.layouts.some((layout) => layout.finale);
    const layouts = this.layouts.filter((layout) => Boolean(layout.finale) === finale);
    this.arrangement = arrange(layouts, piles, clientWidth || 1, clientHeight || 1, wishes);
    this.element.style.setProperty("--card", `${this.arrangement.size}px`);
    const { zones, size, compact } = this.arrangement;
    if (this.#isNew(" zones", zones)) {
      fill(
        this.#zones,
        ...zones.map((zone) => placed(h("div", { class: `zone ${zone.kind}` }), zone)),
      );
    }

    const lies = Object.entries(this.arrangement.piles);
    const shown = Object.fromEntries(lies.map(([name]) => [name, piles[name] ?? []]));
    const { cards, loose } = matchCards(this.cards, shown);
    for (const card of loose) card.element.remove();
    for (const [name, element] of Object.entries(this.pileElements)) {
      element.hidden = !(name in shown);
      if (element.hidden) this.#drawn.delete(name);
    }
    this.cards = cards;
    /** @type {Change[]} */
    const changes = [];
    for (const [name, lie] of lies) {
      const disturbed = cards[name].some((card) => card.pile !== name || card.isLifted);
      if (!this.#isNew(name, [lie, shown[name], size, compact]) && !disturbed) continue;
      this.#drawPlace(name, lie);
      this.#drawCards(name, lie, animated ? glideTime * tempo() : 0, changes);
    }
    return changes;
  }

  /** The element of a card, or of an empty place. @param {Spot} spot @returns {HTMLElement | undefined} */
  elementAt({ pile, place }) {
    const card = this.cards[pile]?.[place]?.element;
    return card ?? this.pileElements[pile]?.querySelector(".place") ?? undefined;
  }

  /** A pile's top card, or its empty place. @param {string} pile @returns {Spot} */
  top(pile) {
    return { pile, place: (this.cards[pile]?.length ?? 0) - 1 };
  }

  /** The card that an element belongs to; elsewhere in a pile, its top card.
   * @param {EventTarget | null} target @returns {Spot | null} */
  spotOf(target) {
    if (!(target instanceof Element)) return null;
    const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
    if (!pile) return null;
    const place = this.cards[pile].findIndex((card) => card.element.contains(target));
    return place < 0 ? this.top(pile) : { pile, place };
  }

  /** Most of the table stays as it is, and is then left alone. @param {string} part @param {unknown} look */
  #isNew(part, look) {
    const [before, now] = [this.#drawn.get(part), JSON.stringify(look)];
    this.#drawn.set(part, now);
    return before !== now;
  }

  /** @param {string} name @param {Lie} lie */
  #drawPlace(name, lie) {
    const { builds } = lie.slot;
    if (!this.pileElements[name]) {
      const place = h("div", { class: "place", role: "button", tabindex: -1 }, mark(lie.slot.mark));
      place.classList.toggle("closed", lie.slot.mark === "closed");
      const tally = h("span", { class: "tally", "aria-hidden": "true" }, builds && icon(builds));
      const attributes = { "data-pile": name, "data-builds": builds, role: "group" };
      this.pileElements[name] = h("div", attributes, place, tally);
      this.element.append(this.pileElements[name]);
    }
    const element = placed(this.pileElements[name], lie);
    const [place, tally] = element.children;
    const count = this.cards[name].length;
    element.className = `pile ${lie.slot.spread}${count ? "" : " empty"}`;
    const facts = [this.nameOf(name), builds && t(`felt.${builds}`), counted("felt.cards", count)];
    element.ariaLabel = facts.filter(Boolean).join(", ");
    place.ariaLabel = t("felt.empty", { pile: this.nameOf(name) });
    place.ariaHidden = count ? "true" : null;
    if (builds) return;
    const mostlyHidden = this.piles[name]?.[0] === null && lie.slot.spread === "stack";
    tally.textContent = count && (mostlyHidden || lie.slot.mark === "out") ? String(count) : "";
  }

  /** @param {string} name @param {Lie} lie @param {number} duration @param {Change[]} changes */
  #drawCards(name, lie, duration, changes) {
    const element = this.pileElements[name];
    const compact = this.arrangement.compact || lie.strip < readableStrip(false) - 0.04;
    const tiny = this.arrangement.size < 36 && lie.strip >= 1;
    const index = Math.max(0.55, Math.min(1, lie.strip / (readableStrip(true) - 0.02)));
    const cards = this.cards[name];
    const arriving = cards.filter((card) => card.pile !== name).length;
    cards.forEach((card, place) => {
      const [face, pose] = [this.piles[name][place], lie.poses[place]];
      const [isNew, moved] = [!card.pile, card.pile !== name];
      // Cards from the stock leave one after another.
      const delay = moved && card.face === null ? Math.min(changes.length, 14) * duration * 0.1 : 0;
      if (!isNew && (moved || (face && !card.face)))
        changes.push({ card: face, pile: name, moved });
      if (moved && !isNew && duration) card.element.classList.add("flying");
      card.pile = name;
      card.rename(face);
      if (element.children[place + 2] !== card.element)
        element.children[place + 1].after(card.element);
      const glides = card.settle(pose, lie, isNew ? 0 : duration, delay);
      // What lies just beneath shows while the top cards are away or still on their way.
      const beneath = place >= cards.length - 2 - (duration ? arriving : 0);
      if (!pose.buried || beneath || glides)
        card.paint({ compact, tiny }, this.backOf(name), duration, delay);
      else card.unpaint();
      const isTop = place === cards.length - 1;
      const spoken = !pose.buried && (Boolean(face) || isTop);
      Object.assign(card.element, { role: "button", tabIndex: -1, ariaLabel: card.spokenName });
      card.element.ariaHidden = spoken ? null : "true";
      card.element.style.setProperty("--layer", String(place + 1));
      card.element.style.setProperty("--index", String(isTop ? 1 : index));
    });
  }
}

/** @template {HTMLElement} Kind @param {Kind} element @param {Box} box */
function placed(element, { x, y, width, height }) {
  const style = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(element.style, style);
  return element;
}

/** What an empty place shows. @param {string} name */
function mark(name) {
  if (name === "stock") return icon("again");
  if (name === "out") return icon("check");
  if (name === "closed") return icon("close");
  if (name === "cell") return "";
  const [, rank, suit] = /^(.*?)([CSHD]?)$/.exec(name) ?? [];
  if (suit && !rank) return suitSign(suit);
  return h("span", { "aria-hidden": "true", "data-mark": rank }, suit && suitSign(suit));
}
