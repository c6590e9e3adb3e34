// The charts. Results differ in pattern as well as in colour.

import { h } from "../lib/dom.js";
import { clockTime, t } from "../lib/texts.js";
import { endedAt, resultInWords } from "./words.js";

/** @import {Played, Tally} from "./words.js" */

export function legend() {
  const entries = [
    ["unaided", t("statistics.result.unaided")],
    ["aided", t("statistics.result.aided")],
    ["lost", t("statistics.not_won")],
  ].map(([result, label]) => h("li", {}, h("i", { class: `fill ${result}` }), label));
  return h("ul", { class: "key" }, ...entries);
}

/** One bar, shared out among unaided wins, aided wins and the rest. @param {Tally} tally */
export function shareBar({ played, all, unaided, aided }) {
  const counts = { unaided: unaided.won, aided: aided.won, lost: played - all.won };
  const parts = Object.entries(counts).map(([result, count]) => {
    const part = h("i", { class: `fill ${result}` });
    part.style.flexGrow = String(count);
    return count > 0 && part;
  });
  const label = t("statistics.shares", counts);
  return h("span", { class: "shares", role: "img", "aria-label": label }, ...parts);
}

/** A column for each game, as high as its score, or else its time. @param {Played[]} games */
export function latestGames(games) {
  const scored = games.every((game) => game.score !== null);
  const values = games.map((game) => (scored ? (game.score ?? 0) : game.seconds));
  const spell = scored ? String : clockTime;
  const [low, high] = [Math.min(0, ...values), Math.max(scored ? 0 : 60, ...values)];
  const height = (/** @type {number} */ value) => `${(100 * value) / (high - low || 1)}%`;
  const columns = games.map((game, index) => {
    const value = values[index];
    const label = `${endedAt(game)}: ${resultInWords(game)}, ${spell(value)}`;
    const bar = h("i", { class: `fill ${game.result}` });
    const bottom = height(Math.min(value, 0) - low);
    Object.assign(bar.style, { bottom, height: height(Math.abs(value)) });
    return h("li", { title: label }, bar, h("span", { class: "unseen" }, label));
  });
  const scale = [high, low].map((value) => h("span", {}, spell(value)));
  return h(
    "figure",
    { class: "latest" },
    h("figcaption", {}, t(scored ? "statistics.chart_scores" : "statistics.chart_times")),
    h("div", { class: "axis", "aria-hidden": "true" }, ...scale),
    h("ol", {}, ...columns),
    legend(),
  );
}
