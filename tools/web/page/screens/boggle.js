import { choices } from "../choices.js";
import { button, fill, form, h, picture, row, select, setText, verbatim, wordText } from "../dom.js";
import { cellName } from "../grid.js";
import { digits, points, t, words } from "../language.js";

/** @import { BoggleSolution } from "../answers.js" */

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

    const root = h("div", { class: "columns" },
      h("div", {},
        h("div", { class: "beside" },
          controls.field("board", t("Board", "Поле"), h("textarea", { rows: 5, class: "letters", ...verbatim }), {
            hint: t("Type or paste the rows. q is Qu, [th] is one die, ? a blank, and a dot a hole.", "Введите или вставьте строки. [ст] — один кубик, ?\u00a0— любая буква, точка — дырка."),
            patch: () => ({ word: "" }),
          }),
          h("div", { class: "stack" },
            controls.field("rules", t("Rules", "Правила"), select([["classic", t("Classic", "Обычные")], ["big", "Big Boggle"], ["superbig", "Super Big"], ["wordhunt", "Word Hunt"]])),
            row(controls.field("size", t("Size", "Размер"), select(sizes.map((size) => [size, size.replace("x", "×")]))), roll))),
        figure, caption),
      h("div", {}, summary, list.root, legend));

    /**
     * Lists the words, and returns them in that order.
     * @param {BoggleSolution} [solution]
     */
    function showWords(solution) {
      const common = new Set(solution?.common);
      const found = (solution?.words ?? []).toSorted((a, b) => b.score - a.score || Number(common.has(b.word)) - Number(common.has(a.word)) || b.word.length - a.word.length);
      setText(summary, solution ? `${points(solution.score)}, ${words(solution.count)}` : "");
      setText(legend, [
        common.size > 0 && t(`Everyday words are bold: ${digits(common.size)}.`, `Частые слова выделены жирным: ${digits(common.size)}.`),
        solution && found.length < solution.count && t(`These are the best ${digits(found.length)}.`, `Показаны лучшие ${digits(found.length)}.`),
      ].filter(Boolean).join(" "));
      list.draw(solution, () => [...new Set(found.map((w) => w.score))].map((score) => {
        const group = found.filter((w) => w.score === score);
        return { heading: `${points(score)} · ${words(group.length)}`, items: group.map(({ word }) => ({ value: word, content: [wordText(word, common.has(word))] })) };
      }));
      return found;
    }

    function clear() {
      showWords(undefined);
      fill(figure);
      fill(caption);
    }

    return {
      root,
      mainField: "board",
      clear,
      async show(state, ask) {
        controls.show(state);
        if (!state.board.trim()) return clear();
        const found = showWords(await ask("boggle", question())), chosen = found.find((w) => w.word === state.word) ?? found.at(0);
        list.choose(chosen?.word);
        fill(figure, picture((await ask("path", { ...question(), path: chosen?.path ?? [] })).svg));
        fill(caption, ...(chosen ? [h("b", {}, chosen.word), `: ${points(chosen.score)}`,
          h("span", { class: "unseen" }, `. ${chosen.path.map(([row, col]) => cellName({ row, col })).join("; ")}`)] : []));
      },
    };
  },
};
