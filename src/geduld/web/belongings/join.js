// /join#TICKET: what a scanned code leads to. Nothing is joined until the player says so.

import { api } from "../lib/api.js";
import { button, linkButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sheet } from "../lib/sheet.js";
import { counted, t } from "../lib/texts.js";

export async function show() {
  const ticket = location.hash.slice(1, 100);
  addEventListener("hashchange", () => location.reload());
  const { theirs, own, same } = await api("POST", "belongings/join", { ticket });
  const title = t("belongings.join");
  if (same) return void sheet(title, h("p", {}, t("belongings.join_same")));
  const join = async () => {
    await api("POST", "belongings/join", { ticket, confirmed: true });
    location.replace("/");
  };
  sheet(
    title,
    h("p", {}, `${counted("belongings.join_theirs", theirs)} ${t("belongings.join_how")}`),
    own > 0 && h("p", {}, counted("belongings.join_own", own)),
    h("p", {}, h("strong", {}, t("belongings.join_warning"))),
    h(
      "div",
      { class: "buttons" },
      button(t("belongings.join_yes"), "check", join, { class: "button primary" }),
      linkButton(t("belongings.join_no"), "close", "/"),
    ),
  );
}
