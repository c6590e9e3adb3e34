// The player's settings. The server keeps them, so they follow the player to another browser.

import { api } from "./api.js";
import { boot } from "./boot.js";

export const settings = boot.settings;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, number>} */
const tempos = { slow: 1.8, normal: 1, fast: 0.5, none: 0 };

/** What every animation's length is multiplied by; 0 for none. */
export function tempo() {
  return stillness.matches ? 0 : (tempos[settings.speed] ?? 1);
}

/** Lets the style sheets know, and tells whoever listens for "settings" on the document. */
export function applySettings() {
  const { theme, pack, hand, speed, large } = settings;
  Object.assign(document.documentElement.dataset, { theme, pack, hand, speed, large });
  document.dispatchEvent(new Event("settings"));
}

/** @param {Partial<import("./boot.js").Settings>} changes */
export async function changeSettings(changes) {
  Object.assign(settings, changes);
  applySettings();
  await api("PATCH", "settings", changes);
  if ("language" in changes) location.reload();
}
