import { fill, form, h, mistakeFor, setText, verbatim } from "../dom.js";
import { count, digits, t } from "../language.js";

/** @type {import("../types.js").Screen<"words" | "k">} */
export const magic = {
  name: "magic",
  title: () => t("Magic words", "Магия слов"),
  fields: { words: [""], k: ["2"] },
  example: (language) => ({ words: language === "ru" ? "ба ра ба ра н н" : "ab raab ra cad cad" }),
  describe: ({ words }) => words,

  mount(page) {
    const controls = form(page);
    const summary = h("p", { id: "summary", class: "summary", role: "status" }), examples = h("div", { id: "examples" }), spectrum = h("div", { id: "spectrum" });
    const root = h("div", { class: "columns" },
      h("div", { class: "panel" },
        h("p", {}, t("Join the words in some order. The result is magic if exactly k of its cyclic shifts equal it: k is 1 for “murder” and 2 for “murmur”.",
          "Склейте слова в каком-нибудь порядке. Строка магическая, если с ней совпадают ровно k её циклических сдвигов: у «мама» k равно 2, у «рама» — 1.")),
        controls.field("words", t("Words", "Слова"), h("textarea", { rows: 3, ...verbatim }), { hint: t("With spaces or commas between them.", "Через пробел или запятую.") }),
        controls.field("k", "k", h("input", { type: "text", inputmode: "numeric", class: "short", ...verbatim }))),
      h("div", { class: "panel" }, summary, examples, spectrum, mistakeFor("spectrum")));

    /** @type {(k: number, order: string[]) => HTMLElement} */
    const example = (k, order) => h("li", {}, h("span", { class: "word" }, order.join(" ")), k > 1 && h("span", { class: "hint" }, ` = ${k} × ${blockOf(k, order)}`));
    /** @type {(k: number, order: string[]) => string} */
    function blockOf(k, order) {
      const letters = [...order.join("")];
      return letters.slice(0, letters.length / k).join("");
    }

    let hasCount = false;
    function clear() {
      fill(spectrum);
      if (hasCount) return; // it holds, though the spectrum is out of reach
      setText(summary, "");
      fill(examples);
    }

    return {
      root,
      mainField: "words",
      clear,
      async show(state, ask) {
        controls.show(state);
        hasCount = false;
        if (!state.words.trim()) return clear();
        if (!/^\s*\d{1,9}\s*$/.test(state.k)) {
          clear();
          return page.complain("k", t("k is a whole number from 1.", "k — целое число от 1."));
        }
        const k = Number(state.k), found = await ask("magic", { words: state.words, k });
        hasCount = true;
        setText(summary, `${count(BigInt(found.count), "order|orders", "порядок|порядка|порядков")} ${t("with", "с")} k = ${k}`);
        fill(examples, ...found.notes.map((note) => h("p", { class: "note" }, note)),
          found.examples.length > 0 && h("h2", {}, t("Examples", "Примеры")), found.examples.length > 0 && h("ul", {}, ...found.examples.map((order) => example(k, order))));
        clear();
        const lines = await ask("spectrum", { words: state.words });
        fill(spectrum, h("h2", {}, t("All orders by k", "Все порядки по k")), h("table", {},
          h("tr", {}, h("th", { scope: "col" }, "k"), h("th", { scope: "col" }, t("Orders", "Порядков"))),
          ...lines.map((line) => h("tr", {}, h("td", {}, `${line.k}`), h("td", {}, digits(BigInt(line.count)))))));
      },
    };
  },
};
