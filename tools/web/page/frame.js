// What is around every screen: the tabs, the choice of words and language, the document's buttons, and warnings.

import { button, enable, field, fill, h, mistakeFor, select, setText } from "./dom.js";
import { language, t } from "./language.js";
import { listDialog } from "./list-dialog.js";
import { progressBar } from "./progress.js";
import { screens } from "./screens/all.js";
import { settings } from "./settings.js";
import { workDialog } from "./work-dialog.js";

/** @import { Version } from "./library.js" */
/** @import { OwnList } from "./messages.js" */
/** @import { Failure } from "./storage.js" */
/** @import { Screen, Settings } from "./types.js" */

/**
 * @typedef {object} Controls
 * @property {(patch: Partial<Settings>) => void} choose
 * @property {(screen: Screen) => void} visit
 * @property {(way: "undo" | "redo") => void} step
 * @property {() => void} openBlank
 * @property {() => void} openExample
 * @property {(screen: Screen, version: Version) => void} reopen
 * @property {(version: Version) => void} remove
 * @property {() => void} stop
 * @property {(list: OwnList) => Promise<import("./answers.js").ListReport | import("./solver.js").Mistake | undefined>} readList
 *   uses a list if it can be read, and returns the report, the mistake, or nothing if the player stopped it
 * @property {() => void} forgetList
 */

/** @typedef {{doc: import("./document.js").Doc, list?: OwnList, workFailure?: Failure, listFailure?: Failure, hasUpdate: boolean}} Status */

/**
 * Returns what the player must know for as long as it holds.
 * @param {Status} status
 */
function noticesOf({ workFailure, listFailure, hasUpdate }) {
  return [
    workFailure === "full" && t("Your changes are not being saved: the browser's storage is full. Delete something under “My work”.",
      "Изменения не сохраняются: хранилище браузера заполнено. Удалите что-нибудь в списке «Мои работы»."),
    workFailure === "blocked" && t("Your changes are not being saved: the browser blocks this page's storage. Allow it, or copy the address to keep this puzzle.",
      "Изменения не сохраняются: браузер запрещает странице хранить данные. Разрешите это или скопируйте адрес, чтобы не потерять задачу."),
    listFailure === "full" && t("Your list is in use, but is not saved for next time: the browser's storage is full.", "Ваш список используется, но не сохранён на будущее: хранилище браузера заполнено."),
    listFailure === "blocked" && t("Your list is in use, but is not saved for next time: the browser does not allow it.", "Ваш список используется, но не сохранён на будущее: браузер этого не разрешает."),
    hasUpdate && t("A new version of the page is ready. Reload to use it.", "Готова новая версия страницы. Чтобы перейти на неё, обновите страницу."),
  ].filter(Boolean).join(" ");
}

/**
 * Draws the frame as the page's body, in the page's language.
 * @param {Controls} controls
 */
export function frame(controls) {
  const tabs = new Map(screens.map((screen) => [screen, h("a", { href: `#${screen.name}` }, screen.title())]));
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

  const dict = select([]), common = h("input", { type: "checkbox" }), lists = listDialog(controls, warn);
  dict.addEventListener("change", () => controls.choose({ dict: dict.value }));
  common.addEventListener("change", () => controls.choose({ common: common.checked ? "1" : "" }));
  const rude = select([["", t("Rude words: not offered", "Грубые слова: не предлагать")], ["none", t("Rude words: never shown", "Грубые слова: не показывать")], ["allow", t("Rude words: allowed", "Грубые слова: разрешить")]]);
  Object.assign(rude, { id: "rude", ariaLabel: t("Rude words", "Грубые слова") });
  rude.addEventListener("change", () => controls.choose({ rude: rude.value }));
  const wordChoice = h("div", { class: "settings" }, field("dict", t("Words", "Слова"), dict), button(t("My list", "Мой список"), lists.open),
    field("common", t("Everyday only", "Частые"), common), rude, mistakeFor("dict"));

  let current = screens[0];
  const work = workDialog(controls);
  const undo = button(t("Undo", "Отменить"), () => controls.step("undo")), redo = button(t("Redo", "Вернуть"), () => controls.step("redo"));
  const tools = h("div", { class: "tools" }, undo, redo, button(t("New", "Новая"), controls.openBlank), button(t("My work", "Мои работы"), () => work.open(current)));

  const heading = h("h1"), notice = h("p", { id: "notice", role: "alert" }), warning = h("p", { id: "warning", role: "alert" });
  const content = h("div"), progress = progressBar(controls.stop);
  const main = h("main", {}, h("div", { class: "top" }, heading, tools, wordChoice), notice, warning, content, progress.root);
  fill(document.body,
    h("header", {}, h("span", { class: "brand" }, h("img", { src: "icon.svg", alt: "", width: 28, height: 28 }), "Lexbake"),
      h("nav", { "aria-label": t("Puzzles", "Головоломки") }, ...tabs.values()), translate),
    main,
    h("footer", {}, t("Everything runs in this browser, and works offline. ", "Всё считается в этом браузере и работает без сети. "),
      h("a", { href: "licences.txt" }, t("Word lists and licences", "Словари и лицензии"))),
    lists.root, work.root);

  onkeydown = (event) => {
    if (lists.root.open || work.root.open) return;
    if (event.key === "Escape" && !progress.root.hidden) controls.stop();
    // A keyboard that is set to another script still has Z and Y in their usual places.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (letter !== "Z" && (letter !== "Y" || event.metaKey))) return;
    event.preventDefault();
    controls.step(letter === "Y" || event.shiftKey ? "redo" : "undo");
  };

  /** Shows a warning until the next change, with a button if it has an offer. @type {import("./types.js").Warn} */
  function warn(text, offer) {
    if (!offer) return warning.textContent === text ? undefined : fill(warning, text || undefined);
    const choice = button(offer.label, offer.action);
    fill(warning, text, " ", choice);
    if (offer.takesFocus) choice.focus({ preventScroll: true });
    warning.scrollIntoView({ block: "nearest" });
  }

  return {
    showProgress: progress.show,
    /** @param {boolean} busy */
    setBusy(busy) {
      main.dataset.busy = String(busy);
      progress.run(busy);
    },
    warn,
    /** @type {(screen: Screen, root: HTMLElement) => void} */
    showScreen(screen, root) {
      for (const [each, tab] of tabs) tab.ariaCurrent = each === screen ? "page" : null;
      document.title = `${screen.title()} · Lexbake`;
      heading.textContent = screen.title();
      current = screen;
      wordChoice.hidden = !screen.letters;
      fill(content, root);
    },
    /** @param {Status} status */
    show(status) {
      const { doc, list } = status;
      enable(undo, doc.undo.length > 0);
      enable(redo, doc.redo.length > 0);
      setText(notice, noticesOf(status));
      const english = t("English", "Английские"), russian = t("Russian", "Русские"), more = t("and my list", "и мой список");
      const options = [["en", english], ["ru", russian], ...(list ? [["own", t("My list", "Мой список")], ["en-own", `${english} ${more}`], ["ru-own", `${russian} ${more}`]] : [])];
      if (dict.length !== options.length) fill(dict, ...options.map(([value, label]) => h("option", { value }, label)));
      dict.value = settings.dict;
      common.checked = settings.common !== "";
      rude.value = settings.rude;
      lists.show(list);
    },
  };
}
