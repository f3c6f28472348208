// What is around every screen: the tabs, the choice of words and language, warnings and progress.

import { button, field, fill, h, mistakeFor, select, setText } from "./dom.js";
import { digits, language, t } from "./language.js";
import { listDialog } from "./ownlist.js";

/** @import { OwnList, Progress } from "./messages.js" */
/** @import { Screen, Settings } from "./types.js" */

/**
 * @typedef {object} Controls
 * @property {(patch: Partial<Settings>) => void} choose
 * @property {(screen: Screen) => void} visit
 * @property {(screen: Screen) => string} addressOf
 * @property {() => void} stop
 * @property {(list: OwnList) => Promise<import("./answers.js").Kinds["list"][1] | string | undefined>} readList
 *   uses a list if it can be read, and returns the report or the mistake
 * @property {(list?: OwnList) => Promise<void>} useList
 */

/** An answer that comes sooner than this, in milliseconds, shows no progress. */
const patience = 400;

/** @param {Controls} controls */
function progressBar(controls) {
  const label = h("span", { id: "progress-label", role: "status" }), bar = h("progress", { "aria-labelledby": "progress-label" });
  const detail = h("span", { class: "detail" }), root = h("div", { id: "progress", hidden: true }, label, bar, detail, button(t("Stop", "Остановить"), controls.stop));
  /** @type {Progress} */
  let progress = { stage: "loading", done: 0, total: 0 };
  let timer = 0;
  onkeydown = ({ key }) => void (key === "Escape" && !root.hidden && controls.stop());

  /** @param {number} since */
  function tick(since) {
    const { stage, done, total } = progress, seconds = Math.floor((performance.now() - since) / 1000);
    root.hidden = false;
    setText(label, { loading: t("Loading…", "Загрузка…"), words: t("Preparing the words…", "Подготовка слов…"), search: t("Searching…", "Поиск…") }[stage]);
    setText(detail, (total ? `${digits(done)} / ${digits(total)} · ` : "") + t(`${seconds} s`, `${seconds} с`));
    if (total) bar.value = done / total;
    else bar.removeAttribute("value");
    timer = setTimeout(tick, 100, since);
  }

  return {
    root,
    /** @param {Progress} news */
    show: (news) => void (progress = news),
    /** @param {boolean} busy */
    run(busy) {
      if (busy) {
        timer ||= setTimeout(tick, patience, performance.now());
        return;
      }
      clearTimeout(timer);
      timer = 0;
      root.hidden = true;
    },
  };
}

/**
 * Draws the frame as the page's body, in the page's language.
 * @param {Screen[]} screens
 * @param {Controls} controls
 */
export function frame(screens, controls) {
  const tabs = new Map(screens.map((screen) => [screen, h("a", {}, screen.title())]));
  for (const [screen, tab] of tabs) {
    tab.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      controls.visit(screen);
    });
  }
  const other = language() === "ru" ? "en" : "ru";
  const translate = button(t("Русский", "English"), () => {
    controls.choose({ lang: other });
    document.getElementById("language")?.focus();
  });
  Object.assign(translate, { id: "language", lang: other });

  const dict = select([]), common = h("input", { type: "checkbox" }), dialog = listDialog(controls);
  dict.addEventListener("change", () => controls.choose({ dict: dict.value }));
  common.addEventListener("change", () => controls.choose({ common: common.checked ? "1" : "" }));
  const settings = h("div", { class: "settings" }, field("dict", t("Words", "Слова"), dict), button(t("My list", "Мой список"), dialog.open),
    field("common", t("Everyday only", "Частые"), common), mistakeFor("dict"));

  const heading = h("h1"), warning = h("p", { id: "warning", role: "alert" }), content = h("div"), progress = progressBar(controls);
  const main = h("main", {}, h("div", { class: "top" }, heading, settings), warning, content, progress.root);
  fill(document.body,
    h("header", {}, h("span", { class: "brand" }, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "Lexbake"),
      h("nav", { "aria-label": t("Puzzles", "Головоломки") }, ...tabs.values()), translate),
    main,
    h("footer", {}, t("Everything runs in this browser, and works offline. ", "Всё считается в этом браузере и работает без сети. "),
      h("a", { href: "licences.txt" }, t("Word lists and licences", "Словари и лицензии"))),
    dialog.root);

  return {
    showProgress: progress.show,
    /** @param {boolean} busy */
    setBusy(busy) {
      main.dataset.busy = String(busy);
      progress.run(busy);
    },
    /** @param {string} text */
    warn: (text) => setText(warning, text),
    /** A warning with a button, which gets the focus. @type {(text: string, label: string, action: () => void) => void} */
    offer(text, label, action) {
      const choice = button(label, action);
      fill(warning, text, " ", choice);
      choice.focus({ preventScroll: true });
    },
    /** @type {(screen: Screen, root: HTMLElement) => void} */
    showScreen(screen, root) {
      for (const [each, tab] of tabs) tab.ariaCurrent = each === screen ? "page" : null;
      document.title = `${screen.title()} · Lexbake`;
      heading.textContent = screen.title();
      settings.hidden = !screen.letters;
      fill(content, root);
    },
    /** @type {(chosen: Settings, list?: OwnList) => void} */
    showSettings(chosen, list) {
      const english = t("English", "Английские"), russian = t("Russian", "Русские"), more = t("and my list", "и мой список");
      const options = [["en", english], ["ru", russian], ...(list ? [["own", t("My list", "Мой список")], ["en-own", `${english} ${more}`], ["ru-own", `${russian} ${more}`]] : [])];
      if (dict.length !== options.length) fill(dict, ...options.map(([value, label]) => h("option", { value }, label)));
      dict.value = chosen.dict;
      common.checked = chosen.common !== "";
      dialog.show(list);
      for (const [screen, tab] of tabs) tab.href = controls.addressOf(screen);
    },
  };
}
