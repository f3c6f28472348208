import { choices } from "../choices.js";
import { button, enable, field, fileButton, fill, form, h, mistakeFor, numberSelect, row, select, setText, verbatim, wordText } from "../dom.js";
import { capital, cellsOf, edited, resized, sizeOf } from "../grid.js";
import { count, digits, t } from "../language.js";
import { crosswordBoard } from "./crossword-board.js";
import { answersOf, byPlace, clueList, heldClues, linesOf, titleOf } from "./crossword-clues.js";
import { lockSwitched, withSize, written } from "./crossword-edits.js";
import { editsFor, entriesOf, entryAt, includes, lockedIn, withFill, withFree, wordsIn } from "./crossword-entries.js";
import { openPuzzle, printSheet, savePuzzle } from "./crossword-files.js";

/** @import { Filled, Flaw } from "../answers.js" */
/** @import { At } from "../grid.js" */
/** @import { Entry } from "./crossword-entries.js" */

/**
 * grid has the locked letters, and fill the solver's too. A seed with no fill asks for one. struck lists words that the solver
 * must not use. source is the file that the puzzle came from, whose other fields are saved with it.
 * @typedef {"grid" | "fill" | "marks" | "seed" | "theme" | "struck" | "symmetry" | "title" | "author" | "copyright" | "notes" | "clues" | "answers" | "source"} Field
 * @typedef {Record<Field, string>} State
 */

const maxSide = 25;
const gridPattern = /^([\p{L}#./]|\[[^[\]/#.]+\])*$/u;
/** The milliseconds after a typed letter in which the next one may come before the fill is mended. */
const typingPause = 250;

/** @param {State} state */
const keyOf = ({ grid, fill: filled, marks }) => [grid, filled, marks].join();
/** @param {State} state */
const struckIn = ({ struck }) => struck.toLowerCase().split(/[,;]/).map((word) => word.replace(/\P{L}/gu, "")).filter(Boolean);

/** @type {import("../types.js").Screen<Field>} */
export const crossword = {
  name: "crossword",
  title: () => t("Crossword", "Кроссворд"),
  fields: {
    grid: [resized("", 5, 5), gridPattern], fill: ["", gridPattern], marks: ["", /^(\d+\.\d+([orb]|n\d{1,4})( |$))*$/], seed: ["", /^\d{0,9}$/],
    symmetry: ["turn", /^(turn|mirror|none)$/], theme: [""], struck: [""], title: [""], author: [""], copyright: [""], notes: [""],
    clues: ["", /^(\d+\.\d+[ad] [^\n]*(\n|$))*$/], answers: [""], source: [""],
  },
  unshared: ["source"],
  isWhole(state) {
    const size = sizeOf(state.grid);
    return size !== undefined && Math.max(size.rows, size.cols) <= maxSide && (!state.fill || JSON.stringify(sizeOf(state.fill)) === JSON.stringify(size));
  },
  example: (language) => ({ grid: language === "ru" ? "кни../.#.#./слово/.#.#./....." : "#pl../...../...../...../....#", seed: "0" }),
  blank: ({ grid, symmetry, author }) => ({ grid: resized("", cellsOf(grid).length, cellsOf(grid)[0].length), symmetry, author }),
  describe: (state) => state.title || (state.fill || state.grid).replaceAll("/", " "),
  withoutSearch: (state) => (state.fill ? {} : { seed: "" }),
  letters: ({ grid, theme }) => grid + theme,

  mount(page) {
    const controls = form(page);
    /** The listed word that is on show, with the fill mended around it. It goes when the cursor leaves its entry, or the grid changes. */
    let trial = { word: "", place: "", key: "", shown: "" };
    /** The state whose fill is to be mended, and the fill from before the edits of one run, which the new one stays near to. */
    let mending = { key: "", near: "", run: "", pause: 0 };
    /** What the last search had to say of a state. @type {{key: string, filled?: Filled}} */
    let outcome = { key: "" };
    /** The words that refills of the same entries have replaced, so that each gives new ones. @type {{places: string, words: string[]}} */
    let replaced = { places: "", words: [] };
    /** @type {Flaw[]} */
    let flaws = [];

    /** Each change first notes the words that the clues are for. @type {typeof page.change} */
    const change = (patch, run) => page.change({ answers: linesOf(answersOf(page.state)), ...patch }, run);
    const current = (entries = entriesOf(page.state)) => entryAt(entries, board.grid.cursor);
    /** Returns the grid as the player sees it, which is also what is saved and printed. */
    const shownGrid = () => (trial.word ? trial.shown : withFill(page.state.grid, page.state.fill));
    const nextSeed = () => (page.state.seed ? Number(page.state.seed) + 1 : 0);

    /** Writes cells, and has a whole fill mended around new letters. @type {(edits: (At & {text: string})[], run?: string) => void} */
    function write(edits, run) {
      const before = withFill(page.state.grid, page.state.fill), patch = written(page.state, edits);
      const goesOn = run !== undefined && run === mending.run, isNew = patch.fill !== before || goesOn;
      if (patch.fill && !patch.fill.includes(".") && isNew && edits.every(({ text }) => !/^[.#]$/.test(text))) {
        mending = { key: keyOf({ ...page.state, ...patch }), near: goesOn ? mending.near : before, run: run ?? "", pause: run ? typingPause : 0 };
      }
      change(patch, run);
    }
    const board = crosswordBoard(page, { write, change });
    /** @param {At & {down?: boolean}} at */
    const visit = ({ row: r, col, down = board.grid.cursor.down }) => board.grid.moveTo({ row: r, col, down });

    /** Reports whether every entry has a word, from the list or typed in full. */
    function isSound() {
      const typed = wordsIn(page.state.grid), open = entriesOf(page.state).filter((entry) => typed(entry).includes("."));
      return page.state.fill !== "" && !page.state.fill.includes(".") && !flaws.some((flaw) => flaw.kind === "unlisted" && open.some((entry) => entry.name === flaw.entries[0]));
    }
    const fillButton = button("", () => {
      if (!page.state.fill || isSound()) return change({ fill: "", seed: `${nextSeed()}` });
      mending = { key: keyOf(page.state), near: page.state.fill, run: "", pause: 0 };
      page.refresh();
    }, "primary");

    /** Returns the entries that lie mostly in the selection, or else those that touch it, or else the cursor's. @param {Entry[]} entries */
    function chosenEntries(entries) {
      const { selection } = board.grid, entry = current(entries);
      if (!selection) return entry ? [entry] : [];
      /** @param {number} share */
      const inside = (share) => entries.filter(({ cells }) => cells.filter((at) => includes(selection, at)).length > share * cells.length);
      return inside(0.5).length > 0 ? inside(0.5) : inside(0);
    }

    /** Gives other words to the chosen entries. @param {boolean} strikes whether their words are never to come back */
    function refill(strikes) {
      const { state } = page, entries = entriesOf(state), chosen = chosenEntries(entries), near = shownGrid();
      const places = chosen.map((entry) => entry.place).join(), words = chosen.map(wordsIn(near)).filter((word) => !word.includes("."));
      const struck = strikes ? [...new Set([...struckIn(state), ...words])].join(", ") : state.struck, grid = withFree(state.grid, entries, chosen);
      replaced = { places, words: [...(places === replaced.places ? replaced.words : []), ...words] };
      const question = { marks: state.marks, avoid: [...struckIn({ ...state, struck }), ...replaced.words] };
      /** @param {boolean} unlocks whether locked words may change too, unless the list lacks them */
      const search = (unlocks) => page.act(async (ask) => {
        const filled = await ask("fill", unlocks ? { ...question, grid: near, refill: chosen.map((entry) => entry.name).join() } : { ...question, grid, near });
        if (keyOf(page.state) !== keyOf(state)) return;
        const isChanged = !filled.reason && filled.fill !== near;
        const patch = isChanged ? { struck, grid: lockedIn(filled.fill, grid), fill: filled.fill } : { struck };
        if (!isChanged) replaced.words = [];
        outcome = { key: keyOf({ ...state, ...patch }), filled };
        change(patch);
        if (!isChanged && !unlocks && /\p{L}/u.test(grid)) page.offer(t("No other words suit the locked letters.", "С закреплёнными буквами других слов нет."), t("Change locked words too", "Менять и закреплённые"), () => search(true));
      });
      if (chosen.length > 0) search(false);
    }
    const lock = button("", () => change(lockSwitched(page.state, shownGrid(), board.grid.selection ?? current()?.cells ?? [])));
    const lockAll = button(t("Lock all", "Закрепить всё"), () => change({ grid: shownGrid(), fill: "", seed: "" }));

    function design() {
      const { state } = page, seed = nextSeed();
      page.act(async (ask) => {
        const filled = await ask("make", { rows: Number(rows.value), cols: Number(cols.value), theme: state.theme, avoid: struckIn(state), seed });
        const made = { grid: filled.grid, fill: filled.fill, marks: "", seed: `${seed}`, symmetry: "turn" };
        outcome = { key: keyOf({ ...state, ...made }), filled };
        if (page.state.clues) page.open({ ...made, theme: state.theme, struck: state.struck, author: state.author });
        else change({ ...made, source: "" });
      });
    }

    const rows = numberSelect(1, maxSide), cols = numberSelect(1, maxSide);
    for (const side of [rows, cols]) side.addEventListener("change", () => change(withSize(page.state, Number(rows.value), Number(cols.value))));
    const summary = h("p", { id: "summary", class: "summary", role: "status" });

    /** @type {(entry: Entry, word: string) => (At & {text: string})[]} */
    const editsOf = (entry, word) => editsFor(page.state.grid, entry, word);
    function useWord() {
      const entry = current();
      if (entry && trial.word) write(editsOf(entry, trial.word));
    }
    /** @param {string} word */
    function tryWord(word) {
      const entry = current(), { state } = page;
      if (entry) trial = { word, place: entry.place, key: keyOf(state), shown: edited(withFill(state.grid, state.fill), editsOf(entry, word)) };
      page.refresh();
    }
    const use = button(t("Put it in", "Вписать"), useWord);
    const fits = choices("fits", { label: t("Words that fit", "Подходящие слова"), look: "chips", onChoose: tryWord, onUse: useWord });

    /** A clue is for the word on show, so writing one locks that word. @type {(place: string, text: string, run?: string) => void} */
    function writeClue(place, text, run) {
      const { state } = page, entry = entriesOf(state).find((each) => each.place === place), shown = shownGrid();
      if (!entry) return;
      const grid = edited(state.grid, editsOf(entry, wordsIn(shown)(entry)));
      const clues = linesOf({ ...byPlace(state.clues), [place]: text }), answers = linesOf({ ...answersOf(state), [place]: "" });
      change({ ...(grid !== state.grid && { grid, fill: shown === grid ? "" : shown }), clues, answers }, run);
    }
    const clues = clueList({ write: writeClue, visit: (entry) => entry.place === current()?.place || visit(entry) });
    const flawCount = h("summary"), flawList = h("ul", { id: "flaws", class: "flaws" }), sheet = printSheet();
    /** @type {(name: Field, label: string) => HTMLElement} */
    const textField = (name, label) => controls.field(name, label, h("input", { type: "text" }));

    const root = h("div", { class: "stack" }, h("div", { class: "columns wide" },
      h("div", {},
        h("div", { class: "paper" }, board.grid.root), mistakeFor("grid"),
        row(fillButton, button(t("Refill", "Заменить"), () => refill(false)), button(t("Strike", "Вычеркнуть"), () => refill(true)), lock, lockAll),
        row(board.tool, board.rebus),
        h("p", { id: "grid-hint", class: "hint" }, t(
          "Type letters. A dot makes a block, * a circle, | or _ a bar. Space turns, and Shift selects. Black letters are locked, and blue ones are the solver's. "
          + "Refill gives the entry or the selection other words, and Strike also keeps the old ones out of this puzzle.",
          "Печатайте буквы. Точка ставит чёрную клетку, * — кружок, | или _ — черту. Пробел меняет направление, Shift выделяет. Чёрные буквы закреплены, синие подобрал решатель. "
          + "«Заменить» подбирает другие слова для строки или выделения, а «Вычеркнуть» ещё и запрещает прежние."))),
      h("div", { class: "panel" },
        row(summary, use), fits.root,
        row(controls.field("theme", t("Theme, with commas between its entries", "Тема: слова через запятую"), h("input", { type: "text", ...verbatim }),
          { patch: () => (page.state.fill ? {} : { seed: "" }) }), button(t("Design a grid", "Построить сетку"), design)),
        row(field("rows", t("Rows", "Строк"), rows), field("cols", t("Columns", "Столбцов"), cols),
          controls.field("symmetry", t("Symmetry", "Симметрия"), select([["turn", t("Half turn", "Поворот")], ["mirror", t("Mirror", "Зеркало")], ["none", t("None", "Нет")]]))),
        controls.field("struck", t("Struck words", "Вычеркнутые слова"), h("input", { type: "text", ...verbatim })),
        row(textField("title", t("Title", "Название")), textField("author", t("Author", "Автор"))),
        h("details", {}, h("summary", {}, t("Copyright and notes", "Права и примечания")),
          textField("copyright", t("Copyright", "Права")), controls.field("notes", t("Notes for the solver", "Примечания"), h("textarea", { rows: 2 }))),
        row(button(t("Save as ipuz", "Скачать ipuz"), () => savePuzzle(page, shownGrid(), "ipuz")), button(t("Save as .puz", "Скачать .puz"), () => savePuzzle(page, shownGrid(), "puz")),
          button(t("Print", "Печать"), () => page.act(async (ask) => {
            const { state } = page, shown = shownGrid();
            sheet.show(state, shown, await ask("pictures", { grid: shown, marks: state.marks }));
            print();
          })),
          fileButton(t("Open…", "Открыть…"), (file) => openPuzzle(page, file)),
          button(t("Clear the letters", "Стереть буквы"), () => change({ grid: page.state.grid.replace(/\[.*?\]|\p{L}/gu, "."), fill: "", seed: "" }))),
        mistakeFor("file"),
        h("details", { id: "check", open: true }, flawCount, flawList))),
    clues.root, sheet.root);

    /** @type {(entries: Entry[], fault?: string[]) => void} */
    function draw(entries, fault = []) {
      /** @param {string[]} names */
      const cellsNamed = (names) => entries.filter((entry) => names.includes(entry.name)).flatMap((entry) => entry.cells);
      const unlisted = cellsNamed(flaws.filter((flaw) => flaw.kind === "unlisted").flatMap((flaw) => flaw.entries)), entry = current(entries);
      board.draw(shownGrid(), entries, { current: entry, faulty: cellsNamed(fault), unlisted });
      clues.show(page.state, shownGrid(), entries, entry);
      const locks = (lockSwitched(page.state, shownGrid(), board.grid.selection ?? entry?.cells ?? []).grid ?? "").split(".").length <= page.state.grid.split(".").length;
      setText(lock, locks ? t("Lock", "Закрепить") : t("Unlock", "Открепить"));
      setText(fillButton, isSound() ? t("Fill again", "Иначе") : t("Fill", "Заполнить"));
    }

    /** @type {(found: Flaw[], entries: Entry[]) => void} */
    function showFlaws(found, entries) {
      if (found === flaws) return;
      flaws = found;
      setText(flawCount, found.length > 0 ? `${t("Check", "Проверка")}: ${count(found.length, "flaw|flaws", "замечание|замечания|замечаний")}` : t("Check: no flaws", "Проверка: замечаний нет"));
      fill(flawList, ...found.map((flaw) => {
        const [cell] = flaw.cells ?? [], at = cell ? { row: cell[0], col: cell[1] } : entries.find((entry) => entry.name === flaw.entries[0]);
        return h("li", {}, at ? button(flaw.reason, () => visit(at)) : flaw.reason);
      }));
    }

    function clear() {
      mending.key = "";
      fits.draw(undefined, () => []);
      setText(summary, "");
      use.hidden = true;
    }

    /**
     * Asks for the fill that the state or the last edit calls for, and reports whether it did.
     * @type {(state: State, ask: import("../types.js").Ask) => Promise<boolean>}
     */
    async function findFill(state, ask) {
      const question = { grid: state.grid, marks: state.marks, avoid: struckIn(state) }, mends = mending.key === keyOf(state);
      if (!mends && (!state.seed || state.fill)) return false;
      if (mends) await new Promise((resolve) => setTimeout(resolve, mending.pause));
      const filled = await ask("fill", mends ? { ...question, near: mending.near } : { ...question, seed: Number(state.seed), theme: state.theme });
      const patch = filled.reason ? { seed: "" } : { grid: filled.grid, fill: filled.fill };
      [mending.key, outcome] = ["", { key: keyOf({ ...state, ...patch }), filled }];
      page.note(patch);
      return true;
    }

    /** Lists the words for an entry. For one that is typed in full, those are its replacements. @type {(state: State, entries: Entry[], entry: Entry, ask: import("../types.js").Ask) => Promise<import("../answers.js").DeadEnd>} */
    async function listFits(state, entries, entry, ask) {
      const word = wordsIn(state.grid)(entry), isTyped = !word.includes("."), near = wordsIn(withFill(state.grid, state.fill))(entry);
      const isUnlisted = isTyped && !trial.word && flaws.some((flaw) => flaw.kind === "unlisted" && flaw.entries[0] === entry.name);
      const grid = isTyped ? withFree(state.grid, entries, [entry]) : state.grid;
      const found = await ask("fits", { grid, marks: state.marks, entry: entry.name, near, avoid: [...struckIn(state), ...(isTyped ? [word] : [])] }), common = new Set(found.common);
      fits.draw(found, () => [{ items: found.words.map((value) => ({ value, content: [wordText(value, common.has(value))] })) }]);
      const number = isTyped ? count(found.count, "other word fits|other words fit", "другое слово|других слова|других слов") : count(found.count, "word fits|words fit", "слово|слова|слов");
      setText(summary, `${titleOf(entry)}: ${isUnlisted ? t(`${capital(word)} is not in the list; `, `${capital(word)} нет в списке; `) : ""}${number}`
        + (found.words.length < found.count ? t(`; ${digits(found.words.length)} listed`, `; показано ${digits(found.words.length)}`) : ""));
      return isTyped ? { reason: "", fault: [] } : found;
    }

    return {
      root,
      mainField: "grid",
      clear,
      async show(state, ask) {
        const size = sizeOf(state.grid) ?? { rows: 1, cols: 1 }, entries = entriesOf(state), { marks } = state;
        controls.show(state);
        [rows.value, cols.value] = [`${size.rows}`, `${size.cols}`];
        if (!board.grid.root.firstChild) board.grid.cursor.col = entries[0]?.row === 0 ? entries[0].col : 0;
        board.grid.keepCursorWithin(size);
        const entry = current(entries);
        if (trial.place !== entry?.place || trial.key !== keyOf(state)) trial.word = "";
        fits.choose(trial.word);
        use.hidden = !entry;
        enable(use, trial.word !== "");
        enable(lockAll, state.grid !== shownGrid());
        draw(entries);
        if (await findFill(state, ask)) return;

        /** @type {import("../answers.js").DeadEnd | undefined} */
        let end = outcome.key === keyOf(state) ? outcome.filled : undefined;
        if (end && outcome.filled?.notes) page.complain("theme", outcome.filled.notes);
        if (entry && trial.word && state.fill && !trial.shown.includes(".")) {
          const mended = await ask("fill", { grid: edited(state.grid, editsOf(entry, trial.word)), marks, avoid: struckIn(state), near: withFill(state.grid, state.fill) });
          [end, trial.shown] = [mended, mended.fill || trial.shown];
        }
        const shown = shownGrid();
        sheet.show(state, shown, await ask("pictures", { grid: shown, marks }));
        showFlaws(await ask("check", { grid: shown, marks, clued: Object.keys(heldClues(state, shown)) }), entries);
        draw(entries);
        const found = entry ? await listFits(state, entries, entry, ask) : clear();
        if (!end?.reason) end = found ?? undefined;
        if (end?.reason) page.complain("grid", `${t("The grid has no fill.", "Сетку не заполнить.")} ${end.reason}`);
        draw(entries, end?.fault);
      },
    };
  },
};
