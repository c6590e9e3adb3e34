// The felt: shows any game's scene, and turns the player's gestures into its legal moves.
// It knows no rules. What it cannot find among the legal moves, it asks the referee about.

import { h, pause } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { tempo } from "../lib/settings.js";
import { sound } from "../lib/sound.js";
import { capitalised, t } from "../lib/texts.js";
import { Cloth, glideTime } from "./cloth.js";
import { Keyboard } from "./keyboard.js";
import { Marks } from "./marks.js";
import { narrate } from "./narration.js";
import { followPointer } from "./pointer.js";

/** @import {Frame, Layout, Scene, Spot} from "./types.js" */

/**
 * @typedef {object} Player Where the felt sends what the player does.
 * @property {(move: string) => void} play
 * @property {(gesture: Spot & {target: string | null}) => void} attempt
 * @property {(spot: Spot) => void} [look]
 * @property {(action: () => void) => void} [whenReady] Holds a tap until the last move is answered.
 */

const doubleTapTime = 500;

/** Fires "drawn" whenever cards have been placed, and "settled" when a scene is fully shown. */
export class Felt extends EventTarget {
  element = h("div", { class: "felt", role: "application", "aria-label": t("felt.name") });
  /** @type {Scene | null} */
  scene = null;
  /** @type {Spot | null} */
  selected = null;
  #lastTap = { pile: "", place: 0, time: 0 };
  /** The frames that are still to be shown. @type {Frame[]} */
  #frames = [];
  #keyboard;

  /** Card artwork must be loaded first. @param {string} game @param {Layout[]} layouts @param {Player} player */
  constructor(game, layouts, player) {
    super();
    this.player = player;
    this.cloth = new Cloth(this.element, game, layouts);
    this.marks = new Marks(this.cloth);
    this.#keyboard = new Keyboard(this);
    followPointer(this);
    const redraw = () =>
      this.scene && this.element.isConnected && this.#draw(this.cloth.piles, false);
    new ResizeObserver(redraw).observe(this.element);
    document.addEventListener("settings", redraw);
  }

  /** Shows a scene, by way of the moves that led to it. @param {Scene} scene @param {Frame[]} [frames] */
  async show(scene, frames = []) {
    this.hurry();
    const queue = [...frames];
    const first = !this.scene;
    [this.scene, this.selected, this.#frames] = [scene, null, queue];
    this.point(null);
    this.marks.clearPassing();
    // A long finish speeds up, so that nobody waits for it.
    const beat = Math.max(glideTime * Math.min(0.8, 8 / queue.length), 45) * tempo();
    while (queue.length && tempo()) {
      const { calls, piles } = queue[0];
      for (const [pile, place, rank] of calls) {
        this.marks.call({ pile, place }, rank);
        await pause(Math.min(Math.max(2400 / calls.length, 50), 320) * tempo());
        if (!queue.length) return;
      }
      this.marks.clearPassing();
      if (queue.length === 1) break;
      this.#draw({ ...this.cloth.piles, ...piles });
      queue.shift();
      await pause(beat);
      if (!queue.length) return;
    }
    this.#settle(!first);
  }

  /** Skips what is left of an animation, because the player wants to go on. */
  hurry() {
    this.marks.clearPassing();
    if (this.#frames.length) this.#settle(true);
  }

  /** Points out a move's card and its place, or nothing. @param {string | null} move */
  point(move) {
    const [, pile, place = -1, target] = this.scene?.gestures.find(([each]) => each === move) ?? [];
    this.marks.light(
      "pointed",
      pile ? this.#run(place < 0 ? this.cloth.top(pile) : { pile, place }) : [],
    );
    this.marks.light("pointed-to", target ? [this.cloth.top(target)] : []);
    this.marks.arrow(pile && target ? [{ pile, place }, this.cloth.top(target)] : []);
  }

  /** @param {Spot | null} spot */
  select(spot) {
    this.selected = spot;
    this.marks.light("selected", spot ? this.#run(spot) : []);
    const targets = spot ? this.targetsOf(spot) : [];
    this.marks.light(
      "legal",
      targets.map((pile) => this.cloth.top(pile)),
    );
    return targets;
  }

  /** @param {Spot} spot @param {boolean} [mayBeDouble] */
  tap(spot, mayBeDouble = true) {
    const [last, time] = [this.#lastTap, performance.now()];
    const double = mayBeDouble && same(last, spot) && time - last.time < doubleTapTime;
    this.#lastTap = { ...spot, time };
    this.#whenReady(() => this.#tap(spot, double));
  }

  /** Picks cards up for dragging, if they can be. @param {Spot} spot */
  lift(spot) {
    if (!this.#canPickUp(spot) && !this.targetsOf(spot).length) return [];
    this.select(spot);
    return this.#run(spot).map(({ pile, place }) => this.cloth.cards[pile][place]);
  }

  /** @param {Spot} spot @param {string | null} target */
  drop(spot, target) {
    this.select(null);
    if (target) this.#whenReady(() => this.#send(spot, target));
    else this.putBack();
  }

  /** Lets cards that were dragged in vain glide back. */
  putBack() {
    if (this.scene) this.#draw(this.cloth.piles);
  }

  /** @param {Spot} spot */
  makeObviousMove(spot) {
    this.#whenReady(() => this.#send(spot, this.targetsOf(spot)[0] ?? null));
  }

  /** @param {Spot} spot */
  lookUnder(spot) {
    const place = this.scene?.looks.find(([pile]) => pile === spot.pile)?.[1];
    this.player.look?.({ pile: spot.pile, place: place ?? spot.place });
  }

  /** The piles that a card may go to, the most obvious first. @param {Spot} spot */
  targetsOf(spot) {
    return this.#gesturesOf(spot).flatMap(([, , , target]) => target ?? []);
  }

  /** Where the card in hand may go, or else all that can be played. @returns {Spot[]} */
  usefulSpots() {
    if (this.selected) return this.targetsOf(this.selected).map((pile) => this.cloth.top(pile));
    const gestures = this.scene?.gestures ?? [];
    return gestures.map(([, pile, place]) => (place < 0 ? this.cloth.top(pile) : { pile, place }));
  }

  /** @param {() => void} action */
  #whenReady(action) {
    if (!this.scene) return;
    if (this.player.whenReady) this.player.whenReady(action);
    else action();
  }

  /** @param {Spot} spot @param {boolean} double */
  #tap(spot, double) {
    const held = this.selected;
    const picksUp = this.#canPickUp(spot);
    const tapPlays = this.#gesturesOf(spot).some(([, , , target]) => !target);
    if (held && this.targetsOf(held).includes(spot.pile)) this.#send(held, spot.pile);
    else if (tapPlays) this.#send(spot, null);
    else if (double && picksUp) this.#send(spot, this.targetsOf(spot)[0] ?? null);
    else if (held && held.pile !== spot.pile) this.#send(held, spot.pile);
    else if (held && same(held, spot)) this.select(null);
    else if (picksUp) this.#pickUp(spot);
    else this.#send(spot, null);
  }

  /** @param {Spot} spot */
  #pickUp(spot) {
    const places = this.select(spot).map(this.cloth.nameOf).join(", ");
    const card = this.cloth.piles[spot.pile][spot.place] ?? "";
    announce(capitalised(t(places ? "felt.picked" : "felt.picked_in_vain", { card, places })));
  }

  /** @param {Spot} spot @param {string | null} target */
  #send(spot, target) {
    const gesture = this.#gesturesOf(spot).find(([, , , each]) => each === target);
    this.select(null);
    if (!gesture) return this.player.attempt({ ...spot, target });
    this.#lastTap.time = 0;
    this.player.play(gesture[0]);
  }

  /** @param {Spot} spot */
  #gesturesOf(spot) {
    const gestures = this.scene?.gestures ?? [];
    return gestures.filter(
      ([, pile, place]) => pile === spot.pile && (place < 0 || place === spot.place),
    );
  }

  /** @param {Spot} spot */
  #canPickUp({ pile, place }) {
    return Boolean(this.cloth.piles[pile]?.[place]) && !this.scene?.tapped.includes(pile);
  }

  /** A card and those that lie on it; in a row or a hand, each card is on its own. @param {Spot} spot */
  #run({ pile, place }) {
    const alone = place < 0 || this.scene?.tapped.includes(pile);
    const length = alone ? 1 : this.cloth.cards[pile].length - place;
    return Array.from({ length }, (_, index) => ({ pile, place: place + index }));
  }

  /** @param {boolean} animated */
  #settle(animated) {
    this.#frames.length = 0;
    if (this.scene) this.#draw(this.scene.piles, animated);
    this.dispatchEvent(new Event("settled"));
  }

  /** @param {import("./types.js").Piles} piles */
  #draw(piles, animated = true) {
    const hadFocus = this.element.contains(document.activeElement);
    const scene = this.#frames.length ? null : this.scene;
    this.cloth.won = scene?.status === "won";
    const changes = this.cloth.draw(piles, animated);
    const spots = (/** @type {[string, number][]} */ list = []) =>
      list.map(([pile, place]) => ({ pile, place }));
    const taps = (scene?.gestures ?? []).filter(
      ([, pile, , target]) => !target && piles[pile]?.length,
    );
    const inviting = taps.filter(([move]) => move.includes(":"));
    this.marks.light(
      "inviting",
      spots(inviting.map(([, pile, place]) => [pile, Math.max(place, 0)])),
    );
    this.marks.light(
      "turns-over",
      scene?.gestures.some(([move]) => move === "redeal") ? [{ pile: "s", place: -1 }] : [],
    );
    const inPlace = (scene?.inPlace ?? []).map((pile) => ({ pile, place: -1 }));
    if (scene) this.marks.light("in-place", inPlace);
    this.marks.join(spots(scene?.marked));
    this.marks.offerLooks(spots(scene?.looks), (spot) => this.player.look?.(spot));
    this.marks.arrow();
    this.select(this.selected);
    this.#keyboard.restore(hadFocus, changes.length > 0);
    if (changes.length) sound("card");
    announce(narrate(changes, this.cloth.nameOf));
    this.dispatchEvent(new Event("drawn"));
  }
}

/** @param {Spot} one @param {Spot} other */
function same(one, other) {
  return one.pile === other.pile && one.place === other.place;
}
