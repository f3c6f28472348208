import { choices } from "../choices.js";
import { button, enable, field, fileButton, form, h, mistakeFor, numberSelect, row, select, setText, undoButton, verbatim, wordText } from "../dom.js";
import { capital, cellName, cellsOf, edited, Grid, resized, sizeOf } from "../grid.js";
import { count, digits, t } from "../language.js";
import { cluesOf, cluesText, openPuzzle, printSheet, savePuzzle } from "./crossword-files.js";

/** @import { Entry } from "../answers.js" */
/** @import { At } from "../grid.js" */

/**
 * grid has what the player typed, and fill the whole grid as the solver filled it. A seed with no fill asks for one.
 * @typedef {"grid" | "fill" | "seed" | "theme" | "symmetry" | "title" | "author" | "clues"} Field
 */

const maxSide = 25;

/** @type {(entry: Entry) => At[]} */
const cellsIn = ({ row, col, down, length }) => Array.from({ length }, (_, i) => (down ? { row: row + i, col } : { row, col: col + i }));

/** @type {(entry: Entry, at: At) => boolean} */
const covers = (entry, at) => cellsIn(entry).some(({ row, col }) => row === at.row && col === at.col);

/** @param {Entry} entry */
const titleOf = ({ number, down }) => `${number} ${down ? t("down", "по вертикали") : t("across", "по горизонтали")}`;

/** @type {import("../types.js").Screen<Field>} */
export const crossword = {
  name: "crossword",
  title: () => t("Crossword", "Кроссворд"),
  fields: {
    grid: [resized("", 5, 5), /^[\p{L}#./]+$/u], fill: ["", /^[\p{L}#/]*$/u], seed: ["", /^\d{0,9}$/], symmetry: ["turn", /^(turn|mirror|none)$/],
    theme: [""], title: [""], author: [""], clues: ["", /^(\d+\.\d+[ad] [^\n]*(\n|$))*$/],
  },
  isWhole({ grid, fill }) {
    const size = sizeOf(grid), typed = [...grid], filled = [...fill];
    const fits = filled.length === typed.length && typed.every((cell, i) => (cell === "." ? !"#/".includes(filled[i]) : /\p{L}/u.test(cell) || cell === filled[i]));
    return size !== undefined && Math.max(size.rows, size.cols) <= maxSide && (!fill || fits);
  },
  example: (language) => ({ grid: language === "ru" ? "кни../.#.#./слово/.#.#./....." : "#pl../...../...../...../....#", seed: "0" }),
  letters: ({ grid, theme }) => grid + theme,

  mount(page) {
    const controls = form(page);
    /** @type {Entry[]} */
    let entries = [];
    /** @type {string[]} */
    let fault = [];
    let word = ""; // the one chosen for the current entry
    /** What the last fill had to say, which holds until the grid changes. */
    let outcome = { grid: "", theme: "", reason: "", leftOut: "", fault };

    const size = () => sizeOf(page.state.grid) ?? { rows: 1, cols: 1 };
    /** @param {At} at */
    const read = ({ row, col }) => cellsOf(page.state.grid)[row][col];
    /** @type {(grid: string, run?: string) => void} */
    const edit = (grid, run) => page.change({ grid, fill: "", seed: "" }, run);
    const current = () => entries.filter((e) => covers(e, grid.cursor)).sort((a) => (a.down === grid.cursor.down ? -1 : 1)).at(0);

    /** Writes cells. A block that comes or goes takes its partner with it. @type {(edits: (At & {text: string})[], run?: string) => void} */
    function write(edits, run) {
      const { rows, cols } = size(), { symmetry } = page.state;
      const partners = edits.filter((e) => symmetry !== "none" && (e.text === "#") !== (read(e) === "#"))
        .map((e) => ({ row: symmetry === "turn" ? rows - 1 - e.row : e.row, col: cols - 1 - e.col, text: e.text === "#" ? "#" : "." }))
        .filter((e) => e.text === "#" || read(e) === "#");
      edit(edited(page.state.grid, [...partners, ...edits.map((e) => ({ ...e, text: e.text.toLowerCase() }))]), run);
    }
    const switchBlock = () => (write([{ ...grid.cursor, text: read(grid.cursor) === "#" ? "." : "#" }]), true);

    const blocks = h("input", { type: "checkbox" });
    blocks.addEventListener("change", () => (grid.touchKeyboard = !blocks.checked));
    const grid = new Grid("grid", {
      label: t("Crossword", "Кроссворд"), read, write, moved: page.refresh,
      complain: (text) => page.complain("grid", text),
      sign: (sign) => (sign === "." || sign === "#") && switchBlock(),
      tap: () => blocks.checked && switchBlock(),
      paste: (text) => openPuzzle(page, new Blob([text])),
    });

    const rows = numberSelect(1, maxSide), cols = numberSelect(1, maxSide);
    for (const side of [rows, cols]) side.addEventListener("change", () => edit(resized(page.state.grid, Number(rows.value), Number(cols.value))));
    const fillButton = button("", () => page.change({ fill: "", seed: `${page.state.seed ? Number(page.state.seed) + 1 : 0}` }), "primary");
    const keep = button(t("Keep the fill", "Закрепить"), () => edit(page.state.fill)), undo = undoButton(page);
    const summary = h("p", { id: "summary", class: "summary", role: "status" });

    function useWord() {
      const entry = current();
      if (entry && word) write(cellsIn(entry).map((at, i) => ({ ...at, text: [...word][i] })));
    }
    const use = button(t("Put it in", "Вписать"), useWord);
    const fits = choices("fits", { label: t("Words that fit", "Подходящие слова"), look: "chips", onChoose: (chosen) => choose(chosen), onUse: useWord });
    const clue = h("input", { type: "text" }), clueField = field("clue", t("Clue", "Определение"), clue);
    clue.addEventListener("input", () => {
      const place = current()?.place;
      if (place) page.change({ clues: cluesText({ ...cluesOf(page.state.clues), [place]: clue.value }) }, `clue ${place}`);
    });
    const sheet = printSheet();

    const root = h("div", {}, h("div", { class: "columns wide" },
      h("div", {},
        h("div", { class: "paper" }, grid.root), mistakeFor("grid"),
        row(fillButton, keep, undo, field("blocks", t("Tap for blocks", "Рисовать чёрные"), blocks)),
        h("p", { id: "grid-hint", class: "hint" }, t("Type letters. A dot makes a block, and Space turns. Blue letters are the solver's, and go when you type.",
          "Печатайте буквы. Точка ставит чёрную клетку, пробел меняет направление. Синие буквы подобраны и исчезнут при вводе."))),
      h("div", { class: "panel" },
        row(summary, use), fits.root, clueField,
        controls.field("theme", t("Theme words for the fill, with commas", "Слова темы для заполнения, через запятую"), h("input", { type: "text", ...verbatim }),
          { patch: () => (page.state.fill ? {} : { seed: "" }) }),
        row(field("rows", t("Rows", "Строк"), rows), field("cols", t("Columns", "Столбцов"), cols),
          controls.field("symmetry", t("Symmetry", "Симметрия"), select([["turn", t("Half turn", "Поворот")], ["mirror", t("Mirror", "Зеркало")], ["none", t("None", "Нет")]]))),
        row(controls.field("title", t("Title", "Название"), h("input", { type: "text" })), controls.field("author", t("Author", "Автор"), h("input", { type: "text" }))),
        row(button(t("Save as ipuz", "Скачать ipuz"), () => savePuzzle(page)), button(t("Print", "Печать"), () => print()),
          fileButton(t("Open…", "Открыть…"), (file) => openPuzzle(page, file))),
        mistakeFor("file"),
        row(button(t("Clear the letters", "Стереть буквы"), () => edit(page.state.grid.replace(/\p{L}/gu, "."))),
          button(t("Clear all", "Стереть всё"), () => page.change({ grid: resized("", size().rows, size().cols), fill: "", seed: "", theme: "", title: "", clues: "" }))))),
    sheet.root);

    /** @param {string} chosen */
    function choose(chosen) {
      word = chosen;
      fits.choose(word);
      enable(use, word !== "");
      draw();
    }

    function draw() {
      const typed = cellsOf(page.state.grid), entry = current();
      const trial = entry && word && edited(page.state.grid, cellsIn(entry).map((at, i) => ({ ...at, text: [...word][i] })));
      const shown = cellsOf(trial || page.state.fill || page.state.grid), faulty = entries.filter((e) => fault.includes(e.name));
      grid.draw(typed.length, typed[0].length, (at) => {
        const cell = typed[at.row][at.col], letter = cell === "." ? shown[at.row][at.col] : cell;
        if (cell === "#") return { text: "", look: ["block"], label: `${cellName(at)}, ${t("block", "чёрная")}` };
        const text = letter === "." ? "" : capital(letter), isCurrent = entry && covers(entry, at), isFaulty = faulty.some((e) => covers(e, at));
        return {
          text, corner: `${entries.find((e) => e.row === at.row && e.col === at.col)?.number ?? ""}`,
          look: [cell === "." && "found", isCurrent && "current", isFaulty && "fault"],
          label: [text || t("empty", "пусто"), isCurrent && titleOf(entry), cellName(at), isFaulty && t("at fault", "не сходится")].filter(Boolean).join(", "),
        };
      });
    }

    function clear() {
      fits.draw(undefined, () => []);
      setText(summary, "");
      choose("");
    }

    /** @param {import("../answers.js").DeadEnd} end */
    function showDeadEnd(end) {
      fault = end.fault;
      if (end.reason) page.complain("grid", `${t("The grid has no fill.", "Сетку не заполнить.")} ${end.reason}`);
      draw();
    }

    return {
      root,
      mainField: "grid",
      clear,
      stopped: () => !page.state.fill && page.state.seed && page.change({ seed: "" }, "quiet"),
      async show(state, ask) {
        controls.show(state);
        [rows.value, cols.value] = [`${size().rows}`, `${size().cols}`];
        setText(fillButton, state.fill ? t("Fill again", "Иначе") : t("Fill", "Заполнить"));
        enable(keep, state.fill !== "");
        enable(undo, page.canUndo);
        const shape = state.grid.replace(/\p{L}/gu, ".");
        if (root.dataset.shape !== shape) [entries, fault, root.dataset.shape] = [[], [], shape];
        if (!grid.root.firstChild) grid.cursor.col = Math.max(0, cellsOf(shape)[0].indexOf("."));
        choose("");

        const numbered = await ask("entries", { grid: state.fill || state.grid });
        entries = numbered.entries;
        sheet.show(state, numbered);
        const entry = current();
        clueField.hidden = use.hidden = !entry;
        if (entry && clue.value !== (cluesOf(state.clues)[entry.place] ?? "")) clue.value = cluesOf(state.clues)[entry.place] ?? "";
        draw();

        if (state.seed && !state.fill) {
          const filled = await ask("fill", { grid: state.grid, seed: Number(state.seed), theme: state.theme });
          outcome = { ...filled, grid: state.grid, theme: state.theme };
          return page.change(filled.reason ? { seed: "" } : { fill: filled.rows.join("/") }, "quiet");
        }
        const holds = outcome.grid === state.grid && outcome.theme === state.theme;
        if (holds && outcome.leftOut) page.complain("theme", t(`No room was found for: ${outcome.leftOut}.`, `Не нашлось места для: ${outcome.leftOut}.`));
        if (!entry) return clear();
        const found = await ask("fits", { grid: state.grid, entry: entry.name }), common = new Set(found.common);
        fits.draw(found, () => [{ items: found.words.map((value) => ({ value, content: [wordText(value, common.has(value))] })) }]);
        setText(summary, `${titleOf(entry)}: ${count(found.count, "word fits|words fit", "слово|слова|слов")}`
          + (found.words.length < found.count ? t(`; ${digits(found.words.length)} listed`, `; показано ${digits(found.words.length)}`) : ""));
        showDeadEnd(holds && outcome.reason ? outcome : found);
      },
    };
  },
};
