// The player's own word list: its dialog, and its place in the browser's storage.

import { button, field, fileButton, fill, h, mistakeFor, row, select, setText, verbatim } from "./dom.js";
import { t, words } from "./language.js";

/** @import { OwnList } from "./messages.js" */

const store = `lexbake ${new URL(".", import.meta.url)} list`;
const maxBytes = 32 * 2 ** 20;

/** @returns {Promise<OwnList | undefined>} */
export async function keptList() {
  try {
    const kept = await caches.match("own-list", { cacheName: store });
    return kept && { id: "kept", file: await kept.blob(), options: JSON.parse(decodeURIComponent(kept.headers.get("Options") ?? "")) };
  } catch {
    return undefined; // the browser allows no storage
  }
}

/** @param {OwnList} [list] */
export async function keepList(list) {
  try {
    await caches.delete(store);
    const headers = { Options: encodeURIComponent(JSON.stringify(list?.options)) };
    if (list) await (await caches.open(store)).put("own-list", new Response(list.file, { headers }));
  } catch {
    // Without storage the list lasts until the page is closed, and a reload says that it is gone.
  }
}

/** @param {import("./frame.js").Controls} controls */
export function listDialog(controls) {
  /** @type {(names: string) => HTMLSelectElement} */
  const detectedOr = (names) => select([["", t("Detected", "Определить")], ...names.split(" ").map((name) => /** @type {[string, string]} */ ([name, name]))]);
  const inputs = {
    encoding: detectedOr("windows-1251 koi8-r cp866 windows-1250 windows-1252 macintosh utf-16le utf-16be"),
    format: detectedOr("lines words columns csv tsv hunspell json"),
    column: h("input", { type: "text", ...verbatim }),
    weight: h("input", { type: "text", ...verbatim }),
  };
  const status = h("p", { id: "list-status", role: "status" }), mistake = mistakeFor("list"), report = h("ul", { lang: "en" });
  const details = h("details", { hidden: true }, h("summary", {}, t("What was changed or dropped", "Что изменено или отброшено (по-английски)")), report);
  /** The file that was opened last, even if it could not be read. @type {{file: Blob, name: string} | undefined} */
  let opened;

  async function read() {
    if (!opened) return;
    const { file, name } = opened, { encoding, format, column, weight } = inputs;
    const options = { name, encoding: encoding.value, format: format.value, column: column.value.trim(), weight: weight.value.trim() };
    setText(mistake, "");
    setText(status, t(`Reading ${name}…`, `Чтение ${name}…`));
    const result = await controls.readList({ id: `${Math.random()}`, file, options });
    setText(mistake, typeof result === "string" ? result : "");
    setText(status, typeof result === "object" ? `${name}: ${words(result.count)}` : "");
    details.hidden = typeof result !== "object";
    if (typeof result !== "object") return;
    fill(report, ...result.report.map((line) => h("li", {}, line)));
    details.open = result.report.length > 1;
  }

  const choose = fileButton(t("Open a file…", "Открыть файл…"), async (file) => {
    if (file.size > maxBytes) return setText(mistake, t("The file is over the limit of 32 MB.", "Файл больше предела в 32 МБ."));
    opened = { file: new Blob([await file.arrayBuffer()]), name: file.name }; // a copy, as the file may change on disk
    await read();
  });
  choose.className = "primary";
  const forget = button(t("Forget the list", "Забыть список"), () => {
    opened = undefined;
    setText(status, "");
    details.hidden = true;
    choose.focus();
    controls.useList();
  });
  for (const input of Object.values(inputs)) input.addEventListener("change", read);

  const root = h("dialog", { "aria-labelledby": "list-title" }, h("h2", { id: "list-title" }, t("My word list", "Мой список слов")),
    h("p", {}, t("A word on each line, or a CSV, JSON or Hunspell file. It stays in this browser, and is sent nowhere.",
      "По слову в строке или файл CSV, JSON, Hunspell. Список остаётся в этом браузере и никуда не отправляется.")),
    row(choose, forget), status, mistake, details,
    h("div", { class: "pairs" }, field("encoding", t("Encoding", "Кодировка"), inputs.encoding), field("format", t("Format", "Формат"), inputs.format),
      field("column", t("Column", "Столбец"), inputs.column, t("Of the words: a number or a header", "Со словами: номер или заголовок")),
      field("weight", t("Weight column", "Столбец весов"), inputs.weight, t("2 for a list of WORD;SCORE", "2 для списка СЛОВО;ОЦЕНКА"))),
    row(button(t("Done", "Готово"), () => root.close())));

  return {
    root,
    open: () => root.showModal(),
    /** @param {OwnList} [list] */
    show(list) {
      forget.hidden = !list;
      if (!list || opened) return;
      opened = { file: list.file, name: list.options.name };
      setText(status, opened.name);
      for (const [name, input] of Object.entries(inputs)) input.value = list.options[/** @type {keyof typeof inputs} */ (name)];
    },
  };
}
