import { choices } from "../choices.js";
import { button, enable, field, fileButton, form, h, mistakeFor, numberSelect, onTyping, row, select, setText, verbatim, wordText } from "../dom.js";
import { capital, cellName, cellsOf, edited, Grid, resized, sizeOf, small } from "../grid.js";
import { count, digits, t } from "../language.js";
import { answersOf, byPlace, cluesFor, linesOf } from "./crossword-clues.js";
import { cellsIn, covers, entryAt, isFillOf, withWord, wordIn } from "./crossword-entries.js";
import { openPuzzle, printSheet, savePuzzle } from "./crossword-files.js";

/** @import { Entry } from "../answers.js" */
/** @import { At } from "../grid.js" */

/**
 * grid has what the player typed, and fill the whole grid as the solver filled it. A seed with no fill asks for one.
 * source is the file that the puzzle came from, whose circles and other fields are saved with it.
 * @typedef {"grid" | "fill" | "seed" | "theme" | "symmetry" | "title" | "author" | "clues" | "answers" | "source"} Field
 */

const maxSide = 25;

/** @param {Entry} entry */
const titleOf = ({ number, down }) => `${number} ${down ? t("down", "по вертикали") : t("across", "по горизонтали")}`;

/** @type {import("../types.js").Screen<Field>} */
export const crossword = {
  name: "crossword",
  title: () => t("Crossword", "Кроссворд"),
  fields: {
    grid: [resized("", 5, 5), /^[\p{L}#./]+$/u], fill: ["", /^[\p{L}#/]*$/u], seed: ["", /^\d{0,9}$/], symmetry: ["turn", /^(turn|mirror|none)$/],
    theme: [""], title: [""], author: [""], clues: ["", /^(\d+\.\d+[ad] [^\n]*(\n|$))*$/], answers: [""], source: [""],
  },
  unshared: ["source"],
  isWhole({ grid, fill }) {
    const size = sizeOf(grid), typed = [...grid], filled = [...fill];
    const fits = filled.length === typed.length && typed.every((cell, i) => (cell === "." ? !"#/".includes(filled[i]) : /\p{L}/u.test(cell) || cell === filled[i]));
    return size !== undefined && Math.max(size.rows, size.cols) <= maxSide && (!fill || fits);
  },
  example: (language) => ({ grid: language === "ru" ? "кни../.#.#./слово/.#.#./....." : "#pl../...../...../...../....#", seed: "0" }),
  blank: ({ grid, symmetry, author }) => ({ grid: grid.replace(/[^/]/gu, "."), symmetry, author }),
  describe: ({ title, grid, fill }) => title || (fill || grid).replaceAll("/", " "),
  withoutSearch: ({ fill }) => (fill ? {} : { seed: "" }),
  letters: ({ grid, theme }) => grid + theme,

  mount(page) {
    const controls = form(page);
    /** @type {Entry[]} */
    let entries = [];
    /** @type {string[]} */
    let fault = [];
    /** The listed word that is on show. It goes when the cursor leaves its entry, or the grid or the fill changes. */
    let trial = { word: "", place: "", grid: "", fill: "" };
    /** What the last fill had to say, which holds until the grid changes. */
    let outcome = { grid: "", theme: "", reason: "", leftOut: "", fault };

    /** Each change first notes the words that the clues are for. @type {typeof page.change} */
    const change = (patch, run) => page.change({ answers: linesOf(answersOf(page.state)), ...patch }, run);
    const size = () => sizeOf(page.state.grid) ?? { rows: 1, cols: 1 };
    /** @param {At} at */
    const read = ({ row, col }) => cellsOf(page.state.grid)[row][col];
    /** @type {(grid: string, run?: string) => void} */
    const edit = (grid, run) => change({ grid, fill: "", seed: "" }, run);
    /** Changes letters, and keeps the fill if it has them. @type {(grid: string) => {grid: string, fill?: string, seed?: string}} */
    const withLetters = (grid) => (isFillOf(page.state.fill, grid) ? { grid } : { grid, fill: "", seed: "" });
    const current = () => entryAt(page.state.grid, grid.cursor);
    /** Returns the grid as the player sees it, which is also what is saved and printed. */
    function shownGrid() {
      const entry = current(), { state } = page;
      if (!entry || !trial.word) return state.fill || state.grid;
      const tried = withWord(state.grid, entry, trial.word);
      return isFillOf(state.fill, tried) ? state.fill : tried;
    }

    /** Writes cells. A block that comes or goes takes its partner with it. @type {(edits: (At & {text: string})[], run?: string) => void} */
    function write(edits, run) {
      const { rows, cols } = size(), { symmetry } = page.state;
      const partners = edits.filter((e) => symmetry !== "none" && (e.text === "#") !== (read(e) === "#"))
        .map((e) => ({ row: symmetry === "turn" ? rows - 1 - e.row : e.row, col: cols - 1 - e.col, text: e.text === "#" ? "#" : "." }))
        .filter((e) => e.text === "#" || read(e) === "#");
      const written = edited(page.state.grid, [...partners, ...edits.map((e) => ({ ...e, text: small(e.text) }))]);
      if (edits.some((e) => e.text === ".")) edit(written, run);
      else change(withLetters(written), run);
    }
    const switchBlock = () => (write([{ ...grid.cursor, text: read(grid.cursor) === "#" ? "." : "#" }]), true);

    const blocks = h("input", { type: "checkbox" });
    blocks.addEventListener("change", () => (grid.touchKeyboard = !blocks.checked));
    const grid = new Grid("grid", {
      label: t("Crossword", "Кроссворд"), read, write, moved: page.refresh,
      complain: (text) => page.complain("grid", text),
      sign: (sign) => (sign === "." || sign === "#") && switchBlock(),
      tap: () => blocks.checked && switchBlock(),
      paste(text) {
        const open = () => openPuzzle(page, new Blob([text]));
        if (page.isExample || !/[^./]/.test(page.state.grid)) open();
        else page.offer(t("The pasted text has several rows, so it was not typed in.", "Во вставленном тексте несколько строк, поэтому он не вписан."), t("Open it as a new crossword", "Открыть как новый кроссворд"), open);
      },
    });

    const rows = numberSelect(1, maxSide), cols = numberSelect(1, maxSide);
    for (const side of [rows, cols]) side.addEventListener("change", () => edit(resized(page.state.grid, Number(rows.value), Number(cols.value))));
    const fillButton = button("", () => change({ fill: "", seed: `${page.state.seed ? Number(page.state.seed) + 1 : 0}` }), "primary");
    const keep = button(t("Keep the fill", "Закрепить"), () => edit(page.state.fill));
    const summary = h("p", { id: "summary", class: "summary", role: "status" });

    function useWord() {
      const entry = current();
      if (entry && trial.word) write(cellsIn(entry).map((at, i) => ({ ...at, text: [...trial.word][i] })));
    }
    /** @param {string} word */
    function tryWord(word) {
      trial = { word, place: current()?.place ?? "", grid: page.state.grid, fill: page.state.fill };
      page.refresh();
    }
    const use = button(t("Put it in", "Вписать"), useWord);
    const fits = choices("fits", { label: t("Words that fit", "Подходящие слова"), look: "chips", onChoose: tryWord, onUse: useWord });
    const clue = h("input", { type: "text" }), clueField = field("clue", t("Clue", "Определение"), clue);
    /** A clue is for the word on show, so writing one keeps that word through any later fill. @type {(text: string, run?: string) => void} */
    function writeClue(text, run) {
      const entry = current(), { state } = page;
      if (!entry) return;
      const kept = withWord(state.grid, entry, wordIn(shownGrid(), entry));
      const clues = linesOf({ ...byPlace(state.clues), [entry.place]: text }), answers = linesOf({ ...answersOf(state), [entry.place]: "" });
      change({ ...(kept !== state.grid && withLetters(kept)), clues, answers }, run);
    }
    onTyping(clue, (run) => writeClue(clue.value, run));
    const oldClue = h("p", { id: "old-clue", class: "hint" });
    const oldClueRow = row(oldClue, button(t("Use it", "Оставить"), () => (writeClue(byPlace(page.state.clues)[current()?.place ?? ""]), clue.focus())));
    const sheet = printSheet();

    const root = h("div", {}, h("div", { class: "columns wide" },
      h("div", {},
        h("div", { class: "paper" }, grid.root), mistakeFor("grid"),
        row(fillButton, keep, field("blocks", t("Tap for blocks", "Рисовать чёрные"), blocks)),
        h("p", { id: "grid-hint", class: "hint" }, t("Type letters. A dot makes a block, and Space turns. Blue letters are the solver's. Writing a clue keeps its word.",
          "Печатайте буквы. Точка ставит чёрную клетку, пробел меняет направление. Синие буквы подобрал решатель. Определение закрепляет своё слово."))),
      h("div", { class: "panel" },
        row(summary, use), fits.root, clueField, oldClueRow,
        controls.field("theme", t("Theme words for the fill, with commas", "Слова темы для заполнения, через запятую"), h("input", { type: "text", ...verbatim }),
          { patch: () => (page.state.fill ? {} : { seed: "" }) }),
        row(field("rows", t("Rows", "Строк"), rows), field("cols", t("Columns", "Столбцов"), cols),
          controls.field("symmetry", t("Symmetry", "Симметрия"), select([["turn", t("Half turn", "Поворот")], ["mirror", t("Mirror", "Зеркало")], ["none", t("None", "Нет")]]))),
        row(controls.field("title", t("Title", "Название"), h("input", { type: "text" })), controls.field("author", t("Author", "Автор"), h("input", { type: "text" }))),
        row(button(t("Save as ipuz", "Скачать ipuz"), () => savePuzzle(page, shownGrid())), button(t("Print", "Печать"), () => page.act(async (ask) => {
          const shown = shownGrid();
          sheet.show(page.state, shown, await ask("entries", { grid: shown }));
          print();
        })),
          fileButton(t("Open…", "Открыть…"), (file) => openPuzzle(page, file))),
        mistakeFor("file"),
        row(button(t("Clear the letters", "Стереть буквы"), () => edit(page.state.grid.replace(/\p{L}/gu, ".")))))),
    sheet.root);

    function draw() {
      const typed = cellsOf(page.state.grid), shown = cellsOf(shownGrid()), place = current()?.place;
      const entry = entries.find((e) => e.place === place), faulty = entries.filter((e) => fault.includes(e.name));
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
      use.hidden = true;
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
      async show(state, ask) {
        controls.show(state);
        [rows.value, cols.value] = [`${size().rows}`, `${size().cols}`];
        setText(fillButton, state.fill ? t("Fill again", "Иначе") : t("Fill", "Заполнить"));
        const shape = state.grid.replace(/\p{L}/gu, ".");
        if (root.dataset.shape !== shape) [entries, fault, root.dataset.shape] = [[], [], shape];
        if (!grid.root.firstChild) grid.cursor.col = Math.max(0, cellsOf(shape)[0].indexOf("."));
        grid.keepCursorWithin(size());
        const place = current()?.place, { held, aside } = cluesFor(state, shownGrid());
        if (trial.place !== place || trial.grid !== state.grid || trial.fill !== state.fill) trial.word = "";
        fits.choose(trial.word);
        enable(use, trial.word !== "");
        enable(keep, state.fill === shownGrid());
        clueField.hidden = !place;
        if (place && clue.value !== (held[place] ?? "")) clue.value = held[place] ?? "";
        oldClueRow.hidden = !place || !aside[place];
        if (place && aside[place]) setText(oldClue, `${t("The clue for", "Определение для")} ${capital(answersOf(state)[place])}: ${aside[place]}`);
        draw();

        const numbered = await ask("entries", { grid: shownGrid() });
        entries = numbered.entries;
        sheet.show(state, shownGrid(), numbered);
        const entry = entries.find((e) => e.place === place);
        use.hidden = !entry;
        const setAside = entries.filter((e) => aside[e.place]).map(titleOf).join(", ");
        if (setAside && !trial.word) page.complain("clue", t(`These clues are set aside, as their words have changed: ${setAside}.`, `Эти определения отложены, так как их слова изменились: ${setAside}.`));
        draw();

        if (state.seed && !state.fill) {
          const filled = await ask("fill", { grid: state.grid, seed: Number(state.seed), theme: state.theme });
          outcome = { ...filled, grid: state.grid, theme: state.theme };
          return page.note(filled.reason ? { seed: "" } : { fill: filled.rows.join("/") });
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
