// A shower of suit signs for a win.

import { suitSign } from "../cards/face.js";
import { h } from "../lib/dom.js";
import { tempo } from "../lib/settings.js";

/** @param {HTMLElement} stage */
export function celebrate(stage) {
  if (!tempo()) return;
  const { clientWidth: width, clientHeight: height } = stage;
  for (let index = 0; index < 64; index++) {
    const piece = h(
      "span",
      { class: `confetti shade-${index % 3}` },
      suitSign("CHSD".charAt(index % 4)),
    );
    const [x, drift] = [Math.random() * width, (Math.random() - 0.5) * width * 0.3];
    const fall = {
      translate: [`${x}px -60px`, `${x + drift}px ${height + 60}px`],
      rotate: ["0deg", `${(Math.random() - 0.5) * 900}deg`],
    };
    const timing = { duration: 2200 + Math.random() * 1800, delay: Math.random() * 1600 };
    piece.style.fontSize = `${22 + Math.random() * 26}px`;
    stage.append(piece);
    piece.animate(fall, { ...timing, easing: "ease-in", fill: "both" }).onfinish = () =>
      piece.remove();
  }
}
