// A crossword's clues, and the ways in and out: ipuz files and the printer.

import { fill, h, picture } from "../dom.js";
import { t } from "../language.js";

/** @typedef {import("./crossword.js").Field} Field */
/** @typedef {import("../types.js").Page<Field>} Page */

/**
 * The state has a line for each clue: its entry's place, a space and the text.
 * @type {(text: string) => Record<string, string>}
 */
export const cluesOf = (text) => Object.fromEntries([...text.matchAll(/(\S+) ([^\n]*)/g)].map(([, place, clue]) => [place, clue]));

/** @param {Record<string, string>} clues */
export const cluesText = (clues) => Object.entries(clues).filter(([, clue]) => clue).map((pair) => pair.join(" ")).join("\n");

// The texts of ipuz are HTML. A parsed document runs no script and loads nothing.
/** @param {string} html */
const plain = (html) => new DOMParser().parseFromString(html.replace(/<br/gi, " <br"), "text/html").body.textContent.replace(/\s+/g, " ").trim();
/** @param {string} text */
const markup = (text) => h("p", {}, text).innerHTML;

/** @type {(clues: Record<string, string>, change: (text: string) => string) => Record<string, string>} */
const each = (clues, change) => Object.fromEntries(Object.entries(clues).map(([place, clue]) => [place, change(clue)]));

/** @type {(page: Page, file: Blob) => void} */
export function openPuzzle(page, file) {
  page.act(async (ask) => {
    const { grid, title, author, clues } = await ask("puzzle", {}, file);
    page.change({ grid, title: plain(title), author: plain(author), clues: cluesText(each(clues, plain)), fill: "", seed: "" });
  });
}

/** @param {Page} page */
export function savePuzzle(page) {
  page.act(async (ask) => {
    const { grid, fill, title, author, clues } = page.state;
    const { ipuz } = await ask("ipuz", { grid: fill || grid, title: markup(title), author: markup(author), clues: each(cluesOf(clues), markup) });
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
    /** @type {(state: Record<Field, string>, grid: import("../answers.js").NumberedGrid) => void} */
    show(state, { entries, puzzle, solution }) {
      const clues = cluesOf(state.clues);
      /** @type {(heading: string, down: boolean) => HTMLElement} */
      const list = (heading, down) => h("div", {}, h("h3", {}, heading),
        h("ol", {}, ...entries.filter((e) => e.down === down).map((e) => h("li", { value: e.number }, clues[e.place] ?? ""))));
      onbeforeprint = () => fill(root,
        h("h2", {}, state.title || t("Crossword", "Кроссворд")), h("p", {}, state.author), picture(puzzle),
        h("div", { class: "clues" }, list(t("Across", "По горизонтали"), false), list(t("Down", "По вертикали"), true)),
        /\p{L}/u.test(state.fill || state.grid) && h("div", { class: "solution" }, h("h2", {}, t("Solution", "Ответы")), picture(solution)));
    },
  };
}
