// Keeps the open document, the address, the screen and the solver in step.

import { addressOf, readAddress } from "./address.js";
import { amended, exampleOf, isSameState, newDocument, stepped, withStep } from "./document.js";
import { frame } from "./frame.js";
import { language, scriptOf, t } from "./language.js";
import * as library from "./library.js";
import { keepList, keptList } from "./list-store.js";
import { markMistakesOld, showMistake } from "./mistakes.js";
import { builtInWords, chooseSettings, followLanguage, settings, usesOwnList } from "./settings.js";
import { Tasks } from "./tasks.js";
import { keepForOffline } from "./updates.js";

/** @import { ListReport } from "./answers.js" */
/** @import { Doc } from "./document.js" */
/** @import { Page, Screen, State, View } from "./types.js" */

const tasks = new Tasks((progress) => shown.frame.showProgress(progress), (busy) => shown.frame.setBusy(busy));

/** @type {Screen} */
let screen;
/** @type {{frame: ReturnType<typeof frame>, view: View, screen: Screen}} */
let shown;
let list = await keptList();
/** Why the list is not saved, if it is not. @type {import("./storage.js").Failure | undefined} */
let listFailure;
let hasUpdate = false;
/** The run of the last change, which the next one joins if it has the same. @type {string | undefined} */
let lastRun;
let addressTimer = 0;

/** Every screen that has been shown has an open document. @param {Screen} on */
const documentOn = (on) => /** @type {library.Open} */ (library.openOn(on)).doc;
/** @type {(on: Screen, doc: Doc) => import("./types.js").Language | undefined} */
const languageOf = (on, doc) => doc.example ?? scriptOf(on.letters?.(doc.state) ?? "");
/** @param {Screen} on */
const workOn = (on) => library.versions().filter(({ doc }) => doc.screen === on.name);
const wordsLanguage = () => builtInWords() ?? (settings.lang === "ru" ? "ru" : "en");
const listInUse = () => (usesOwnList() ? list : undefined);

/** @type {(on: Screen) => Page} */
function pageFor(on) {
  /** @param {Partial<State>} patch */
  const patched = (patch) => /** @type {State} */ ({ ...documentOn(on).state, ...patch });
  return {
    get state() {
      return documentOn(on).state;
    },
    get isExample() {
      return documentOn(on).example !== undefined;
    },
    change(patch, run) {
      const doc = documentOn(on), state = patched(patch);
      if (!isSameState(state, doc.state)) {
        library.update(run && run === lastRun ? amended(doc, state) : withStep(doc, state));
        lastRun = run;
      }
      showChange();
    },
    note(patch) {
      library.updateQuietly(amended(documentOn(on), patched(patch)));
      render();
    },
    open: (fields) => replaceDocument(on, () => library.openNew(newDocument(on, fields), "own")),
    refresh: render,
    async act(action) {
      const { signal, mistake } = await tasks.act(action, listInUse());
      if (signal.aborted) return;
      render();
      if (mistake) complain(on === screen ? mistake.field : "page", mistake.message);
    },
    complain,
    offer: (text, label, action) => shown.frame.warn(text, label && action ? { label, action } : undefined),
  };
}

/** @type {import("./frame.js").Controls} */
const controls = {
  choose(patch) {
    chooseSettings(patch);
    const doc = documentOn(screen), words = builtInWords(), isForeign = patch.dict && words && (languageOf(screen, doc) ?? words) !== words;
    const openInLanguage = () => {
      const work = workOn(screen).find((version) => languageOf(screen, version.doc) === words);
      if (work) controls.reopen(screen, work);
      else controls.openExample();
    };
    if (isForeign && doc.example) return openInLanguage();
    render();
    if (!isForeign) return shown.frame.warn("");
    const label = words === "ru" ? t("Open a Russian one", "Открыть русскую") : t("Open an English one", "Открыть английскую");
    shown.frame.warn(t("This puzzle has the letters of another language.", "В этой задаче буквы другого языка."), { label, action: openInLanguage });
  },
  visit(next) {
    if (next !== screen) addHistoryEntry();
    enter(next);
    showChange();
  },
  step(way) {
    if (documentOn(screen)[way].length === 0) return;
    library.update(stepped(documentOn(screen), way));
    lastRun = undefined;
    showChange();
  },
  openBlank: () => replaceDocument(screen, () => library.openNew(newDocument(screen, screen.blank?.(documentOn(screen).state) ?? {}), "viewed")),
  openExample: () => replaceDocument(screen, () => library.openNew(exampleOf(screen, wordsLanguage()), "viewed")),
  reopen(on, version) {
    addHistoryEntry();
    library.reopen(version);
    enter(on);
    showChange();
  },
  remove(version) {
    library.remove(version);
    enter(screen);
    showChange();
  },
  stop() {
    tasks.stop();
    shown.view.clear();
    const doc = documentOn(screen), state = /** @type {State} */ ({ ...doc.state, ...screen.withoutSearch?.(doc.state) });
    library.updateQuietly(amended(doc, state));
    writeAddress();
    const action = () => (shown.frame.warn(""), pageFor(screen).note(doc.state));
    shown.frame.warn(t("The search was stopped.", "Поиск остановлен."), { label: t("Search again", "Искать снова"), action, takesFocus: true });
  },
  async readList(candidate) {
    /** @type {ListReport | undefined} */
    let report;
    const { signal, mistake } = await tasks.act(async (ask) => {
      report = await ask("list", {});
      await useList(candidate);
    }, candidate);
    if (!signal.aborted) render();
    return report ?? mistake;
  },
  forgetList: () => pageFor(screen).act(() => useList()),
};

/** @param {import("./messages.js").OwnList} [chosen] */
async function useList(chosen) {
  list = chosen;
  controls.choose({ dict: chosen ? (usesOwnList() ? settings.dict : "own") : (languageOf(screen, documentOn(screen)) ?? wordsLanguage()) });
  listFailure = await keepList(chosen);
}

/**
 * Goes to a screen. It shows the document that this tab has open there, or else the latest work, or else an example.
 * @param {Screen} next
 */
function enter(next) {
  const opened = library.openOn(next), work = !opened || opened.role === "placeholder" ? workOn(next).at(0) : undefined;
  if (work) library.reopen(work);
  else if (!opened || (opened.doc.example ?? wordsLanguage()) !== wordsLanguage()) library.openNew(exampleOf(next, wordsLanguage()), opened?.role ?? "placeholder");
  screen = next;
  lastRun = undefined;
}

/**
 * Opens another document on a screen, and offers the way back to the work that was there.
 * @type {(on: Screen, openAnother: () => void) => void}
 */
function replaceDocument(on, openAnother) {
  const before = library.openOn(on);
  addHistoryEntry();
  openAnother();
  enter(on);
  showChange();
  offerWayBack(before);
}

/** @param {library.Version} [before] */
function offerWayBack(before) {
  const on = screen, kept = () => workOn(on).find(({ doc }) => doc.id === before?.doc.id);
  if (!kept() || before?.doc.id === documentOn(on).id) return;
  const action = () => {
    const version = kept();
    if (version) controls.reopen(on, version);
  };
  shown.frame.warn(t("Your earlier work is under “My work”.", "Прежняя работа есть в списке «Мои работы»."), { label: t("Go back to it", "Вернуться к ней"), action });
}

/** Shows the open document. Letters of the other language bring its words, as in the command. */
function showChange() {
  followLanguage(languageOf(screen, documentOn(screen)));
  render();
  shown.frame.warn("");
}

async function render() {
  const doc = documentOn(screen), isNewFrame = !shown || settings.lang !== language();
  if (isNewFrame || screen !== shown.screen) {
    document.documentElement.lang = settings.lang;
    shown = { frame: isNewFrame ? frame(controls) : shown.frame, view: screen.mount(pageFor(screen)), screen };
    shown.frame.showScreen(screen, shown.view.root);
  }
  shown.frame.show({ doc, list, listFailure, workFailure: library.saveFailure(), hasUpdate });
  writeAddress();
  const dropOldMistakes = markMistakesOld();
  const { signal, mistake } = await tasks.show((ask) => shown.view.show(doc.state, ask), listInUse());
  if (signal.aborted) return;
  if (mistake) {
    shown.view.clear();
    complain(mistake.field, mistake.message);
  }
  dropOldMistakes();
}

/** @type {Page["complain"]} */
function complain(field, text) {
  if (field === "page" || !(showMistake(field, text) || showMistake(shown.view.mainField, text))) shown.frame.warn(text);
}

/** Makes Back return to the document that is on show. */
function addHistoryEntry() {
  try {
    history.pushState(history.state, "");
  } catch {
    // Browsers limit how often the history may change.
  }
}

/** Makes the address a link to the open document. The entry's state tells a reload from that link being opened. */
function writeAddress() {
  const doc = documentOn(screen), address = doc.example ? `#${screen.name}` : addressOf(screen, doc.state, settings), entry = { id: doc.id, settings };
  clearTimeout(addressTimer);
  try {
    if (address !== location.hash || JSON.stringify(entry) !== JSON.stringify(history.state)) history.replaceState(entry, "", address);
  } catch {
    addressTimer = setTimeout(writeAddress, 1000); // browsers limit how often the history may change
  }
}

/** Shows the document of the history's entry or, for an entry that the page has not made, what its link holds. */
function followAddress() {
  const link = readAddress(location.hash), on = link.screen, { state } = link;
  const opened = library.openOn(on), work = [...(opened && opened.role !== "placeholder" ? [opened] : []), ...workOn(on)];
  const visited = work.find(({ doc }) => doc.id === history.state?.id);
  const known = visited ?? (state && work.find(({ doc }) => !doc.example && addressOf(on, doc.state, settings) === addressOf(on, state, settings)));
  if (!visited) Object.assign(settings, link.settings);
  if (known) library.reopen(known);
  else if (state) library.openNew(newDocument(on, state), "own");
  const lacksList = usesOwnList() && !list;
  if (lacksList) settings.dict = builtInWords() ?? "";
  enter(on);
  // A reload keeps the words that were in use, and a link brings its own.
  const hasWords = visited ? !shown : state && link.settings.dict;
  if (!hasWords || lacksList) followLanguage(languageOf(on, documentOn(on)));
  const rendered = render();
  shown.frame.warn("");
  if (visited && !lacksList) return rendered;
  const warning = [
    link.fault === "damaged" && t("This link is damaged or cut short, so it was not opened.", "Эта ссылка повреждена или обрезана, поэтому она не открыта."),
    link.fault === "unfinished" && t("This link lacks its usual ending, so it may be cut short. Check that the puzzle is whole.", "У этой ссылки нет обычного окончания: возможно, она обрезана. Проверьте, вся ли задача на месте."),
    lacksList && t("The word list for this puzzle is not in this browser, so the built-in words are used. “My list” opens one.", "Списка слов для этой задачи нет в этом браузере, поэтому взяты встроенные слова. Список открывает кнопка «Мой список»."),
  ].filter(Boolean).join(" ");
  if (warning) shown.frame.warn(warning);
  else if (state) offerWayBack(work.at(0));
  return rendered;
}

function followOtherTabs() {
  const before = documentOn(screen), split = library.catchUp();
  if (documentOn(screen) !== before) showChange();
  if (split.includes(screen.name)) shown.frame.warn(t("Another tab has changed this too. Both versions are under “My work”.", "Эту работу изменили и в другой вкладке. Обе версии есть в списке «Мои работы»."));
}

addEventListener("popstate", followAddress);
addEventListener("storage", followOtherTabs);
addEventListener("pageshow", ({ persisted }) => persisted && followOtherTabs());
addEventListener("beforeunload", (event) => library.saveFailure() && event.preventDefault());
library.catchUp();
keepForOffline(followAddress(), () => {
  hasUpdate = true;
  render();
});
