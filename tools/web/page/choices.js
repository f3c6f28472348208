// A long list to choose from. It is radio buttons, so it is one stop for Tab and the arrows move in it.

import { fill, h } from "./dom.js";

/** @typedef {{value: string, content: Node[]}} Choice */

/**
 * @param {string} name
 * @param {{label: string, look: "chips" | "lines", onChoose(value: string): void, onUse?(): void}} options
 *   onUse is for Enter and a double click.
 */
export function choices(name, { label, look, onChoose, onUse }) {
  const root = h("div", { id: name, class: `choices ${look}`, hidden: true, role: "radiogroup", "aria-label": label,
    tabindex: -1 }); // Firefox makes a stop of any box that scrolls
  /** @type {Map<string, HTMLInputElement>} */
  const inputs = new Map();
  /** @type {object | undefined} */
  let drawn;
  root.addEventListener("change", ({ target }) => target instanceof HTMLInputElement && onChoose(target.value));
  root.addEventListener("keydown", ({ key }) => key === "Enter" && onUse?.());
  root.addEventListener("dblclick", ({ target, detail }) => detail <= 2 && target instanceof Element && target.closest("label") && onUse?.());

  const emptyItem = h("label", {}, h("input", { type: "radio", name })); // to copy it is quicker than to make another
  /** @param {Choice} choice */
  function item({ value, content }) {
    const label = /** @type {HTMLElement} */ (emptyItem.cloneNode(true)), input = /** @type {HTMLInputElement} */ (label.firstChild);
    input.setAttribute("value", value);
    inputs.set(value, input);
    label.append(...content);
    return label;
  }

  return {
    root,
    /**
     * Draws the groups of an answer, unless it is the one that is drawn.
     * @type {(answer: object | undefined, groups: () => {heading?: string, items: Choice[]}[]) => void}
     */
    draw(answer, groups) {
      if (answer === drawn) return;
      const hadFocus = root.contains(document.activeElement);
      drawn = answer;
      inputs.clear();
      fill(root, ...groups().map(({ heading, items }) => h("div", { role: heading && "group", "aria-label": heading },
        heading && h("p", { class: "heading", "aria-hidden": "true" }, heading), h("div", { class: "items" }, ...items.map(item)))));
      root.hidden = inputs.size === 0;
      root.scrollTop = 0;
      if (hadFocus) inputs.values().next().value?.focus({ preventScroll: true });
    },
    /** @param {string | undefined} value */
    choose(value) {
      const input = inputs.get(value ?? "");
      if (!input) inputs.forEach((other) => (other.checked = false));
      if (!input || input.checked) return;
      input.checked = true;
      const top = input.getBoundingClientRect().top - root.getBoundingClientRect().top;
      if (top < 0 || top > root.clientHeight - 32) root.scrollTop += top - root.clientHeight / 2;
    },
  };
}
