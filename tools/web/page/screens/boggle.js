import { choices } from "../choices.js";
import { button, enable, fill, form, h, picture, row, select, setText, verbatim, wordText } from "../dom.js";
import { cellName } from "../grid.js";
import { digits, points, t, words } from "../language.js";

/** @import { BoggleSolution } from "../answers.js" */

/** @param {string} rules */
const boardHint = (rules) => t(`Type or paste the rows. ${rules === "wordhunt" ? "q is a plain Q" : "q is Qu"}, [th] is one die, ? a blank, and a dot a hole.`,
  "Введите или вставьте строки. [ст] — один кубик, ?\u00a0— любая буква, точка — дырка.");

/** @param {BoggleSolution} solution */
const totalOf = ({ score, count, longest }) => `${points(score)}, ${words(count)}${longest && t(`; longest: ${longest}`, `; самое длинное: ${longest}`)}`;

/** Returns the words as they are listed: by score, the everyday ones first, and then the longest. @param {BoggleSolution} [solution] */
function inOrder(solution) {
  const common = new Set(solution?.common);
  return (solution?.words ?? []).toSorted((a, b) => b.score - a.score || Number(common.has(b.word)) - Number(common.has(a.word)) || b.word.length - a.word.length);
}

/** @param {BoggleSolution["words"]} found */
const byScore = (found) => [...new Set(found.map((w) => w.score))].map((score) => {
  const group = found.filter((w) => w.score === score);
  return { heading: `${points(score)} · ${words(group.length)}`, group };
});

/**
 * Returns what is printed: the board, and on a second sheet its words by score.
 * @type {(svg: string, solution: BoggleSolution, legend: string) => Node[]}
 */
function printed(svg, solution, legend) {
  const common = new Set(solution.common);
  return [h("h2", {}, t("Boggle", "Боггл")), picture(svg),
    h("div", { class: "solution" }, h("h2", {}, t("Answers", "Ответы")), h("p", {}, totalOf(solution)), h("p", {}, legend),
      ...byScore(solution.words.toSorted((a, b) => b.score - a.score)).flatMap(({ heading, group }) => [h("h3", {}, heading),
        h("ul", { class: "answers" }, ...group.map(({ word }) => h("li", {}, common.has(word) ? h("b", {}, word) : word)))]))];
}

const sizes = ["3x3", "3x4", "4x4", "4x5", "5x5", "6x6"];

/** @type {import("../types.js").Screen<"board" | "rules" | "size" | "word">} */
export const boggle = {
  name: "boggle",
  title: () => t("Boggle", "Боггл"),
  fields: { board: [""], rules: ["classic", /^(classic|big|superbig|wordhunt)$/], size: ["4x4", new RegExp(`^(${sizes.join("|")})$`)], word: [""] },
  example: (language) => ({ board: language === "ru" ? "крот\nаиса\nнелк\nтовр" : "pers\nlatg\nsine\nters" }),
  blank: ({ rules, size }) => ({ rules, size }),
  describe: ({ board }) => board,
  letters: ({ board }) => board.replace(/^\s*\d+\s*[xх]\s*\d+/i, ""),

  mount(page) {
    const controls = form(page);
    const question = () => {
      const { board, rules, size } = page.state, [rows, cols] = size.split("x").map(Number);
      return { board, rules, rows, cols };
    };
    const roll = button(t("Roll", "Бросить"), () => page.act(async (ask) => {
      const { board } = await ask("roll", { ...question(), seed: Math.floor(Math.random() * 2 ** 32) });
      page.change({ board: board.replaceAll("/", "\n"), word: "" });
    }), "primary");
    const figure = h("div", { class: "boggle-board" }), caption = h("p", { id: "path", class: "caption", role: "status" });
    const summary = h("p", { id: "summary", class: "summary", role: "status" }), legend = h("p", { class: "hint" });
    const list = choices("found", { label: t("Words on the board", "Слова на поле"), look: "chips", onChoose: (word) => page.note({ word }) });

    const sheet = h("div", { class: "sheet" }), printIt = button(t("Print", "Печать"), () => print());

    const columns = h("div", { class: "columns" },
      h("div", {},
        h("div", { class: "beside" },
          controls.field("board", t("Board", "Поле"), h("textarea", { rows: 5, class: "letters", ...verbatim }), {
            hint: boardHint(page.state.rules),
            patch: () => ({ word: "" }),
          }),
          h("div", { class: "stack" },
            controls.field("rules", t("Rules", "Правила"), select([["classic", t("Classic", "Обычные")], ["big", "Big Boggle"], ["superbig", "Super Big"], ["wordhunt", "Word Hunt"]])),
            row(controls.field("size", t("Size", "Размер"), select(sizes.map((size) => [size, size.replace("x", "×")]))), roll))),
        figure, caption, row(printIt)),
      h("div", {}, summary, list.root, legend));
    const root = h("div", {}, columns, sheet);

    /** @type {(solution: BoggleSolution | undefined, found: BoggleSolution["words"]) => void} */
    function showWords(solution, found) {
      const common = new Set(solution?.common);
      setText(summary, solution ? totalOf(solution) : "");
      setText(legend, [
        common.size > 0 && t(`Everyday words are bold: ${digits(common.size)}.`, `Частые слова выделены жирным: ${digits(common.size)}.`),
        solution && found.length < solution.count && t(`These are the best ${digits(found.length)}.`, `Показаны лучшие ${digits(found.length)}.`),
      ].filter(Boolean).join(" "));
      list.draw(solution, () => byScore(found).map(({ heading, group }) => ({ heading, items: group.map(({ word }) => ({ value: word, content: [wordText(word, common.has(word))] })) })));
    }

    function clear() {
      showWords(undefined, []);
      fill(figure);
      fill(caption);
      enable(printIt, false);
      onbeforeprint = () => fill(sheet);
    }

    return {
      root,
      mainField: "board",
      clear,
      async show(state, ask) {
        controls.show(state);
        setText(/** @type {Element} */ (root.querySelector("#board-hint")), boardHint(state.rules));
        if (!state.board.trim()) return clear();
        const solution = await ask("boggle", question()), found = inOrder(solution), chosen = found.find((w) => w.word === state.word) ?? found.at(0);
        const { svg, unsolved } = await ask("path", { ...question(), path: chosen?.path ?? [] });
        showWords(solution, found); // with the picture, so that the page is laid out once
        list.choose(chosen?.word);
        fill(figure, picture(svg));
        enable(printIt, true);
        onbeforeprint = () => fill(sheet, ...printed(unsolved, solution, legend.textContent));
        fill(caption, ...(chosen ? [h("b", {}, chosen.word), `: ${points(chosen.score)}`,
          h("span", { class: "unseen" }, `. ${chosen.path.map(([row, col]) => cellName({ row, col })).join("; ")}`)] : []));
      },
    };
  },
};
