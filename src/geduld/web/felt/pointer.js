// Mouse, pen and finger: turns what they do into taps, and into cards dragged to a pile.

import { cardHeight } from "./spread.js";

/** @import {Felt} from "./felt.js" */
/** @import {CardView} from "./card.js" */
/** @import {Spot} from "./types.js" */

/** @param {Felt} felt */
export function followPointer(felt) {
  const { element, cloth } = felt;
  /** @type {{id: number, x: number, y: number, spot: Spot | null, cards: CardView[]} | null} */
  let press = null;

  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    if (event.target instanceof Element && event.target.closest("button")) return;
    felt.hurry();
    const spot = cloth.spotOf(document.elementFromPoint(event.clientX, event.clientY));
    press = { id: event.pointerId, x: event.clientX, y: event.clientY, spot, cards: [] };
    element.setPointerCapture(event.pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || !press.spot) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    // An unsteady finger wanders a little during a tap.
    if (!press.cards.length && Math.hypot(dx, dy) > 9) press.cards = felt.lift(press.spot);
    for (const card of press.cards) card.drag(dx, dy);
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { x, y, spot, cards } = press;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    press = null;
    if (!spot) return felt.select(null);
    if (!cards.length) return felt.tap(spot);
    const target = landing(felt, spot, cards[0].pose.x + dx, cards[0].pose.y + dy, event);
    felt.drop(spot, target);
    if (!target && Math.hypot(dx, dy) < cloth.arrangement.size / 3) felt.tap(spot);
  });

  element.addEventListener("pointercancel", () => {
    if (press?.spot) felt.drop(press.spot, null);
    press = null;
  });

  // Screen readers and voice control click without a pointer.
  element.addEventListener("click", (event) => {
    const onButton = event.target instanceof Element && event.target.closest("button");
    const spot = event.detail === 0 && !onButton && cloth.spotOf(event.target);
    if (spot) felt.tap(spot);
  });
}

/**
 * The pile that a dragged card is let go on: a legal one under the pointer or well under the
 * card, else whichever the card covers most.
 * @param {Felt} felt @param {Spot} spot @param {number} x @param {number} y @param {PointerEvent} event
 */
function landing(felt, spot, x, y, event) {
  const { size, piles } = felt.cloth.arrangement;
  const frame = felt.element.getBoundingClientRect();
  const [pointX, pointY] = [event.clientX - frame.x, event.clientY - frame.y];
  const legal = felt.targetsOf(spot);
  let [best, bestWorth] = [spot.pile, 0];
  for (const [name, lie] of Object.entries(piles)) {
    const across = Math.min(x + size, lie.x + lie.width) - Math.max(x, lie.x);
    const down = Math.min(y + size * cardHeight, lie.y + lie.height) - Math.max(y, lie.y);
    const covered = (Math.max(across, 0) * Math.max(down, 0)) / (size * size * cardHeight);
    const pointedAt =
      pointX >= lie.x &&
      pointX <= lie.x + lie.width &&
      pointY >= lie.y &&
      pointY <= lie.y + lie.height;
    const worth = covered + (pointedAt ? 1 : 0);
    const favoured = worth + (legal.includes(name) && worth > 0.25 ? 2 : 0);
    if (favoured > bestWorth) [best, bestWorth] = [name, favoured];
  }
  return best === spot.pile ? null : best;
}
