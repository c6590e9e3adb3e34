// Works out which card went where between two views. Hidden cards have no names to go by.

import { CardView } from "./card.js";

/** @import {Face} from "./types.js" */

/**
 * Gives each card of the new piles an element: the one that was in its place, else one of its
 * name, else one that was hidden. Also gives the elements that are left over.
 * @param {Record<string, CardView[]>} old @param {Record<string, Face[]>} piles
 */
export function matchCards(old, piles) {
  /** @type {Record<string, CardView[]>} */
  const cards = {};
  /** @type {CardView[]} */
  const loose = [];
  /** @type {{pile: string, place: number, face: Face}[]} */
  let wanted = [];
  for (const pile of new Set([...Object.keys(old), ...Object.keys(piles)])) {
    const [before, faces] = [old[pile] ?? [], piles[pile] ?? []];
    let same = 0;
    while (same < Math.min(before.length, faces.length) && mayBe(before[same].face, faces[same]))
      same++;
    if (pile in piles) cards[pile] = before.slice(0, same);
    loose.push(...before.slice(same).reverse());
    wanted.push(...faces.map((face, place) => ({ pile, place, face })).slice(same));
  }

  /** @type {((card: CardView, want: (typeof wanted)[number]) => boolean)[]} */
  const likenesses = [
    (card, { face, pile }) => Boolean(face) && card.face === face && card.pile === pile,
    (card, { face }) => Boolean(face) && card.face === face,
    (card) => !card.face,
    () => true,
  ];
  for (const isLike of likenesses) {
    wanted = wanted.filter((want) => {
      const found = loose.findIndex((card) => isLike(card, want));
      if (found >= 0) [cards[want.pile][want.place]] = loose.splice(found, 1);
      return found < 0;
    });
  }
  for (const { pile, place, face } of wanted) cards[pile][place] = new CardView(face);
  return { cards, loose };
}

/** @param {Face} one @param {Face} other */
function mayBe(one, other) {
  return one === other || !one || !other;
}
