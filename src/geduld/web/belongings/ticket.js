// The code that another device scans to get this player's games.

import { api } from "../lib/api.js";
import { openDialog, shareDialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/texts.js";

export async function offerTicket() {
  const { link, reach, code } = await api("POST", "belongings/ticket");
  const title = t("belongings.move");
  if (reach === "network") {
    const how = h("p", {}, t("belongings.scan"));
    shareDialog(title, link, how, picture(code), h("p", {}, t("belongings.ticket_warning")));
  } else if (reach === "here") {
    const command = h("code", { class: "command" }, "geduld serve --host 0.0.0.0");
    const more = h("p", {}, t("belongings.other_browser"));
    shareDialog(title, link, h("p", {}, t("belongings.only_here")), command, more);
  } else {
    openDialog(title, h("p", {}, t("belongings.no_network")));
  }
}

/** The code is a secret, so it comes as text and has no address of its own. @param {string} code */
function picture(code) {
  const drawing = new DOMParser().parseFromString(code, "image/svg+xml").documentElement;
  const size = drawing.getAttribute("width");
  drawing.setAttribute("viewBox", `0 0 ${size} ${size}`);
  return h("div", { class: "qr-code", role: "img", "aria-label": t("belongings.code") }, drawing);
}
