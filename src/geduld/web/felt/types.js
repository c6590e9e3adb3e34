// What the server sends for a table (server/scene.py), and what the felt makes of it.

/** @typedef {string | null} Face A card's name, null for a back, or "" for a covered face. */
/** @typedef {Record<string, Face[]>} Piles */

/**
 * @typedef {object} Slot
 * @property {number} x
 * @property {number} y
 * @property {"stack" | "down" | "right" | "fan" | "rows"} spread
 * @property {number} room
 * @property {number} lines
 * @property {number} shows
 * @property {string} mark
 * @property {"up" | "down" | null} builds
 */

/** @typedef {{slots: Record<string, Slot>, makeshift: boolean, finale?: boolean, zones: [string, string[]][]}} Layout */
/** @typedef {[move: string, pile: string, place: number, target: string | null]} Gesture */
/** @typedef {{pile: string, place: number}} Spot A card, or with place -1 an empty pile. */

/**
 * @typedef {object} Scene
 * @property {string} status
 * @property {number | number[] | null} score
 * @property {Piles} piles
 * @property {string[]} legal
 * @property {Gesture[]} gestures The most obvious first.
 * @property {string[]} tapped Piles whose cards are played by a tap.
 * @property {[string, number][]} looks
 * @property {string[]} remarks
 * @property {string[]} [inPlace]
 * @property {[string, number][]} [marked]
 * @property {number | null} [passes] Null where they are not counted.
 */

/** @typedef {{move: string, piles: Piles, calls: [string, number, number][]}} Frame */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number, turn: number, buried: boolean}} Pose */

/**
 * A pile as it lies, in pixels. `strip` is how much of a covered card shows, in card widths.
 * @typedef {Box & {slot: Slot, poses: Pose[], strip: number}} Lie
 */

/**
 * @typedef {object} Arrangement
 * @property {number} size A card's width.
 * @property {boolean} compact
 * @property {Record<string, Lie>} piles
 * @property {(Box & {kind: string})[]} zones
 */

export {};
