// How one pile's cards lie within its slot. All lengths are in card widths.

/** @import {Face, Pose, Slot} from "./types.js" */

export const cardHeight = 1.4;
const lineHeight = 1.55;
const backStep = { easy: 0.14, least: 0.05 };

/** The strip of a covered card that shows its whole index. @param {boolean} compact */
export const readableStrip = (compact) => (compact ? 0.39 : 0.29);

/** @param {Slot} slot */
export function slotSize({ spread, room, lines }) {
  if (spread === "down") return { width: 1, height: room };
  const height = spread === "rows" ? cardHeight + (lines - 1) * lineHeight : cardHeight;
  return { width: room, height };
}

/** The room that a pile needs to stay readable. @param {Slot} slot @param {Face[]} faces @param {number} strip */
export function roomNeeded(slot, faces, strip) {
  const steps = faces.slice(0, -1).map((face) => (face ? strip : backStep.least));
  return steps.reduce((sum, step) => sum + step, slot.spread === "down" ? cardHeight : 1);
}

/**
 * @param {Slot} slot @param {Face[]} faces @param {boolean} compact
 * @returns {{poses: Pose[], strip: number}}
 */
export function spreadPile(slot, faces, compact) {
  if (slot.spread === "down") return column(slot, faces, compact);
  if (slot.spread === "rows") return rows(slot, faces);
  if (slot.spread !== "stack") return sideways(slot, faces);
  const buried = (/** @type {number} */ index) => index < faces.length - 1;
  return { poses: faces.map((_, index) => pose(0, 0, 0, buried(index))), strip: 1 };
}

/** Backs give way first. @param {Slot} slot @param {Face[]} faces @param {boolean} compact */
function column(slot, faces, compact) {
  const covered = faces.slice(0, -1);
  const open = covered.filter(Boolean).length;
  const backs = covered.length - open;
  const free = slot.room - cardHeight;
  const easy = readableStrip(compact) + (compact ? 0.16 : 0.11);
  const back = Math.max(
    backStep.least,
    Math.min(backStep.easy, (free - open * easy) / (backs || 1)),
  );
  const strip = open ? Math.min(easy, (free - backs * back) / open) : easy;
  let y = 0;
  const poses = faces.map((face) => {
    const here = pose(0, y);
    y += face ? strip : back;
    return here;
  });
  return { poses, strip };
}

/** @param {Slot} slot @param {Face[]} faces */
function sideways(slot, faces) {
  const shown = Math.min(faces.length, slot.shows || faces.length);
  const hidden = faces.length - shown;
  const fan = slot.spread === "fan";
  const strip = Math.min(fan ? 0.42 : 0.55, (slot.room - 1) / Math.max(shown - 1, 1));
  const start = fan ? (slot.room - 1 - strip * (shown - 1)) / 2 : 0;
  const poses = faces.map((_, index) => {
    const place = Math.max(index - hidden, 0);
    const fromMiddle = fan && shown > 1 ? (2 * place) / (shown - 1) - 1 : 0;
    const lean = Math.min(4 * (shown - 1), 8);
    const droop = 0.008 * lean * fromMiddle ** 2;
    return pose(start + place * strip, droop, fromMiddle * lean, index < hidden);
  });
  return { poses, strip };
}

/** Side by side in lines, overlapping once the lines are full. @param {Slot} slot @param {Face[]} faces */
function rows(slot, faces) {
  const perLine = Math.max(
    Math.round((slot.room + 0.1) / 1.1),
    Math.ceil(faces.length / slot.lines),
  );
  const strip = (slot.room - 1) / (perLine - 1);
  const at = (/** @type {number} */ index) =>
    pose((index % perLine) * strip, Math.floor(index / perLine) * lineHeight);
  return { poses: faces.map((_, index) => at(index)), strip };
}

/** @param {number} x @param {number} y @returns {Pose} */
function pose(x, y, turn = 0, buried = false) {
  return { x, y, turn, buried };
}
