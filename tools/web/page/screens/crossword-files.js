// A crossword's ways in and out: ipuz files and the printer.

import { fill, h, picture } from "../dom.js";
import { t } from "../language.js";
import { cluesFor, linesOf } from "./crossword-clues.js";

/** @typedef {import("./crossword.js").Field} Field */
/** @typedef {import("../types.js").Page<Field>} Page */

// The texts of ipuz are HTML. A parsed document runs no script and loads nothing.
/** @param {string} html */
const plain = (html) => new DOMParser().parseFromString(html.replace(/<br/gi, " <br"), "text/html").body.textContent.replace(/\s+/g, " ").trim();
/** @param {string} text */
const markup = (text) => h("p", {}, text).innerHTML;

/** @type {(clues: Record<string, string>, change: (text: string, place: string) => string) => Record<string, string>} */
const each = (clues, change) => Object.fromEntries(Object.entries(clues).map(([place, clue]) => [place, change(clue, place)]));

/** @type {(page: Page, file: Blob) => void} */
export function openPuzzle(page, file) {
  page.act(async (ask) => {
    const { grid, title, author, clues, source } = await ask("puzzle", {}, file);
    page.open({ grid, title: plain(title), author: plain(author), clues: linesOf(each(clues, plain)), source, symmetry: page.state.symmetry });
  });
}

/** @type {(page: Page, grid: string) => void} */
export function savePuzzle(page, grid) {
  const { title, author, source } = page.state, clues = cluesFor(page.state, grid).held;
  page.act(async (ask) => {
    const opened = source ? await ask("puzzle", {}, new Blob([source])) : undefined;
    /** A text that has not changed keeps the markup that its file had. @type {(text: string, original?: string) => string} */
    const html = (text, original = "") => (plain(original) === text ? original : markup(text));
    const { ipuz } = await ask("ipuz", {
      grid, source, title: html(title, opened?.title), author: html(author, opened?.author), clues: each(clues, (clue, place) => html(clue, opened?.clues[place])),
    });
    const href = URL.createObjectURL(new Blob([ipuz], { type: "application/x-ipuz" }));
    h("a", { href, download: `${title.trim() || "crossword"}.ipuz` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** What is printed: the empty grid with its clues, and the solution on a page of its own. */
export function printSheet() {
  const root = h("div", { class: "sheet" });
  return {
    root,
    /** @type {(state: Record<Field, string>, grid: string, numbered: import("../answers.js").NumberedGrid) => void} */
    show(state, grid, { entries, puzzle, solution }) {
      const clues = cluesFor(state, grid).held;
      /** @type {(heading: string, down: boolean) => HTMLElement} */
      const list = (heading, down) => h("div", {}, h("h3", {}, heading),
        h("ol", {}, ...entries.filter((e) => e.down === down).map((e) => h("li", { value: e.number }, clues[e.place] ?? ""))));
      onbeforeprint = () => fill(root,
        h("h2", {}, state.title || t("Crossword", "Кроссворд")), h("p", {}, state.author), picture(puzzle),
        h("div", { class: "clues" }, list(t("Across", "По горизонтали"), false), list(t("Down", "По вертикали"), true)),
        /\p{L}/u.test(grid) && h("div", { class: "solution" }, h("h2", {}, t("Solution", "Ответы")), picture(solution)));
    },
  };
}
