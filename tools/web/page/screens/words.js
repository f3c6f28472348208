import { button, fill, form, h, numberSelect, row, setText, verbatim, wordText } from "../dom.js";
import { capital } from "../grid.js";
import { count, digits, points, t } from "../language.js";
import { tileSelect, tileSets } from "./scrabble-games.js";

/** @import { WordList, WordReport } from "../answers.js" */

/** @param {NonNullable<WordReport["score"]>} score */
function scoreCard({ score, tiles = [] }) {
  const missing = [...new Set(tiles.filter((tile) => tile.missing).map((tile) => `“${tile.letter}”`))].join(", ");
  return h("section", { id: "score" }, h("h2", {}, `${t("Tiles", "Фишки")}: ${points(score)}`),
    h("p", { class: "rack" }, ...tiles.map(({ letter, points }) => h("span", {}, capital(letter), h("small", {}, `${points}`)))),
    missing && h("p", { class: "hint" }, t(`No tile for ${missing}, counted as 0.`, `Нет фишки для ${missing}, считается за 0.`)));
}

/** @type {import("../types.js").Screen<"text" | "anyOrder" | "only" | "without" | "contains" | "minLen" | "tiles">} */
export const words = {
  name: "words",
  title: () => t("Words", "Слова"),
  fields: {
    text: [""], anyOrder: ["", /^1?$/], only: [""], without: [""], contains: [""], minLen: ["1", /^([1-9]|1[0-5])$/], tiles: ["", new RegExp(`^(|${tileSets.join("|")})$`)],
  },
  example: (language) => ({ text: language === "ru" ? "ракета" : "listen" }),
  blank: ({ tiles }) => ({ tiles }),
  describe: ({ text, only, contains, without }) => text || only || contains || without,
  letters: ({ text, only, without, contains }) => text + only + without + contains,

  mount(page) {
    const controls = form(page), text = h("input", { type: "text", ...verbatim });
    const verdict = h("p", { id: "summary", class: "summary", role: "status" }), cards = h("div", { class: "cards" });
    /** @type {(name: "only" | "without" | "contains", label: string) => HTMLElement} */
    const letters = (name, label) => controls.field(name, label, h("input", { type: "text", ...verbatim }));
    const filters = row(letters("only", t("Only these letters", "Только эти буквы")), letters("without", t("Without these", "Без этих букв")),
      letters("contains", t("Must contain", "Обязательно есть")), controls.field("minLen", t("Least length", "Длина от"), numberSelect(1, 15)));
    filters.classList.add("filters");
    const filterHint = h("p", { id: "filters-hint", class: "hint" });
    const tiles = controls.field("tiles", t("Tiles", "Фишки"), tileSelect());
    const root = h("div", { class: "panel" },
      h("div", { class: "question" }, controls.field("text", t("A word, some letters or a pattern", "Слово, буквы или шаблон"), text, {
        hint: t("? is one letter, * any letters, and [aeiou] one of those, as in qu?[xz]*ly.", "? — одна буква, * — любые, [аеиоу] — одна из этих, например к?о[вт]*."),
      }), tiles),
      controls.field("anyOrder", t("The letters in any order, with ? for a blank", "Буквы в любом порядке; ? — любая буква"), h("input", { type: "checkbox" })),
      filters, filterHint, verdict, cards);

    /** @param {string} word */
    function link(word) {
      page.change({ text: word, anyOrder: "" });
      text.focus();
    }

    /**
     * A short list's words can be chosen, to look them up in turn.
     * @type {(id: string, heading: string, list: WordList | undefined) => HTMLElement | undefined}
     */
    function card(id, heading, list) {
      if (!list?.count) return undefined;
      const common = new Set(list.common);
      const items = list.words.map((word) => {
        if (list.count > 30) return h("li", {}, wordText(word, common.has(word)));
        const choice = button("", () => link(word));
        fill(choice, wordText(word, common.has(word)));
        return h("li", {}, choice);
      });
      return h("section", { id, class: list.count > 30 && "long" }, h("h2", {}, heading), h("ul", { class: "words" }, ...items),
        list.words.length < list.count && h("p", { class: "hint" }, t(`These are the first ${digits(list.words.length)}.`, `Показаны первые ${digits(list.words.length)}.`)));
    }

    /** @type {(report: WordReport, word: string) => string} */
    function verdictOf({ known, common, foreign, matches }, word) {
      const stray = foreign && t(` No word has “${foreign}”.`, ` Буквы «${foreign}» нет ни в одном слове.`);
      if (matches) return `${count(matches.count, "word fits|words fit", "подходящее слово|подходящих слова|подходящих слов")}.${stray}`;
      if (!known) return t(`✗ “${word}” is not in the list.`, `✗ Слова «${word}» нет в словаре.`) + stray;
      return common ? t(`✓ “${word}” is an everyday word.`, `✓ «${word}» — частое слово.`) : t(`✓ “${word}” is a word.`, `✓ Слово «${word}» есть в словаре.`);
    }

    function clear() {
      setText(verdict, "");
      fill(cards);
      tiles.hidden = false; // the mistake may be about them
    }

    return {
      root,
      mainField: "text",
      clear,
      async show(state, ask) {
        controls.show(state);
        const hasFilter = (state.only + state.without + state.contains).trim() !== "" || state.minLen !== "1";
        const hint = t("These narrow a pattern, such as ????? for Wordle. With nothing typed above, they search all words, as for Spelling Bee.",
          "Эти поля уточняют шаблон, например ????? для «Вордли». Если вверху пусто, поиск идёт по всем словам.");
        setText(filterHint, hint);
        if (!state.text.trim() && !hasFilter) return clear();
        const report = await ask("words", { ...state, anyOrder: state.anyOrder !== "", minLen: Number(state.minLen), game: "" });
        tiles.hidden = !report.score;
        if (hasFilter && !report.matches) setText(filterHint, `${t("Not in use for a single word.", "Для одного слова не действуют.")} ${hint}`);
        setText(verdict, verdictOf(report, state.text.trim()));
        fill(cards,
          card("suggestions", t("Did you mean", "Возможно, имелось в виду"), report.suggestions),
          card("matches", t("In order, with everyday words in bold", "По алфавиту; частые слова выделены"), report.matches),
          report.score && scoreCard(report.score),
          card("anagrams", `${t("Anagrams", "Анаграммы")}: ${digits(report.anagrams?.count ?? 0)}`, report.anagrams),
          card("completions", t("Commonest words that start so", "Частые слова с таким началом"), report.completions));
      },
    };
  },
};
