// The bar that shows a long search, and stops it.

import { button, h, setText } from "./dom.js";
import { digits, t } from "./language.js";

/** @import { Progress } from "./messages.js" */

/** An answer that comes sooner than this, in milliseconds, shows no progress. */
const patience = 400;

/** @param {() => void} stop */
export function progressBar(stop) {
  const label = h("span", { id: "progress-label", role: "status" }), bar = h("progress", { "aria-labelledby": "progress-label" });
  const detail = h("span", { class: "detail" }), root = h("div", { id: "progress", hidden: true }, label, bar, detail, button(t("Stop", "Остановить"), stop));
  /** @type {Progress} */
  let progress = { stage: "loading", done: 0, total: 0 };
  let timer = 0;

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
