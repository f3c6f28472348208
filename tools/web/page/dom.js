// Elements and form controls. Text reaches the page only as text nodes and attributes.

import { t } from "./language.js";

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/**
 * Makes an element. An attribute that is false or undefined is left out, as is such a child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child !== false && child !== undefined) element.append(child);
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/**
 * Sets a text unless it is there already, which a screen reader would read again.
 * @type {(element: Element, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(text: string, onClick: () => void, className?: string) => HTMLButtonElement} */
export function button(text, onClick, className) {
  const element = h("button", { type: "button", class: className }, text);
  element.addEventListener("click", () => element.ariaDisabled !== "true" && onClick());
  return element;
}

/**
 * Makes a button take a double click as one.
 * @param {HTMLButtonElement} element
 */
export function clickedOnce(element) {
  element.addEventListener("click", (event) => event.detail > 1 && event.stopImmediatePropagation(), { capture: true });
  return element;
}

/**
 * Turns a button on or off. Unlike a disabled one, it keeps the keyboard's focus.
 * @type {(element: HTMLButtonElement, enabled: boolean) => void}
 */
export function enable(element, enabled) {
  element.ariaDisabled = String(!enabled);
}

/** @type {(text: string, onFile: (file: File) => void) => HTMLButtonElement} */
export function fileButton(text, onFile) {
  const input = h("input", { type: "file" });
  input.addEventListener("change", () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  });
  return button(text, () => input.click());
}

/** Attributes that keep a touch keyboard from changing what is typed. */
export const verbatim = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @type {(options: [value: string, label: string][]) => HTMLSelectElement} */
export const select = (options) => h("select", {}, ...options.map(([value, label]) => h("option", { value }, label)));

/** @type {(from: number, to: number) => HTMLSelectElement} */
export const numberSelect = (from, to) => select(Array.from({ length: to - from + 1 }, (_, i) => [`${from + i}`, `${from + i}`]));

/**
 * The place where a field's mistakes are shown.
 * @param {string} name
 */
export const mistakeFor = (name) => h("p", { id: `${name}-mistake`, class: "mistake", "aria-live": "polite" });

/**
 * Labels a control, which gets the name as its id.
 * @type {(name: string, label: string, control: Control, hint?: string) => HTMLElement}
 */
export function field(name, label, control, hint) {
  control.id = name;
  if (control.type === "checkbox") return h("label", { class: "check" }, control, label);
  const isTyped = !(control instanceof HTMLSelectElement);
  if (isTyped) control.setAttribute("aria-describedby", hint ? `${name}-mistake ${name}-hint` : `${name}-mistake`);
  return h("div", { class: isTyped ? "field typed" : "field" }, h("label", { for: name }, label), control,
    isTyped && mistakeFor(name), hint && h("p", { id: `${name}-hint`, class: "hint" }, hint));
}

let runs = 0;

/**
 * Calls onInput for each change to a typed field, with the run that makes it a step to undo. A run is the letters that are
 * typed or erased in a row. Leaving the field, pasting, or typing over a selection starts another.
 * @type {(control: HTMLInputElement | HTMLTextAreaElement, onInput: (run: string) => void) => void}
 */
export function onTyping(control, onInput) {
  let run = ++runs;
  control.addEventListener("blur", () => (run = ++runs));
  control.addEventListener("beforeinput", () => control.selectionStart !== control.selectionEnd && (run = ++runs));
  control.addEventListener("input", (event) => {
    const type = event instanceof InputEvent ? event.inputType : "";
    if (!type || type.startsWith("insertFrom")) run = ++runs;
    onInput(`${type.startsWith("delete") ? "erase" : "type"} ${run}`);
  });
}

/**
 * Ties controls to the fields of a screen's state.
 * @template {string} Field
 * @param {import("./types.js").Page<Field>} page
 */
export function form(page) {
  /** @type {Map<Field, Control>} */
  const controls = new Map();
  return {
    /**
     * patch gives the other fields that change with this one.
     * @type {(name: Field, label: string, control: Control, more?: {hint?: string, patch?: (value: string) => Partial<Record<Field, string>>}) => HTMLElement}
     */
    field(name, label, control, { hint, patch } = {}) {
      controls.set(name, control);
      /** @param {string} [run] */
      function change(run) {
        const value = control instanceof HTMLInputElement && control.type === "checkbox" ? (control.checked ? "1" : "") : control.value;
        page.change({ .../** @type {Partial<Record<Field, string>>} */ ({ [name]: value }), ...patch?.(value) }, run);
      }
      if (control instanceof HTMLSelectElement || control.type === "checkbox") control.addEventListener("change", () => change());
      else onTyping(control, change);
      return field(name, label, control, hint);
    },
    /** @param {Record<Field, string>} state */
    show(state) {
      for (const [name, control] of controls) {
        if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = state[name] !== "";
        else if (control.value !== state[name]) control.value = state[name];
      }
    },
  };
}

/**
 * Returns a picture that the solver drew, for the eye alone.
 * @param {string} source
 */
export function picture(source) {
  const svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  svg.querySelector("title")?.remove();
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** @type {(word: string, isCommon: boolean) => Node} */
export function wordText(word, isCommon) {
  return isCommon ? h("b", {}, h("span", { class: "word" }, word), h("span", { class: "unseen" }, t(", everyday", ", частое"))) : h("span", { class: "word" }, word);
}

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => h("div", { class: "row" }, ...children);
