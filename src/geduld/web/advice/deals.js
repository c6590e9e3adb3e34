// Winnable deals and the deal of the day: in the list of games, the new-deal dialog and the header.

import { api } from "../lib/api.js";
import { choice, linkButton } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { notifyError } from "../lib/notices.js";
import { changeSettings, settings } from "../lib/settings.js";
import { gameName, t } from "../lib/texts.js";

const allKinds = ["winnable", "easy", "medium", "hard"];

/** The player's own date, which need not be the server's. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @param {string} game @param {Record<string, string>} query */
function dealsOf(game, query) {
  return api("GET", `deals/${game}?${new URLSearchParams({ ...query, day: today() })}`);
}

/** Which deals the player gets from now on, in every game that has them. @param {string[]} kinds */
function kindChoice(kinds) {
  const offered = ["any", ...kinds];
  /** @type {[string, string][]} */
  const labelled = offered.map((kind) => [kind, t(`deals.${kind}`)]);
  const chosen = offered.includes(settings.deals) ? settings.deals : "winnable";
  return choice(t("deals.title"), "deals", labelled, chosen, (deals) => changeSettings({ deals }));
}

/** For the new-deal dialog; it follows the options that are chosen in the form.
 * @param {import("../library/tile.js").GameInfo} game @param {HTMLFormElement} form */
export function dealChoice(game, form) {
  const element = h("div", { class: "deals" }, kindChoice(allKinds));
  let asked = "";
  async function update() {
    const chosen = new FormData(form);
    const options = Object.keys(game.choices).map((name) => [name, String(chosen.get(name))]);
    const question = JSON.stringify(options);
    if (question === asked) return;
    asked = question;
    const { kinds, daily } = await dealsOf(game.id, Object.fromEntries(options));
    if (question !== asked) return;
    if (!daily) return fill(element, h("p", {}, t("deals.none")));
    fill(
      element,
      kindChoice(kinds),
      h("small", {}, t(kinds.length > 1 ? "deals.graded" : "deals.ungraded")),
      linkButton(t("deals.daily"), "sun", daily.link),
    );
  }
  form.addEventListener("change", () => update().catch(notifyError));
  update().catch(notifyError);
  return element;
}

/** For the list of games. */
export async function dealShelf() {
  const [daily] = await Promise.all([
    api("GET", `deals?day=${today()}`),
    loadStyles("advice/advice.css"),
  ]);
  const kinds = ["any", ...allKinds].map((kind) =>
    h("option", { value: kind, selected: kind === settings.deals }, t(`deals.${kind}`)),
  );
  const select = h("select", {}, ...kinds);
  select.onchange = () => changeSettings({ deals: select.value }).catch(notifyError);
  return h(
    "div",
    { class: "daily" },
    daily && linkButton(t("deals.daily_of", { name: gameName(daily.game) }), "sun", daily.link),
    h("label", {}, t("deals.title"), select),
  );
}

/** Says beside its number that a deal can be won. @param {import("../table/table.js").Table} table */
export async function labelDeal({ game, deal, link, element }) {
  if (!link.includes("deal=")) return;
  const query = { ...game.options, deal: String(deal) };
  const { kind, daily } = await dealsOf(game.id, query).catch(() => ({}));
  // Someone who asked for any deal may not want to know.
  const label = daily?.deal === deal ? "daily" : settings.deals !== "any" && kind;
  if (label) element.querySelector("h1 small")?.append(` · ${t(`deals.${label}`)}`);
}
