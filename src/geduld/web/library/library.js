// The first screen: the games in progress, and the list of games.

import { dealShelf } from "../advice/deals.js";
import { loadArtwork } from "../cards/face.js";
import { openButton } from "../files/offer.js";
import { api } from "../lib/api.js";
import { button, linkButton } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { clockTime, counted, gameName, t } from "../lib/texts.js";
import { ownTables, raceTile } from "../rooms/shelf.js";
import { openSettings } from "../settings/dialog.js";
import { tile } from "./tile.js";

/** @typedef {{id: string, game: string, link: string, moves: number, seconds: number}} Begun */
/** @typedef {Parameters<typeof tile>[0]} Listed */

export async function show() {
  /** @type {[{games: Listed[], inProgress: Begun[]}, HTMLElement, HTMLElement[], ...unknown[]]} */
  const [{ games, inProgress }, deals, tables] = await Promise.all([
    api("GET", "library"),
    dealShelf(),
    ownTables(),
    loadArtwork(),
    loadStyles("library/library.css"),
  ]);
  const nothing = h("p", { class: "nothing", role: "status" });
  const main = h(
    "main",
    { class: "library" },
    deals,
    shelf(t("library.in_progress"), "begun", folded([...tables, ...inProgress.map(begun)])),
    shelf(t("library.patiences"), "tiles", games.filter((game) => game.seats === 1).map(tile)),
    shelf(t("library.together"), "tiles", [
      ...games.filter((game) => game.seats > 1).map(tile),
      raceTile(),
    ]),
    nothing,
  );
  const label = t("library.search");
  const search = h("input", { type: "search", placeholder: label, "aria-label": label });
  search.oninput = () => {
    const found = filter(main, games, search.value);
    nothing.textContent = found ? "" : t("library.nothing_found");
  };
  document.body.prepend(masthead(search), main, footer());
}

/** @param {HTMLElement} search */
function masthead(search) {
  const logo = h("img", { src: "/static/cards/icon.svg", alt: "", width: 56, height: 56 });
  return h(
    "header",
    { class: "masthead" },
    h(
      "div",
      { class: "brand" },
      logo,
      h("div", {}, h("h1", {}, "Geduld"), h("p", {}, t("library.motto"))),
    ),
    h("div", { class: "search", role: "search" }, icon("search"), search),
    h(
      "nav",
      { class: "buttons" },
      linkButton(t("lessons.title"), "cap", "/lessons", "quiet"),
      linkButton(t("statistics.title"), "chart", "/statistics", "quiet"),
      button(t("page.settings"), "settings", openSettings, { class: "button quiet" }),
    ),
  );
}

function footer() {
  return h(
    "footer",
    { class: "colophon buttons" },
    openButton(),
    linkButton(t("belongings.title"), "download", "/my-games", "quiet"),
    linkButton(t("page.about"), "cap", "/rules/about", "quiet"),
    linkButton(t("page.glossary"), "book", "/rules/glossary", "quiet"),
  );
}

/** @param {string} title @param {string} kind @param {HTMLElement[]} items */
function shelf(title, kind, items) {
  return (
    items.length > 0 && h("section", {}, h("h2", {}, title), h("ul", { class: kind }, ...items))
  );
}

/** Only the latest few, until more are asked for. @param {HTMLElement[]} items */
function folded(items) {
  if (items.length <= 4) return items;
  const rest = items.slice(3);
  for (const item of rest) item.classList.add("folded");
  const unfold = () => {
    more.remove();
    for (const item of rest) item.classList.remove("folded");
    rest[0].querySelector("a")?.focus();
  };
  /** @type {HTMLElement} */
  const more = h(
    "li",
    { class: "more" },
    button(t("library.more", { count: rest.length }), null, unfold, { class: "button quiet" }),
  );
  return [...items, more];
}

/** @param {Begun} game */
function begun({ id, game, link, moves, seconds }) {
  const name = gameName(game);
  const putAway = async () => {
    await api("DELETE", `games/${id}`);
    (item.parentElement?.childElementCount === 1 ? item.closest("section") : item)?.remove();
  };
  /** @type {HTMLElement} */
  const item = h(
    "li",
    { class: "paper", "data-game": game },
    h(
      "a",
      { href: link },
      h("strong", {}, name),
      `${counted("library.moves", moves)} · ${clockTime(seconds)}`,
    ),
    button(t("library.put_away", { name }), "close", putAway, { class: "button bare" }),
  );
  return item;
}

/** Hides the games that no name of theirs finds, and tells whether any is left.
 * @param {HTMLElement} main @param {Listed[]} games @param {string} query */
function filter(main, games, query) {
  main.classList.toggle("searched", Boolean(query));
  const matches = (/** @type {string} */ name) => plain(name).includes(plain(query));
  const found = games.filter((game) => game.spellings.some(matches)).map((game) => game.id);
  for (const item of main.querySelectorAll("li"))
    item.hidden = Boolean(query) && !found.includes(item.dataset.game ?? "");
  for (const section of main.querySelectorAll("section")) {
    section.hidden = !section.querySelector("li:not([hidden])");
  }
  return found.length > 0;
}

/** Without case, accents or punctuation; "ae" finds "ä" too. @param {string} text */
function plain(text) {
  const letters = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
  return letters.replace(/([aou])e/g, "$1");
}
