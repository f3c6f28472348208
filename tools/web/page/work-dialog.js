// The list of the player's documents.

import { button, fill, h, row } from "./dom.js";
import { language, t } from "./language.js";
import { isUnsaved, openOn, versions } from "./library.js";
import { screens } from "./screens/all.js";

/** @import { Screen } from "./types.js" */

/** @param {import("./frame.js").Controls} controls */
export function workDialog(controls) {
  const list = h("ul", { id: "documents", class: "documents" }), done = button(t("Done", "Готово"), () => root.close());
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const root = h("dialog", { "aria-labelledby": "work-title" }, h("h2", { id: "work-title" }, t("My work", "Мои работы")),
    h("p", {}, t("Every change is saved in this browser.", "Каждое изменение сохраняется в этом браузере.")), list,
    row(done, button(t("Open the example", "Открыть пример"), () => (root.close(), controls.openExample()))));

  /** @type {(screen: Screen, version: import("./library.js").Version, redraw: () => void) => HTMLElement} */
  function item(screen, version, redraw) {
    const name = [...screen.describe(version.doc.state).trim().replace(/\s+/g, " ")].slice(0, 60).join("") || t("Empty", "Пусто");
    const facts = [screen.title(), dates.format(version.time), openOn(screen)?.name === version.name && t("open", "открыто"), isUnsaved(version) && t("not saved", "не сохранено")];
    const choice = button("", () => (root.close(), controls.reopen(screen, version)));
    fill(choice, h("b", {}, name), " ", h("span", { class: "hint" }, facts.filter(Boolean).join(" · ")));
    const remove = button(t("Delete", "Удалить"), () => {
      if (!confirm(t(`Delete “${name}”? This cannot be undone.`, `Удалить «${name}»? Отменить это нельзя.`))) return;
      controls.remove(version);
      redraw();
      done.focus();
    });
    remove.ariaLabel = `${remove.textContent}: ${name}`;
    return h("li", {}, choice, remove);
  }

  /** Lists one screen's documents before the others'. @param {Screen} first */
  function draw(first) {
    const all = versions();
    const items = [...new Set([first, ...screens])].flatMap((screen) => all.filter(({ doc }) => doc.screen === screen.name).map((version) => item(screen, version, () => draw(first))));
    fill(list, ...items, items.length === 0 && h("li", { class: "hint" }, t("There is no work yet.", "Работ пока нет.")));
  }

  return {
    root,
    /** @param {Screen} screen */
    open(screen) {
      draw(screen);
      root.showModal();
    },
  };
}
