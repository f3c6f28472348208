import { button, enable, field, fill, form, h, mistakeFor, numberSelect, row, setText } from "../dom.js";
import { capital, cellName, cellsOf, edited, Grid, resized, sizeOf, small } from "../grid.js";
import { count, t } from "../language.js";

const maxSide = 15;

// seen has the rectangles that Another has moved on from, with spaces between them.
/** @type {import("../types.js").Screen<"grid" | "distinct" | "symmetric" | "anyWords" | "seed" | "seen" | "count">} */
export const rectangles = {
  name: "rectangles",
  title: () => t("Rectangles", "Квадраты"),
  fields: { grid: [resized("", 4, 4), /^[\p{L}./]+$/u], distinct: ["", /^1?$/], symmetric: ["", /^1?$/], anyWords: ["", /^1?$/], seed: ["0", /^\d{1,9}$/], seen: [""], count: ["", /^1?$/] },
  inOlderLinks: { anyWords: "1" }, // their seeds chose among all words
  isWhole({ grid }) {
    const size = sizeOf(grid);
    return size !== undefined && Math.max(size.rows, size.cols) <= maxSide;
  },
  example: (language) => ({ grid: language === "ru" ? "барс/...т/..../трон" : "child/...../p..../state", distinct: "1" }),
  blank: ({ grid, distinct, symmetric, anyWords }) => ({ grid: grid.replace(/[^/]/gu, "."), distinct, symmetric, anyWords }),
  describe: ({ grid }) => grid.replaceAll("/", " "),
  withoutSearch: () => ({ count: "" }),
  letters: ({ grid }) => grid,

  mount(page) {
    const controls = form(page), anew = { seed: "0", seen: "", count: "" };
    /** @type {string[]} */
    let found = [];
    let isCounting = false;
    const grid = new Grid("grid", {
      label: t("Rectangle", "Прямоугольник"), moved: draw,
      read: ({ row, col }) => cellsOf(page.state.grid)[row][col],
      write: (edits, run) => page.change({ grid: edited(page.state.grid, edits.map((e) => ({ ...e, text: small(e.text) }))), ...anew }, run),
      complain: (text) => page.complain("grid", text),
    });
    const rows = numberSelect(1, maxSide), cols = numberSelect(1, maxSide);
    for (const side of [rows, cols]) {
      side.addEventListener("change", () => page.change({ grid: resized(page.state.grid, Number(rows.value), Number(cols.value)), ...anew }));
    }
    const another = button(t("Another", "Другой"), () => page.change({ seed: `${Number(page.state.seed) + 1}`, seen: `${page.state.seen} ${found.join("/")}`.trim(), count: "" }), "primary");
    const summary = h("div", { id: "summary", role: "status" }), total = h("p", { id: "total", class: "summary", role: "status" });
    /** @type {(name: "distinct" | "symmetric" | "anyWords", label: string) => HTMLElement} */
    const option = (name, label) => controls.field(name, label, h("input", { type: "checkbox" }), { patch: () => anew });

    const root = h("div", { class: "columns wide" },
      h("div", {}, h("div", { class: "paper" }, grid.root), mistakeFor("grid"),
        row(another, button(t("Count them all", "Сосчитать все"), () => page.change({ count: "1" })),
          button(t("Clear", "Стереть"), () => page.change({ grid: page.state.grid.replace(/\p{L}/gu, "."), ...anew }))),
        h("p", { id: "grid-hint", class: "hint" }, t("Every row and every column is a word. Type the letters that must stay; Space turns.",
          "Каждая строка и каждый столбец — слово. Впечатайте буквы, которые должны остаться; пробел меняет направление."))),
      h("div", { class: "panel" }, total, summary, row(field("rows", t("Rows", "Строк"), rows), field("cols", t("Columns", "Столбцов"), cols)),
        option("distinct", t("No word twice", "Слова без повторов")), option("symmetric", t("The same across and down", "Одинаково по строкам и столбцам")),
        option("anyWords", t("Do not put everyday words first", "Не предпочитать частые слова"))));

    function draw() {
      const typed = cellsOf(page.state.grid), shown = found.map((line) => [...line]);
      grid.draw(typed.length, typed[0].length, (at) => {
        const cell = typed[at.row][at.col], text = capital(cell === "." ? (shown[at.row]?.[at.col] ?? "") : cell);
        return { text, look: [cell === "." && "found"], label: `${text || t("empty", "пусто")}, ${cellName(at)}` };
      });
    }

    /** @param {string[]} lines */
    function showFound(lines) {
      found = lines;
      enable(another, lines.length > 0);
      const columns = [...(lines[0] ?? "")].map((_, col) => lines.map((line) => [...line][col]).join(""));
      /** @type {(heading: string, list: string[]) => HTMLElement} */
      const words = (heading, list) => h("p", {}, h("b", {}, heading), " ", list.join(", "));
      fill(summary, ...(lines.length ? [words(t("Across:", "По строкам:"), lines), words(t("Down:", "По столбцам:"), columns)] : []));
      draw();
    }

    return {
      root,
      mainField: "grid",
      clear: () => isCounting || showFound([]),
      async show(state, ask) {
        const size = sizeOf(state.grid) ?? { rows: 1, cols: 1 };
        const question = { ...size, pattern: state.grid, distinct: state.distinct !== "", symmetric: state.symmetric !== "" };
        controls.show(state);
        [rows.value, cols.value] = [`${size.rows}`, `${size.cols}`];
        setText(total, "");
        isCounting = false;
        showFound([]);
        const rectangle = await ask("rectangle", { ...question, anyWords: state.anyWords !== "", seed: Number(state.seed), seen: state.seen.split(" ") });
        showFound(rectangle.rows);
        isCounting = true;
        if (rectangle.isLast) {
          enable(another, false);
          setText(total, t("There is no other: you have seen them all.", "Других нет: вы видели все."));
        }
        if (rectangle.rows.length === 0) page.complain("grid", `${t("There is no such rectangle.", "Такого прямоугольника нет.")} ${rectangle.reason}`);
        if (state.count) setText(total, count(BigInt((await ask("count", question)).count), "rectangle|rectangles", "прямоугольник|прямоугольника|прямоугольников"));
      },
    };
  },
};
