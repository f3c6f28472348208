// A grid to type letters in. Each cell has a hidden text input, which brings up a touch keyboard and
// gives a screen reader its label. Only the cursor's cell is a stop for Tab.

import { fill, h, setText, verbatim } from "./dom.js";
import { t } from "./language.js";

/** @typedef {{row: number, col: number}} At */
/** @typedef {{text: string, corner?: string, label: string, look: (string | false | undefined)[]}} Cell */

/**
 * @typedef {object} GridOptions
 * @property {string} label
 * @property {(at: At) => string} read what is typed in a cell: a letter, "." for nothing or "#" for a block
 * @property {(edits: (At & {text: string})[], run: string) => void} write
 * @property {() => void} moved called when the cursor has moved or turned
 * @property {(text: string) => void} complain
 * @property {(sign: string) => boolean} [sign] takes a typed character that is no letter, if it has a use for it
 * @property {() => boolean} [tap] takes a tap, after the cursor has moved there, if it has a use for it
 * @property {boolean} [canSelect] Shift with an arrow or a tap selects a rectangle of cells
 * @property {(text: string) => void} [paste] takes a pasted text of several rows
 */

/** @type {Record<string, [number, number]>} */
const arrows = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Grid {
  cursor = { row: 0, col: 0, down: false };
  /** Whether the next tap selects, as one with Shift does. */
  tapSelects = false;
  /** @type {{box: HTMLElement, input: HTMLInputElement, text: HTMLElement, corner: HTMLElement}[][]} */
  #cells = [];
  #run = 0; // counts the player's own moves of the cursor, so that a typed word is one step to undo
  /** The corner of the selection that is opposite the cursor. @type {At | undefined} */
  #anchor;
  /** Whether the last letter went in the last cell of its line, so that another has no room. */
  #isPastEnd = false;
  /** The cell of the last letter, until the cursor moves again. @type {At | undefined} */
  #typed;
  #touchKeyboard = true;
  #options;

  /**
   * @param {string} name
   * @param {GridOptions} options
   */
  constructor(name, options) {
    this.#options = options;
    this.root = h("div", { id: name, class: "grid", role: "grid", "aria-label": options.label, "aria-describedby": `${name}-mistake ${name}-hint` });
    this.root.addEventListener("keydown", (event) => this.#press(event));
    this.root.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      this.#run++;
      if (!options.paste || !/[\n/]/.test(text)) return;
      event.preventDefault();
      options.paste(text);
    });
  }

  get hasFocus() {
    return this.root.contains(document.activeElement);
  }

  /** The cells of the rectangle that is selected, if one is. @returns {At[] | undefined} */
  get selection() {
    const anchor = this.#anchor;
    /** @type {(n: number, a: number, b: number) => boolean} */
    const isBetween = (n, a, b) => Math.min(a, b) <= n && n <= Math.max(a, b);
    return anchor && this.#cells.flatMap((line, row) => line.map((_, col) => ({ row, col })))
      .filter(({ row, col }) => isBetween(row, anchor.row, this.cursor.row) && isBetween(col, anchor.col, this.cursor.col));
  }

  /** @param {boolean} wanted */
  set touchKeyboard(wanted) {
    this.#touchKeyboard = wanted;
    for (const { input } of this.#cells.flat()) input.inputMode = wanted ? "text" : "none";
  }

  /** @type {(rows: number, cols: number, cellAt: (at: At) => Cell) => void} */
  draw(rows, cols, cellAt) {
    if (rows !== this.#cells.length || cols !== this.#cells[0].length) this.#build(rows, cols);
    const { cursor } = this;
    this.root.dataset.direction = cursor.down ? "down" : "across";
    this.#cells.forEach((line, row) => line.forEach(({ box, input, text, corner }, col) => {
      const cell = cellAt({ row, col }), isCursor = row === cursor.row && col === cursor.col;
      const look = ["cell", isCursor && "cursor", ...cell.look].filter(Boolean).join(" ");
      const label = isCursor ? `${cell.label}, ${cursor.down ? t("typing down", "ввод вниз") : t("typing across", "ввод вправо")}` : cell.label;
      setText(text, cell.text);
      setText(corner, cell.corner ?? "");
      if (box.className === look && input.ariaLabel === label) return;
      box.className = look;
      input.ariaLabel = label;
      input.tabIndex = isCursor ? 0 : -1;
    }));
  }

  /**
   * Writes letters from the cursor on, as far as the edge. It passes over blocks.
   * @param {string[]} letters
   */
  type(letters) {
    const edits = [];
    if (this.#options.read(this.cursor) === "#") this.#isPastEnd = !this.step(1);
    for (const text of letters) {
      if (this.#isPastEnd) break;
      edits.push({ ...this.cursor, text });
      this.#isPastEnd = !this.step(1);
    }
    this.#anchor = undefined;
    if (edits.length > 0) this.#typed = edits.at(-1);
    this.#options.write(edits, `grid ${this.#run}`);
    const left = capital(letters.slice(edits.length).join(""));
    if (left) this.#options.complain(t(`The line ends here, so “${left}” was not typed.`, `Строка кончилась, поэтому «${left}» не вписано.`));
  }

  /** The cell that was just typed in, if the cursor has not been moved since. */
  get lastTyped() {
    return this.#typed;
  }

  /** Empties the cell that was just typed in, or else the cursor's or, if that is empty, the one before. */
  erase() {
    if (this.#typed) this.#place({ ...this.#typed, down: this.cursor.down });
    else if (this.#options.read(this.cursor) === ".") this.step(-1);
    this.#options.write([{ ...this.cursor, text: "." }], `erase ${this.#run}`);
  }

  /** @type {(cursor: At & {down: boolean}, selects?: boolean) => void} */
  moveTo(cursor, selects = false) {
    this.#run++;
    this.#anchor = selects && this.#options.canSelect ? (this.#anchor ?? this.cursor) : undefined;
    this.#place(cursor);
    this.#options.moved();
  }

  /** @param {{rows: number, cols: number}} size */
  keepCursorWithin({ rows, cols }) {
    this.cursor = { row: Math.min(this.cursor.row, rows - 1), col: Math.min(this.cursor.col, cols - 1), down: this.cursor.down };
  }

  turn() {
    this.moveTo({ ...this.cursor, down: !this.cursor.down });
  }

  /**
   * Moves the cursor along its direction to the next cell that is no block, and reports whether there was room.
   * @param {number} by
   */
  step(by) {
    const next = { ...this.cursor };
    do {
      next[next.down ? "row" : "col"] += by;
      if (!this.#cells[next.row]?.[next.col]) return false;
    } while (this.#options.read(next) === "#");
    this.#place(next);
    return true;
  }

  /** @param {At & {down: boolean}} cursor */
  #place(cursor) {
    this.cursor = { row: cursor.row, col: cursor.col, down: cursor.down };
    this.#isPastEnd = false;
    this.#typed = undefined;
    if (this.hasFocus) this.#cells[cursor.row][cursor.col].input.focus();
  }

  /** @type {(rows: number, cols: number) => void} */
  #build(rows, cols) {
    this.#cells = Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => this.#newCell(row, col)));
    this.keepCursorWithin({ rows, cols });
    [this.#anchor, this.#typed, this.#isPastEnd] = [undefined, undefined, false];
    this.touchKeyboard = this.#touchKeyboard;
    this.root.style.setProperty("--cols", `${cols}`);
    this.root.style.setProperty("--rows", `${rows}`);
    fill(this.root, ...this.#cells.map((line) => h("div", { role: "row" }, ...line.map(({ box }) => box))));
  }

  /** @param {number} row @param {number} col */
  #newCell(row, col) {
    const input = h("input", { type: "text", ...verbatim });
    const text = h("span", { "aria-hidden": "true" }), corner = h("small", { "aria-hidden": "true" });
    const isCursor = () => row === this.cursor.row && col === this.cursor.col;
    let wasFocused = false, selects = false;
    input.addEventListener("pointerdown", ({ shiftKey }) => ([wasFocused, selects] = [document.activeElement === input, shiftKey || this.tapSelects]));
    input.addEventListener("focus", () => {
      if (!isCursor()) this.moveTo({ row, col, down: this.cursor.down }, selects);
      selects = false;
    });
    input.addEventListener("click", () => this.#options.tap?.() || (wasFocused && this.turn()));
    input.addEventListener("input", (event) => {
      const typed = input.value.normalize();
      if (event instanceof InputEvent && event.isComposing && !/\p{L}/u.test(typed)) return; // an accent, before its letter
      input.value = "";
      this.#take(typed);
    });
    return { box: h("div", { role: "gridcell" }, text, corner, input), input, text, corner };
  }

  /** @param {At[]} cells */
  #clear(cells) {
    this.#place(this.cursor);
    this.#options.write(cells.map((at) => ({ ...at, text: "." })), `erase ${this.#run}`);
  }

  /** @param {string} typed */
  #take(typed) {
    const letters = typed.replace(/\s/g, "");
    if (typed === " ") this.turn();
    else if (/^\p{L}+$/u.test(letters)) this.type([...letters]);
    else if (letters && !this.#options.sign?.(letters)) this.#options.complain(t(`“${letters}” is not a letter.`, `«${letters}» — не буква.`));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { row, col, down } = this.cursor, [dr, dc] = arrows[event.key] ?? [0, 0];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (dr || dc) this.moveTo(this.#cells[row + dr]?.[col + dc] ? { row: row + dr, col: col + dc, down } : this.cursor, event.shiftKey);
    else if (event.key === "Home") this.moveTo({ row, col: 0, down });
    else if (event.key === "End") this.moveTo({ row, col: this.#cells[0].length - 1, down });
    else if (event.key === "Enter") this.turn();
    else if (event.key === "Backspace") this.erase();
    else if (event.key === "Delete") this.#clear(this.selection?.filter((at) => this.#options.read(at) !== "#") ?? [{ row, col }]);
    else return;
    event.preventDefault();
  }
}

/** @type {(text: string) => string[][]} */
export const cellsOf = (text) => text.split("/").map((line) => line.match(/\[[^\]]*\]|./gu) ?? []);

/** @type {(cells: string[][]) => string} */
export const textOf = (cells) => cells.map((line) => line.join("")).join("/");

/**
 * Returns a grid's text with some cells changed.
 * @type {(text: string, edits: (At & {text: string})[]) => string}
 */
export function edited(text, edits) {
  const cells = cellsOf(text);
  for (const edit of edits) cells[edit.row][edit.col] = edit.text;
  return textOf(cells);
}

/**
 * Returns a grid's text cut or padded to a size.
 * @type {(text: string, rows: number, cols: number) => string}
 */
export function resized(text, rows, cols) {
  const cells = cellsOf(text);
  return textOf(Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => cells[row]?.[col] ?? ".")));
}

/** @type {(text: string) => {rows: number, cols: number} | undefined} */
export function sizeOf(text) {
  const cells = cellsOf(text);
  return cells.every((line) => line.length > 0 && line.length === cells[0].length) ? { rows: cells.length, cols: cells[0].length } : undefined;
}

/**
 * Returns a letter's capital, or the letter if that would be two, as for ß.
 * @param {string} letter
 */
export const capital = (letter) => ([...letter.toUpperCase()].length === [...letter].length ? letter.toUpperCase() : letter);

/**
 * Returns a letter's small form, without the dot that İ would gain.
 * @param {string} letter
 */
export const small = (letter) => [...letter.toLowerCase()][0];

/** @param {At} at */
export const cellName = ({ row, col }) => t(`row ${row + 1}, column ${col + 1}`, `строка ${row + 1}, столбец ${col + 1}`);
