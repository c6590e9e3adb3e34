// The link to a table, its QR code, and what to do if nobody else can reach it.

import { api } from "../lib/api.js";
import { linkToCopy } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { notifyError } from "../lib/notices.js";
import { t } from "../lib/texts.js";

/** @param {import("./client.js").Client} client */
export function invitation(client) {
  const element = h("div", { class: "invitation spaced" });
  const path = `rooms/${client.id}/invitation`;
  api("GET", path).then(({ link, reach }) => {
    const code = h("img", { src: `/api/${path}.svg`, alt: t("room.qr"), width: 200, height: 200 });
    const onlyHere = h(
      "div",
      { class: "warning spaced" },
      h("p", {}, t("room.only_here")),
      h("code", {}, "geduld serve --host 0.0.0.0"),
      h("p", {}, t("room.table_stays")),
    );
    fill(
      element,
      reach === "network" && h("p", {}, t("room.invite_how")),
      reach === "here" && onlyHere,
      reach === "none" && h("p", { class: "warning" }, t("room.no_network")),
      code,
      ...linkToCopy(t("room.link"), link),
    );
  }, notifyError);
  return element;
}
