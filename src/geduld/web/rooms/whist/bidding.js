// The panel in which a call is made. A bid is chosen first, so that a slip costs nothing.

import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/texts.js";
import { redraw } from "../parts.js";
import { callText, pip, suits, terms } from "./words.js";

/** @import {Bid} from "../types.js" */

export class Bidding {
  element = h("form", { class: "bidding paper", hidden: true, "aria-label": t("whist.your_call") });

  /** @param {Record<string, Bid>} bids @param {(call: string) => void} onCall */
  constructor(bids, onCall) {
    this.bids = bids;
    this.onCall = onCall;
    this.element.onchange = () => this.#offer();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      if (this.#chosen) onCall(this.#chosen);
    };
  }

  get #chosen() {
    return new FormData(this.element).get("call")?.toString();
  }

  /** @param {string[]} legal Empty while it is another's call. @param {number} version */
  show(legal, version) {
    this.element.hidden = legal.length === 0;
    redraw(this.element, [legal, version], () => {
      if (!legal.length) return [];
      const rows = Object.keys(this.bids).map((kind) => this.#row(kind, legal));
      const pass = () => this.onCall("pass");
      return [
        h(
          "div",
          { class: "bids", role: "radiogroup", "aria-label": t("whist.your_call") },
          this.#row("accept", legal),
          ...rows,
          legal.length === 1 && h("p", {}, t("whist.nothing_higher")),
          legal.length > 1 && h("p", { class: "soft" }, t("whist.stakes_note")),
        ),
        h(
          "div",
          { class: "buttons" },
          button(t("call.pass"), null, pass, { "data-action": "pass" }),
          h("button", {
            class: "button primary",
            "data-action": "bid",
            hidden: legal.length === 1,
          }),
        ),
      ];
    });
    this.#offer();
  }

  focus() {
    /** @type {HTMLElement | null} */ (this.element.querySelector("input, button"))?.focus();
  }

  /** @param {string} call */
  point(call) {
    for (const input of this.element.querySelectorAll("input"))
      input.checked = input.value === call;
    this.element.querySelector(":checked")?.scrollIntoView({ block: "nearest" });
    this.#offer();
  }

  #offer() {
    const [bid, chosen] = [this.element.querySelector("[data-action=bid]"), this.#chosen];
    if (!bid) return;
    bid.ariaDisabled = String(!chosen);
    bid.textContent = chosen ? t("whist.say", { call: callText(chosen) }) : t("whist.choose_bid");
  }

  /** @param {string} kind @param {string[]} legal */
  #row(kind, legal) {
    const calls = [kind, ...suits.map((suit) => `${kind}:${suit}`)].filter((c) =>
      legal.includes(c),
    );
    const radios = calls.map((call) => {
      const suit = call.split(":")[1];
      const input = h("input", {
        type: "radio",
        name: "call",
        value: call,
        "aria-label": callText(call),
        "aria-describedby": `terms-${kind}`,
      });
      const words = t(kind === "accept" ? "whist.as_partner" : "whist.no_trumps");
      return h("label", {}, input, suit ? pip(suit) : words);
    });
    const row = kind === "accept" ? "propose" : kind;
    const about = h("small", { id: `terms-${kind}` }, terms(row, this.bids[row]));
    return (
      calls.length > 0 &&
      h(
        "div",
        { class: "bid" },
        h("div", {}, h("b", {}, t(`call.${kind}`)), about),
        h("div", { class: "trumps" }, ...radios),
      )
    );
  }
}
