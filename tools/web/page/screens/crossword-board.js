// A crossword's grid on the screen, with the tools that draw on it.

import { field, h, select, verbatim } from "../dom.js";
import { capital, cellName, cellsOf, Grid, small } from "../grid.js";
import { t } from "../language.js";
import { titleOf } from "./crossword-clues.js";
import { markSwitched } from "./crossword-edits.js";
import { includes, lettersOf, markAt, markSet, withFill } from "./crossword-entries.js";
import { openPuzzle } from "./crossword-files.js";

/** @import { At } from "../grid.js" */
/** @import { Field, State } from "./crossword.js" */
/** @import { Entry } from "./crossword-entries.js" */

/**
 * @param {import("../types.js").Page<Field>} page
 * @param {{write(edits: (At & {text: string})[], run?: string): void, change(patch: Partial<State>): void}} actions
 */
export function crosswordBoard(page, { write, change }) {
  /** @param {At} at */
  const read = ({ row, col }) => cellsOf(withFill(page.state.grid, page.state.fill))[row][col];
  const chosen = () => grid.selection ?? [grid.cursor];
  /** @param {"o" | "r" | "b"} kind */
  const mark = (kind) => () => change(markSwitched(page.state, chosen(), kind));
  const switchBlock = () => write(chosen().map((at) => ({ ...at, text: read(grid.cursor) === "#" ? "." : "#" })));
  /** What a typed sign does, and a tap if the tool is that sign. @type {Record<string, (() => void) | undefined>} */
  const signs = { ".": switchBlock, "#": switchBlock, "*": mark("o"), "|": mark("r"), _: mark("b"), "[": () => rebus.focus() };
  /** @param {string} sign */
  const useSign = (sign) => Object.hasOwn(signs, sign) && (signs[sign]?.(), true);

  const tool = select([["", t("types", "ввод")], ["#", t("puts a block", "чёрная клетка")], ["*", t("puts a circle", "кружок")],
    ["|", t("puts a bar to the right", "черта справа")], ["_", t("puts a bar below", "черта снизу")], ["select", t("selects: two corners", "выделение: два угла")]]);
  tool.addEventListener("change", () => ([grid.touchKeyboard, grid.tapSelects] = [tool.value === "", false]));

  const grid = new Grid("grid", {
    label: t("Crossword", "Кроссворд"), read, moved: page.refresh, canSelect: true, sign: useSign,
    write: (edits, run) => write(edits.map((edit) => ({ ...edit, text: small(edit.text) })), run),
    complain: (text) => page.offer(text),
    tap() {
      grid.tapSelects = tool.value === "select" && !grid.selection;
      return tool.value === "select" || useSign(tool.value);
    },
    paste(text) {
      const open = () => openPuzzle(page, new Blob([text]));
      if (page.isExample || !/[^./]/.test(page.state.grid)) open();
      else page.offer(t("The pasted text has several rows, so it was not typed in.", "Во вставленном тексте несколько строк, поэтому он не вписан."), t("Open it as a new crossword", "Открыть как новый кроссворд"), open);
    },
  });

  const rebus = h("input", { type: "text", class: "letters", maxlength: 20, ...verbatim });
  rebus.addEventListener("input", () => {
    const letters = [...rebus.value.normalize().replace(/[^\p{L}\p{N}]/gu, "")].map(small).join("");
    write([{ ...grid.cursor, text: /^\p{L}?$/u.test(letters) ? letters || "." : `[${letters}]` }], `rebus ${markAt(grid.cursor, "")}`);
  });

  return {
    grid,
    tool: field("tool", t("A tap", "Касание"), tool),
    rebus: field("rebus", t("Several letters in the cell", "Несколько букв в клетке"), rebus),
    /** @type {(shown: string, entries: Entry[], looks: {current?: Entry, faulty: At[], unlisted: At[]}) => void} */
    draw(shown, entries, { current, faulty, unlisted }) {
      const typed = cellsOf(page.state.grid), cells = cellsOf(shown), marks = markSet(page.state.marks), selection = grid.selection ?? [];
      const here = lettersOf(cells[grid.cursor.row][grid.cursor.col]).replace(/[.#]/, "");
      if (document.activeElement !== rebus) rebus.value = here;
      grid.draw(cells.length, cells[0].length, (at) => {
        const cell = cells[at.row][at.col], text = /^[.#]$/.test(cell) ? "" : capital(lettersOf(cell)), isCurrent = current && includes(current.cells, at);
        /** Each is a class, and what a screen reader says of it. @type {[string, string, boolean][]} */
        const looks = [
          ["block", t("block", "чёрная"), cell === "#"], ["found", text && t("the solver's", "от решателя"), typed[at.row][at.col] === "."],
          ["current", current ? titleOf(current) : "", Boolean(isCurrent)], ["selected", t("selected", "выделена"), includes(selection, at)],
          ["circled", t("circled", "в кружке"), marks.has(markAt(at, "o"))], ["bar-right", t("bar to the right", "черта справа"), marks.has(markAt(at, "r"))],
          ["bar-below", t("bar below", "черта снизу"), marks.has(markAt(at, "b"))], ["rebus", "", [...text].length > 1], ["long", "", [...text].length > 3],
          ["unlisted", t("not in the list", "нет в списке"), includes(unlisted, at)], ["fault", t("at fault", "не сходится"), includes(faulty, at)],
        ];
        const held = looks.filter(([, , holds]) => holds);
        return {
          text, corner: `${entries.find((entry) => entry.row === at.row && entry.col === at.col)?.number ?? ""}`, look: held.map(([name]) => name),
          label: [cell !== "#" && (text || t("empty", "пусто")), ...held.map(([, said]) => said), cellName(at)].filter(Boolean).join(", "),
        };
      });
    },
  };
}
