// The dialog that opens the player's own word list.

import { button, field, fileButton, fill, h, mistakeFor, row, select, setText, verbatim } from "./dom.js";
import { randomId } from "./document.js";
import { t, words } from "./language.js";
import { questionView } from "./list-question.js";
import { Mistake } from "./solver.js";

/** @import { ListOptions } from "./answers.js" */
/** @import { OwnList } from "./messages.js" */

const maxBytes = 32 * 2 ** 20;

/** @type {(name: string) => ListOptions} */
const freshOptions = (name) => ({ name, encoding: "", format: "", column: "", weight: "", foldYo: true, answers: {} });

/** @param {import("./frame.js").Controls} controls @param {import("./types.js").Warn} warn */
export function listDialog(controls, warn) {
  /** @type {(names: string) => HTMLSelectElement} */
  const detectedOr = (names) => select([["", t("Detected", "Авто")], ...names.split(" ").map((name) => /** @type {[string, string]} */ ([name, name]))]);
  const inputs = /** @type {const} */ ([
    ["encoding", t("Encoding", "Кодировка"), detectedOr("windows-1251 koi8-r cp866 windows-1250 windows-1252 macintosh utf-16le utf-16be")],
    ["format", t("Format", "Формат"), detectedOr("lines words columns csv tsv hunspell json")],
    ["column", t("Column", "Столбец"), h("input", { type: "text", ...verbatim }), t("Of the words: a number or a header", "Со словами: номер или заголовок")],
    ["weight", t("Weight column", "Столбец весов"), h("input", { type: "text", ...verbatim }), t("To rank the words. A crossword finds WORD;SCORE itself", "Для порядка слов. СЛОВО;ОЦЕНКА кроссворд понимает сам")],
  ]);
  const fold = h("input", { type: "checkbox" }), foldField = field("fold", t("Treat ё as е, as the built-in Russian words do", "Считать ё за е, как во встроенном словаре"), fold);
  const status = h("p", { id: "list-status", role: "status", tabindex: -1 }), sample = h("p", { id: "list-sample", class: "hint" }), mistake = mistakeFor("list");
  const question = h("div", { id: "list-question", class: "question-box", role: "group", "aria-labelledby": "list-doubt", hidden: true }), report = h("ul", {});
  const details = h("details", { hidden: true }, h("summary", {}, t("What was changed or dropped", "Что изменено или отброшено")), report);
  const again = button(t("Read it afresh", "Прочитать заново"), () => opened && read(opened.file, freshOptions(opened.options.name)));
  const settings = h("div", { class: "stack", hidden: true }, foldField,
    h("div", { class: "pairs" }, ...inputs.map(([name, label, input, hint]) => field(name, label, input, hint))), row(again));
  /** The file that was opened last, even if it could not be read. @type {OwnList | undefined} */
  let opened;
  let isRefused = false;

  /** Shows a file's options, and nothing yet of what they give. @param {OwnList} [list] */
  function showOpened(list) {
    [opened, isRefused] = [list, false];
    for (const [name, , input] of inputs) input.value = list?.options[name] ?? "";
    fold.checked = list?.options.foldYo === true;
    for (const text of [status, sample, mistake]) setText(text, "");
    if (question.contains(document.activeElement)) status.focus();
    question.hidden = details.hidden = true;
    settings.hidden = !list;
  }

  /** @type {(file: Blob, options: ListOptions) => Promise<void>} */
  async function read(file, options) {
    const list = { id: randomId(), file, options };
    showOpened(list);
    setText(status, t(`Reading ${options.name}…`, `Чтение ${options.name}…`));
    const result = await controls.readList(list);
    if (opened !== list) return;
    isRefused = !result || result instanceof Mistake;
    if (result instanceof Mistake && result.question) {
      setText(status, t(`${options.name}: it can be read in several ways.`, `${options.name}: файл можно прочитать по-разному.`));
      fill(question, ...questionView(result.question, (answered) => read(file, answered)));
      question.hidden = false;
    } else if (!result || result instanceof Mistake) {
      setText(status, "");
      setText(mistake, result?.message ?? t("The reading was stopped.", "Чтение остановлено."));
    } else {
      setText(status, `${options.name}: ${words(result.count)}`);
      setText(sample, result.sample.join(" · ") + (result.count > result.sample.length ? " …" : ""));
      fill(report, ...result.report.map((line) => h("li", {}, line)));
      [details.hidden, details.open, foldField.hidden] = [result.report.length === 0, result.hasWarnings, !result.isRussian];
      settings.hidden = result.isBaked;
    }
    warnIfUnused();
  }

  function warnIfUnused() {
    if (root.open || !opened || !isRefused) return;
    const { name } = opened.options;
    warn(t(`${name} has not been read, so it is not in use.`, `Файл ${name} не прочитан, поэтому не используется.`), { label: t("See why", "Почему"), action: () => root.showModal() });
  }

  const choose = fileButton(t("Open a file…", "Открыть файл…"), async (file) => {
    if (file.size > maxBytes) return setText(mistake, t("The file is over the limit of 32 MB.", "Файл больше предела в 32 МБ."));
    foldField.hidden = true;
    await read(new Blob([await file.arrayBuffer()]), freshOptions(file.name)); // a copy, as the file may change on disk
  });
  choose.className = "primary";
  const forget = button(t("Forget the list", "Забыть список"), () => {
    showOpened();
    choose.focus();
    controls.forgetList();
  });
  settings.addEventListener("change", () => {
    const typed = Object.fromEntries(inputs.map(([name, , input]) => [name, input.value.trim()]));
    if (opened) read(opened.file, { ...opened.options, ...typed, foldYo: fold.checked });
  });

  const root = h("dialog", { "aria-labelledby": "list-title" }, h("h2", { id: "list-title" }, t("My word list", "Мой список слов")),
    h("p", {}, t("A word on each line, or a CSV, JSON, Hunspell or .dawg file. It stays in this browser, and is sent nowhere.",
      "По слову в строке или файл CSV, JSON, Hunspell, .dawg. Список остаётся в этом браузере и никуда не отправляется.")),
    // Done is above what grows and shrinks. Pressing it may leave a field, which reads the list again, and must not move it.
    row(choose, forget, button(t("Done", "Готово"), () => root.close())), status, sample, mistake, question, details, settings);
  root.addEventListener("close", warnIfUnused);

  return {
    root,
    open: () => root.showModal(),
    /** @param {OwnList} [list] */
    show(list) {
      forget.hidden = !list;
      if (!list || opened) return;
      showOpened(list);
      setText(status, list.options.name);
    },
  };
}
