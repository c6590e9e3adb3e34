// Handing cards to the server, which alone can read them.

import { api } from "../lib/api.js";

/** @typedef {{error: string} | {game: string, deal: number | null, moves: number}} Found */

/**
 * Goes to the table if the content holds one game, or one is picked. Else tells what it holds.
 * @param {Blob} content @param {string} game Empty if the content is to name its own.
 * @param {HTMLElement} choices Holds the radio buttons for that game's options.
 * @param {number} [pick]
 * @returns {Promise<{found: Found[], more: boolean} | undefined>}
 */
export async function send(content, game, choices, pick) {
  const query = new URLSearchParams(game ? { game } : {});
  for (const radio of choices.querySelectorAll("input")) {
    if (radio.checked) query.append("option", `${radio.name}=${radio.value}`);
  }
  if (pick !== undefined) query.set("pick", String(pick));
  const answer = await api("POST", `files?${query}`, content);
  if (!answer.link) return answer;
  location.assign(answer.link);
}
