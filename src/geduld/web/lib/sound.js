// Soft sounds, made on the spot.

import { settings } from "./settings.js";

/** Each a list of tones: pitch, start and length. */
const tunes = {
  card: [[190, 0, 0.06]],
  refused: [[130, 0, 0.2]],
  won: [523, 659, 784, 1047].map((pitch, index) => [pitch, index * 0.13, 0.6]),
  lost: [330, 262].map((pitch, index) => [pitch, index * 0.25, 0.5]),
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof tunes} name */
export function sound(name) {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [frequency, delay = 0, length = 0] of tunes[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
