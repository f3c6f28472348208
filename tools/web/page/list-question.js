// The list reader's question about a line, with a button for each way to read it.

import { button, fill, h } from "./dom.js";
import { t } from "./language.js";

/** @import { ListOptions, ListQuestion, Reading } from "./answers.js" */

/** @type {() => Record<ListQuestion["doubt"], string>} */
const doubts = () => ({
  encoding: t("Which encoding is the file in?", "В какой кодировке файл?"),
  format: t("Is this line one entry, or more than that?", "Эта строка — одна запись или в ней есть что-то ещё?"),
  separator: t("What separates the columns?", "Чем разделены столбцы?"),
  column: t("Which column has the words?", "В каком столбце слова?"),
  header: t("Is this line the columns' names?", "В этой строке названия столбцов?"),
  data: t("Is all of this line part of the list?", "Вся ли эта строка относится к списку?"),
  quotes: t("Are the quotes part of the words?", "Кавычки входят в слова?"),
  cut: t("This line has more cells than the others. Where does its last one end?", "В этой строке больше ячеек, чем в других. Где кончается последняя?"),
  decimal: t("Which sign is the decimal mark?", "Какой знак отделяет дробную часть?"),
  empty: t("What does an empty cell mean?", "Что означает пустая ячейка?"),
});

/** @type {(reading: Reading, doubt: ListQuestion["doubt"]) => string} */
function labelOf({ flag, arg }, doubt) {
  /** @param {Record<string, string>} labels @param {string} other */
  const byArg = (labels, other) => (Object.hasOwn(labels, arg) ? labels[arg] : other);
  const wrapping = t("The quotes only wrap a cell", "Кавычки только обрамляют ячейку"), inside = t("The quotes are part of the words", "Кавычки входят в слова");
  if (doubt === "quotes") return arg === "csv" || arg === "tsv" ? wrapping : inside;
  return {
    encoding: byArg({
      "windows-1251": t("Cyrillic", "Кириллица"), "windows-1252": t("Western European", "Западноевропейская"), "windows-1250": t("Central European", "Центральноевропейская"),
    }, t("Encoding", "Кодировка")) + ` (${arg})`,
    format: byArg({
      lines: t("Each whole line is an entry", "Каждая строка целиком — запись"), words: t("Each word is an entry", "Каждое слово — запись"),
      tsv: t("It is a table with tabs", "Это таблица с табуляцией"), hunspell: t("It is a Hunspell dictionary", "Это словарь Hunspell"),
    }, t(`The format is ${arg}`, `Это формат ${arg}`)),
    column: /^\d+$/.test(arg) ? t(`The words are in column ${arg}`, `Слова в столбце ${arg}`) : t(`The words are under “${arg}”`, `Слова в столбце «${arg}»`),
    separator: byArg({ space: t("Every space ends a cell", "Каждый пробел завершает ячейку"), tab: t("Every tab ends a cell", "Каждая табуляция завершает ячейку") },
      t(`Every “${arg}” ends a cell`, `Каждый знак «${arg}» завершает ячейку`)),
    fields: t(`Cell ${arg} goes on to the end of the line`, `Ячейка ${arg} идёт до конца строки`),
    header: t("It has the columns' names", "Это названия столбцов"),
    "no-header": t("It is part of the list", "Это часть списка"),
    skip: t(`The list starts after line ${arg}`, `Список начинается после строки ${arg}`),
    comment: t(`“${arg}” starts a remark`, `С «${arg}» начинается примечание`),
    "all-rows": t("Every line is part of the list", "Все строки относятся к списку"),
    locale: arg === "en" ? t("A point, as in 1,234.5", "Точка, как в 1,234.5") : t("A comma, as in 1.234,5", "Запятая, как в 1.234,5"),
    empty: arg === "skip" ? t("Leave such rows out", "Пропускать такие строки") : t("Count it as 0", "Считать её нулём"),
  }[flag];
}

/** @type {(question: ListQuestion, onAnswer: (options: ListOptions) => void) => Node[]} */
export function questionView({ doubt, line, text, readings }, onAnswer) {
  return [
    h("p", { id: "list-doubt" }, h("b", {}, doubts()[doubt])),
    h("p", {}, t(`Line ${line}: `, `Строка ${line}: `), h("samp", {}, text)),
    ...readings.map((reading) => {
      const choice = button("", () => onAnswer(reading.options));
      fill(choice, h("b", {}, labelOf(reading, doubt)), " ", h("span", { class: "hint" }, reading.preview.join(" · ") || t("No preview", "Предпросмотра нет")));
      return choice;
    }),
  ];
}
