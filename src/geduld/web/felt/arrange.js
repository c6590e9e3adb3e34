// Fits a game's layout to the screen: picks one, hands out spare room, and scales to pixels.

import { cardHeight, readableStrip, roomNeeded, slotSize, spreadPile } from "./spread.js";

/** @import {Arrangement, Box, Layout, Lie, Piles, Slot} from "./types.js" */
/** @typedef {Record<string, Slot>} Slots */

const margin = 0.14; // card widths of felt round the layout
const largestCard = 168;
const compactBelow = 62;

/**
 * @param {Layout[]} layouts @param {Piles} piles @param {number} width @param {number} height
 * @param {{large?: boolean, leftHanded?: boolean, usualHeight?: number}} [wishes] The layout is
 *   picked for `usualHeight`, so that a strip which comes and goes does not rearrange the table.
 * @returns {Arrangement}
 */
export function arrange(layouts, piles, width, height, wishes = {}) {
  const { large, leftHanded, usualHeight = height } = wishes;
  /** @param {Layout} layout */
  const worth = (layout) => {
    const size = cardSize(layout, width, usualHeight);
    // The source's own picture is worth much, as long as its cards are easy to read.
    const bonus = large ? 1 : size >= compactBelow ? 1.45 : 1.1;
    return size * (layout.makeshift ? 1 : bonus);
  };
  const layout = layouts.reduce((best, next) => (worth(next) > worth(best) ? next : best));
  const size = cardSize(layout, width, height);
  const compact = Boolean(large) || size < compactBelow;

  const slots = structuredClone(layout.slots);
  /** @param {string} name */
  const need = (name) => roomNeeded(slots[name], piles[name] ?? [], readableStrip(compact));
  widen(slots, width / size - 2 * margin);
  lengthenColumns(slots, height / size - 2 * margin, need);
  shareFanRoom(slots, need);
  if (leftHanded) mirror(slots);

  const whole = extent(Object.values(slots));
  const left = (width - whole.width * size) / 2 - whole.x * size;
  const top = (height - whole.height * size) * 0.45 - whole.y * size;
  /** @type {Record<string, Lie>} */
  const lies = {};
  for (const [name, slot] of Object.entries(slots)) {
    const [x, y] = [left + slot.x * size, top + slot.y * size];
    const { poses, strip } = spreadPile(slot, piles[name] ?? [], compact);
    const room = slotSize(slot);
    const tall = slot.spread === "down" ? cardHeight + (poses.at(-1)?.y ?? 0) : room.height;
    const scaled = poses.map((pose) => ({ ...pose, x: x + pose.x * size, y: y + pose.y * size }));
    lies[name] = {
      x,
      y,
      width: room.width * size,
      height: tall * size,
      slot,
      strip,
      poses: scaled,
    };
  }
  const zones = layout.zones.map(([kind, names]) => {
    const box = extent(names.map((name) => slots[name]));
    const [x, y] = [left + (box.x - 0.09) * size, top + (box.y - 0.09) * size];
    return { kind, x, y, width: (box.width + 0.18) * size, height: (box.height + 0.18) * size };
  });
  return { size, compact, piles: lies, zones };
}

/** @param {Layout} layout @param {number} width @param {number} height */
function cardSize(layout, width, height) {
  const box = extent(Object.values(layout.slots));
  return Math.min(
    width / (box.width + 2 * margin),
    height / (box.height + 2 * margin),
    largestCard,
  );
}

/** @param {Slot[]} slots @returns {Box} */
export function extent(slots) {
  const x = Math.min(...slots.map((slot) => slot.x));
  const y = Math.min(...slots.map((slot) => slot.y));
  const right = Math.max(...slots.map((slot) => slot.x + slotSize(slot).width));
  const bottom = Math.max(...slots.map((slot) => slot.y + slotSize(slot).height));
  return { x, y, width: right - x, height: bottom - y };
}

/** A little more air between piles, where the screen has it. @param {Slots} slots @param {number} width */
function widen(slots, width) {
  const all = Object.values(slots);
  const factor = Math.min(1.12, width / extent(all).width);
  for (const slot of all) {
    slot.x *= factor;
    if (slot.spread !== "down" && slot.spread !== "stack") slot.room *= factor;
  }
}

/**
 * Columns take the height that is to spare. Where they stand in tiers, a tier that would
 * become hard to read borrows from the others.
 * @param {Slots} slots @param {number} height @param {(name: string) => number} need
 */
function lengthenColumns(slots, height, need) {
  const all = Object.values(slots);
  const long = Object.keys(slots).filter(
    (name) => slots[name].spread === "down" && slots[name].room >= 3,
  );
  const tiers = groups(long, (name) => slots[name].y).sort((a, b) => slots[a[0]].y - slots[b[0]].y);
  const spare = height - extent(all).height;
  if (!tiers.length) {
    const factor = Math.min(1.15, height / extent(all).height);
    for (const slot of all) if (all.every((other) => other.lines === 1)) slot.y *= factor;
    return;
  }
  const rooms = shared(
    tiers.map((tier) => slots[tier[0]].room + spare / tiers.length),
    tiers.map((tier) => Math.max(...tier.map(need))),
  );
  tiers.forEach((tier, index) => {
    const { y, room } = slots[tier[0]];
    const box = extent(tier.map((name) => slots[name]));
    const below = (/** @type {Slot} */ slot) =>
      slot.y >= y + room && slot.x < box.x + box.width && slot.x + 1 > box.x;
    for (const slot of all.filter(below)) slot.y += rooms[index] - room;
    for (const name of tier) slots[name].room = rooms[index];
  });
}

/** A long fan borrows from the short ones in its row. @param {Slots} slots @param {(name: string) => number} need */
function shareFanRoom(slots, need) {
  const fans = Object.keys(slots).filter((name) => slots[name].spread === "fan");
  for (const row of groups(fans, (name) => `${kindOf(name)} ${slots[name].y}`)) {
    const rooms = shared(
      row.map((name) => slots[name].room),
      row.map(need),
    );
    let moved = 0;
    row.forEach((name, index) => {
      slots[name].x += moved;
      moved += rooms[index] - slots[name].room;
      slots[name].room = rooms[index];
    });
  }
}

/** Rooms of the same total, in which the needy get what the others can spare.
 * @param {number[]} rooms @param {number[]} needs */
function shared(rooms, needs) {
  const slack = rooms.map((room, index) => room - needs[index]);
  const spare = slack.reduce((sum, each) => sum + Math.max(each, 0), 0);
  const short = slack.reduce((sum, each) => sum + Math.max(-each, 0), 0);
  const lent = Math.min(spare, short);
  if (!lent) return rooms;
  return rooms.map(
    (room, index) => room - (slack[index] * lent) / (slack[index] > 0 ? spare : short),
  );
}

/** Each kind of pile changes sides as a block, since left and right matter within a grid.
 * @param {Slots} slots */
function mirror(slots) {
  for (const names of groups(Object.keys(slots), kindOf)) {
    const box = extent(names.map((name) => slots[name]));
    for (const name of names) slots[name].x -= 2 * box.x + box.width;
  }
}

/** "t" for "t12". @param {string} name */
export function kindOf(name) {
  return name.replace(/\d+$/, "");
}

/** @param {string[]} names @param {(name: string) => unknown} keyOf */
export function groups(names, keyOf) {
  const keys = [...new Set(names.map(keyOf))];
  return keys.map((key) => names.filter((name) => keyOf(name) === key));
}
