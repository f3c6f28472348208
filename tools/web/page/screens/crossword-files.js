// A crossword's ways in and out: files and the printer.

import { fill, h, picture } from "../dom.js";
import { t } from "../language.js";
import { heldClues, linesOf } from "./crossword-clues.js";
import { entriesOf } from "./crossword-entries.js";

/** @typedef {import("../types.js").Page<import("./crossword.js").Field>} Page */

/** @type {(page: Page, file: Blob) => void} */
export function openPuzzle(page, file) {
  page.act(async (ask) => {
    const draft = await ask("puzzle", {}, file);
    page.open({ ...draft, clues: linesOf(draft.clues), symmetry: page.state.symmetry });
  });
}

/** @type {(page: Page, grid: string, extension: "ipuz" | "puz") => void} */
export function savePuzzle(page, grid, extension) {
  const { marks, title, author, copyright, notes, source } = page.state, clues = heldClues(page.state, grid);
  page.act(async (ask) => {
    const { file } = await ask("save", { grid, marks, title, author, copyright, notes, source, clues, puz: extension === "puz" });
    const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: extension === "puz" ? "application/x-crossword" : "application/x-ipuz" }));
    h("a", { href, download: `${title.trim() || "crossword"}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/**
 * Makes the text and the grid as large as one sheet allows. A puzzle that is too long even in small type runs on to another.
 * @param {HTMLElement} sheet
 */
function fitToSheet(sheet) {
  const pixelsInCm = 96 / 2.54, height = 25 * pixelsInCm; // Letter is the shorter paper, and this leaves its margins
  for (let points = 12; points >= 6; points -= 0.25) {
    sheet.style.fontSize = `${points}pt`;
    if (sheet.offsetHeight <= height) return;
  }
}

/** What is printed: the empty grid with its clues, and the solution on a sheet of its own. */
export function printSheet() {
  const root = h("div", { class: "sheet" });
  return {
    root,
    /** @type {(state: import("./crossword.js").State, grid: string, pictures: import("../answers.js").GridPictures) => void} */
    show(state, grid, { puzzle, solution }) {
      /** @type {(heading: string, down: boolean) => HTMLElement[]} */
      function list(heading, down) {
        const clues = heldClues(state, grid), entries = entriesOf(state).filter((entry) => entry.down === down);
        return [h("h3", {}, heading), h("ol", {}, ...entries.map((entry) => h("li", {}, h("b", {}, `${entry.number}`), h("span", {}, clues[entry.place] ?? ""))))];
      }
      onbeforeprint = () => {
        const first = h("div", { class: "puzzle" },
          h("h2", {}, state.title || t("Crossword", "Кроссворд")), h("p", {}, [state.author, state.copyright].filter(Boolean).join(" · ")), h("p", {}, state.notes),
          picture(puzzle), h("div", { class: "clues" }, ...list(t("Across", "По горизонтали"), false), ...list(t("Down", "По вертикали"), true)));
        fill(root, first, /\p{L}/u.test(grid) && h("div", { class: "solution" }, h("h2", {}, t("Solution", "Ответы")), picture(solution)));
        fitToSheet(first);
      };
    },
  };
}
