// What happened on the felt, in words for a screen reader.

import { capitalised, cardName, counted, t } from "../lib/texts.js";

/** @param {import("./cloth.js").Change[]} changes @param {(pile: string) => string} nameOf */
export function narrate(changes, nameOf) {
  const piles = [...new Set(changes.map((change) => change.pile))];
  if (piles.length > 14) return t("felt.laid_anew");
  const sentences = piles.flatMap((pile) => {
    const here = changes.filter((change) => change.pile === pile);
    const moved = here.filter((change) => change.moved);
    const named = moved.flatMap(({ card }) => (card ? cardName(card) : []));
    const cards = named.length ? named.join(", ") : counted("felt.cards", moved.length);
    const turned = here.flatMap(({ card, moved }) => (card && !moved ? card : []));
    return [
      ...(moved.length ? [t("felt.moved", { cards, pile: nameOf(pile) })] : []),
      ...turned.map((card) => t("felt.turned", { card, pile: nameOf(pile) })),
    ];
  });
  return sentences.map(capitalised).join(" ");
}
